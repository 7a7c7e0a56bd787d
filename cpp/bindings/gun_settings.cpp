#include "bindings/features.hpp"
#include "bindings/guns.hpp"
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
  object.template field<&Settings::type>("type")
      .field("features", &get_weights<Settings>, &set_weights<Settings>)
      .template field<&Settings::k>("k")
      .template field<&Settings::k_share>("kShare")
      .template field<&Settings::normalize>("normalize")
      .template field<&Settings::metric>("metric")
      .template field<&Settings::vote>("vote")
      .template field<&Settings::weighting>("weighting")
      .template field<&Settings::kernel>("kernel")
      .template field<&Settings::bandwidth>("bandwidth")
      .template field<&Settings::escape_angle>("escapeAngle")
      .template field<&Settings::half_life>("halfLife")
      .template field<&Settings::cap>("cap")
      .template field<&Settings::fallback>("fallback")
      .template field<&Settings::min_records>("minRecords")
      .template field<&Settings::search>("search")
      .template field<&Settings::segments>("segments");
}

}  // namespace

EMSCRIPTEN_BINDINGS(gun_settings) {
  for (const AnyGun& gun : all_guns) {
    names_of<AnyGun>().add(static_cast<int>(gun.index()), name_of(gun));
  }
  names_of<AnyGun>().declare_type<AnyGun>();
  bind_enum<Metric>({{Metric::squared, "squared"}, {Metric::manhattan, "manhattan"}});
  bind_enum<VoteShape>(
      {{VoteShape::point, "point"}, {VoteShape::span, "span"}, {VoteShape::replay, "replay"}});
  bind_enum<Weighting>({{Weighting::equal, "equal"},
                        {Weighting::inverse, "inverse"},
                        {Weighting::exponential, "exponential"}});
  bind_enum<Kernel>({{Kernel::gaussian, "gaussian"},
                     {Kernel::cubic, "cubic"},
                     {Kernel::triangle, "triangle"},
                     {Kernel::box, "box"}});
  bind_enum<EscapeAngle>({{EscapeAngle::plain, "plain"}, {EscapeAngle::precise, "precise"}});
  bind_enum<SearchMethod>({{SearchMethod::tree, "tree"}, {SearchMethod::scan, "scan"}});
  bind_enum<Segments>({{Segments::none, "none"},
                       {Segments::distance, "distance"},
                       {Segments::velocity, "velocity"},
                       {Segments::distance_velocity, "distance-velocity"},
                       {Segments::all, "all"}});
  bind_enum<PowerChoice>({{PowerChoice::fixed, "fixed"},
                          {PowerChoice::by_distance, "by-distance"},
                          {PowerChoice::adaptive, "adaptive"}});
  bind_enum<WaveRate>({{WaveRate::every_tick, "every-tick"}, {WaveRate::real_shots, "real-shots"}});

  auto virtual_gun = bind_struct<Gun>("Gun");
  bind_aim_fields(virtual_gun);

  auto gun = bind_struct<GunSettings>("GunSettings");
  bind_aim_fields(gun);
  gun.field<&GunSettings::fire_power>("firePower")
      .field<&GunSettings::power>("power")
      .field<&GunSettings::anti_surfer>("antiSurfer")
      .field<&GunSettings::cast_shadows>("castShadows")
      .field<&GunSettings::melee_gun>("meleeGun")
      .field<&GunSettings::shield>("shield")
      .field<&GunSettings::waves>("waves")
      .field<&GunSettings::virtual_guns>("virtualGuns")
      .field<&GunSettings::fire_best>("fireBest")
      .field<&GunSettings::saved_ticks>("savedTicks");
}

}  // namespace tanklab::bindings
