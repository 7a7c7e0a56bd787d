#pragma once

#include <array>
#include <string_view>

#include "geometry/rect.hpp"
#include "targeting/situation.hpp"

namespace tanklab {

/// One number about a situation. A situation and its mirror image measure the same.
struct Feature {
  const char* name;  ///< As a scene spells it.
  double (*measure)(const Situation& now, const Rect& arena);
  double (*normalize)(double raw);  ///< To about 0..1.
};

inline constexpr std::size_t feature_count = 20;
// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): its definition is constexpr.
extern const std::array<Feature, feature_count> feature_catalogue;

/// One for each feature of the catalogue. A weight of 0 leaves that feature out.
using FeatureWeights = std::array<double, feature_count>;

[[nodiscard]] FeatureWeights weights_of(
    std::initializer_list<std::pair<std::string_view, double>> named);

[[nodiscard]] double lateral_velocity(const Situation& now, const Rect& arena);

}  // namespace tanklab
