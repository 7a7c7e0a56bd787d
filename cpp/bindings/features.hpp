#pragma once

#include "bindings/convert.hpp"
#include "targeting/features.hpp"

// Features cross by name, so the order of the catalogue is the core's own business.
namespace tanklab::bindings {

using FeatureNames = Typed<std::vector<Feature>>;
EMSCRIPTEN_DECLARE_VAL_TYPE(ByFeature);

/// Their places in the catalogue. An unknown name throws.
[[nodiscard]] std::vector<int> features_named(const FeatureNames& names);

[[nodiscard]] ByFeature by_feature_name(std::span<const double> values);

/// A feature that is left out gets 0.
[[nodiscard]] FeatureWeights in_catalogue_order(const ByFeature& named);

}  // namespace tanklab::bindings
