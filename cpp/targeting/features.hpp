#pragma once

#include <array>
#include <string_view>

#include "geometry/rect.hpp"
#include "neighbors/query.hpp"
#include "targeting/situation.hpp"

namespace tanklab {

/// One number about a situation. A situation and its mirror image measure the same.
struct Feature {
  const char* name;  ///< As a scene spells it.
  double (*measure)(const Situation& now, const Rect& arena);
  double (*normalize)(double raw);  ///< To about 0..1.
};

// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): its definition is constexpr.
extern const std::span<const Feature> feature_catalogue;

/// In the order of the catalogue, with room to spare. A weight of 0 leaves that feature out.
using FeatureWeights = std::array<double, max_dimensions>;

[[nodiscard]] FeatureWeights weights_of(
    std::initializer_list<std::pair<std::string_view, double>> named);

[[nodiscard]] double lateral_velocity(const Situation& now, const Rect& arena);

}  // namespace tanklab
