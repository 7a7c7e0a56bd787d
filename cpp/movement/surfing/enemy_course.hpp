#pragma once

#include "physics/observation.hpp"
#include "tuning/champion.hpp"

namespace tanklab {

/// How the enemy has been driving, which is what gives a rammer away.
struct EnemyCourse {
  Scan last;
  Vec2 position_before;  ///< At the scan before that.
  double approach = 0;   ///< Units a tick at which it has lately been driving at the surfer.

  void add(const Scan& scan, Vec2 surfer) {
    position_before = last.motion.position;
    last = scan;
    const Motion& motion = scan.motion;
    const double cosine = dot(direction(motion.heading), step_towards(motion.position, surfer));
    approach += tuning.rammer_approach_rate * (motion.speed * cosine - approach);
  }

  /// The faster it closes in, the further off it counts as a rammer.
  [[nodiscard]] bool is_ramming(double range) const {
    return range < std::min(tuning.rammer_range_a_speed * (approach - tuning.rammer_least_approach),
                            tuning.rammer_longest_range);
  }
};

}  // namespace tanklab
