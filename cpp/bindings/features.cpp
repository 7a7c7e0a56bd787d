#include "bindings/features.hpp"

namespace tanklab::bindings {

std::vector<int> features_named(const FeatureNames& names) {
  std::vector<int> features;
  for (const std::string& name : emscripten::vecFromJSArray<std::string>(names)) {
    const auto found = std::ranges::find(feature_catalogue, name, &Feature::name);
    if (found == feature_catalogue.end()) {
      throw_error("The core has no feature named \"" + name + "\".");
    }
    features.push_back(static_cast<int>(found - feature_catalogue.begin()));
  }
  return features;
}

ByFeature by_feature_name(std::span<const double> values) {
  emscripten::val named = emscripten::val::object();
  for (std::size_t feature = 0; feature < values.size(); ++feature) {
    named.set(feature_catalogue[feature].name, values[feature]);
  }
  return ByFeature(named);
}

FeatureWeights in_catalogue_order(const ByFeature& named) {
  const FeatureNames names(emscripten::val::global("Object").call<emscripten::val>("keys", named));
  FeatureWeights values{};
  for (const int feature : features_named(names)) {
    const emscripten::val value = named[feature_catalogue[feature].name];
    values[feature] = value.isUndefined() ? 0 : value.as<double>();
  }
  return values;
}

EMSCRIPTEN_BINDINGS(features) {
  bind_union_of_names<Feature>(std::views::transform(feature_catalogue, &Feature::name));
  emscripten::register_type<ByFeature>("Readonly<Record<string, number | undefined>>");
}

}  // namespace tanklab::bindings
