#pragma once

#include <cmath>

#include "neighbors/query.hpp"

namespace tanklab {

/// How unlike two situations are. The k-d tree works out this same sum for four points at a time.
[[nodiscard]] inline float weighted_distance(std::span<const float> now,
                                             std::span<const float> then,
                                             std::span<const float> weights, Metric metric) {
  float sum = 0;
  for (std::size_t feature = 0; feature < now.size(); ++feature) {
    const float gap = now[feature] - then[feature];
    sum += weights[feature] * (metric == Metric::squared ? gap * gap : std::abs(gap));
  }
  return sum;
}

}  // namespace tanklab
