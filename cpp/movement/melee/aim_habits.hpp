#pragma once

#include <array>
#include <vector>

namespace tanklab {

/// Head-on, linear and circular aim, in that order.
using ByAimRule = std::array<double, 3>;

/// How one enemy aims in a melee, learned from those of its bullets that were found.
struct AimHabits {
  /// A bullet that none of the rules explains.
  struct OddShot {
    double lateral_speed = 0;  ///< Of the bot that it was aimed at.
    double guess_factor = 0;
    double weight = 0;
  };

  ByAimRule hits_by_rule{};
  std::vector<OddShot> odd_shots;  ///< Oldest first.
};

}  // namespace tanklab
