#include "bindings/features.hpp"
#include "targeting/settings.hpp"

namespace tanklab::bindings {
namespace {

template <typename Settings>
ByFeature get_weights(const Settings& settings) {
  return by_feature_name(settings.features);
}

template <typename Settings>
void set_weights(Settings& settings, const ByFeature& named) {
  settings.features = in_catalogue_order(named);
}

template <typename Settings>
void bind_aim_fields(StructBinding<Settings>& object) {
  object.field("type", &Settings::type)
      .field("features", &get_weights<Settings>, &set_weights<Settings>)
      .field("k", &Settings::k)
      .field("kShare", &Settings::k_share)
      .field("normalize", &Settings::normalize)
      .field("metric", &Settings::metric)
      .field("vote", &Settings::vote)
      .field("weighting", &Settings::weighting)
      .field("kernel", &Settings::kernel)
      .field("bandwidth", &Settings::bandwidth)
      .field("escapeAngle", &Settings::escape_angle)
      .field("halfLife", &Settings::half_life)
      .field("cap", &Settings::cap)
      .field("fallback", &Settings::fallback)
      .field("minRecords", &Settings::min_records)
      .field("search", &Settings::search);
}

}  // namespace

EMSCRIPTEN_BINDINGS(gun_settings) {
  bind_enum<GunType>({{GunType::none, "none"}, {GunType::head_on, "head-on"}, {GunType::linear, "linear"}, {GunType::circular, "circular"}, {GunType::guess_factor, "guess-factor"}, {GunType::clustering, "clustering"}, {GunType::script, "script"}});
  bind_enum<Metric>({{Metric::squared, "squared"}, {Metric::manhattan, "manhattan"}});
  bind_enum<VoteShape>({{VoteShape::point, "point"}, {VoteShape::span, "span"}, {VoteShape::replay, "replay"}});
  bind_enum<Weighting>({{Weighting::equal, "equal"}, {Weighting::inverse, "inverse"}, {Weighting::exponential, "exponential"}});
  bind_enum<Kernel>({{Kernel::gaussian, "gaussian"}, {Kernel::cubic, "cubic"}, {Kernel::triangle, "triangle"}, {Kernel::box, "box"}});
  bind_enum<EscapeAngle>({{EscapeAngle::plain, "plain"}, {EscapeAngle::precise, "precise"}});
  bind_enum<Fallback>({{Fallback::guess_factor, "guess-factor"}, {Fallback::head_on, "head-on"}, {Fallback::linear, "linear"}, {Fallback::circular, "circular"}});
  bind_enum<SearchMethod>({{SearchMethod::tree, "tree"}, {SearchMethod::scan, "scan"}});
  bind_enum<WaveRate>({{WaveRate::every_tick, "every-tick"}, {WaveRate::real_shots, "real-shots"}});

  auto virtual_gun = bind_struct<AimSettings>("AimSettings");
  bind_aim_fields(virtual_gun);

  auto gun = bind_struct<GunSettings>("GunSettings");
  bind_aim_fields(gun);
  gun.field("firePower", &GunSettings::fire_power)
      .field("waves", &GunSettings::waves)
      .field("virtualGuns", &GunSettings::virtual_guns);
}

}  // namespace tanklab::bindings
