#pragma once

#include <span>

#include "geometry/rect.hpp"
#include "movement/shielding/interception.hpp"
#include "physics/motion.hpp"

namespace tanklab {

/// A short drive in a straight line, and then braking.
struct Sidestep {
  double speed = 0;  ///< As ordered.
  int ticks = 0;     ///< Before it brakes.
  double risk = 0;   ///< 1 or more for each bullet that would hit, and less for a near miss.
};

/// The shortest one that keeps clear of those bullets, under classic rules.
[[nodiscard]] Sidestep plan_sidestep(const Motion& now, int tick, const Rect& floor,
                                     double max_speed, std::span<const ExpectedBullet> bullets);

}  // namespace tanklab
