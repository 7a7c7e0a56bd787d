#include "bindings/convert.hpp"
#include "targeting/settings.hpp"

namespace tanklab::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(NamedWeights);

template <typename Settings>
NamedWeights get_weights(const Settings& settings) {
  emscripten::val named = emscripten::val::object();
  for (std::size_t feature = 0; feature < feature_count; ++feature) {
    named.set(feature_catalogue[feature].name, settings.features[feature]);
  }
  return NamedWeights(named);
}

template <typename Settings>
void set_weights(Settings& settings, const NamedWeights& named) {
  for (std::size_t feature = 0; feature < feature_count; ++feature) {
    const emscripten::val weight = named[feature_catalogue[feature].name];
    settings.features[feature] = weight.isUndefined() ? 0 : weight.as<double>();
  }
}

template <typename Settings>
void bind_aim_fields(emscripten::value_object<Settings>& object) {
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
  emscripten::register_type<NamedWeights>("Readonly<Record<string, number | undefined>>");
  bind_names<GunType>(
      {"none", "head-on", "linear", "circular", "guess-factor", "clustering", "script"});
  bind_names<Metric>({"squared", "manhattan"});
  bind_names<VoteShape>({"point", "span", "replay"});
  bind_names<Weighting>({"equal", "inverse", "exponential"});
  bind_names<Kernel>({"gaussian", "cubic", "triangle", "box"});
  bind_names<EscapeAngle>({"plain", "precise"});
  bind_names<Fallback>({"guess-factor", "head-on", "linear", "circular"});
  bind_names<SearchMethod>({"tree", "scan"});
  bind_names<WaveRate>({"every-tick", "real-shots"});

  emscripten::value_object<AimSettings> virtual_gun("AimSettings");
  bind_aim_fields(virtual_gun);
  bind_array<AimSettings>("AimSettings[]");

  emscripten::value_object<GunSettings> gun("GunSettings");
  bind_aim_fields(gun);
  gun.field("firePower", &GunSettings::fire_power)
      .field("waves", &GunSettings::waves)
      .field("virtualGuns", &GunSettings::virtual_guns);
}

}  // namespace tanklab::bindings
