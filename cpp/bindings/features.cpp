#include "bindings/features.hpp"

namespace tanklab::bindings {

std::vector<int> features_named(const FeatureNames& names) {
  std::vector<int> features;
  for (const emscripten::val& name : emscripten::vecFromJSArray<emscripten::val>(names)) {
    features.push_back(names_of<Feature>().value_of(name));
  }
  return features;
}

ByFeature by_feature_name(std::span<const double> values) {
  emscripten::val named = emscripten::val::object();
  for (std::size_t feature = 0; feature < feature_catalogue.size(); ++feature) {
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
  for (std::size_t feature = 0; feature < feature_catalogue.size(); ++feature) {
    names_of<Feature>().add(static_cast<int>(feature), feature_catalogue[feature].name);
  }
  names_of<Feature>().declare_type<Feature>();
  emscripten::register_type<ByFeature>("Readonly<WaveRecord<string, number | undefined>>");
}

}  // namespace tanklab::bindings
