#pragma once

#include "targeting/aiming/aim.hpp"

namespace tanklab {

/// Where each neighbour says that the enemy will be, and how much that counts. Nearest first.
[[nodiscard]] std::vector<Vote> votes_of(std::span<const Neighbor> neighbors, const Situation& now,
                                         const RecordLog& log, const AimSettings& settings);

}  // namespace tanklab
