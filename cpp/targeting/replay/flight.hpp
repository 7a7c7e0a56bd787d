#pragma once

#include "physics/observation.hpp"

namespace tanklab {

/// A bullet among the recorded positions of one enemy. It meets only that bot and the walls.
struct Flight {
  int fire_tick = 0;
  Vec2 origin;
  Angle heading;
  double speed = 0;
  int end_tick = fire_tick + 1;  ///< The first on which it no longer flies, as far as is known.
  bool flying = true;
  bool hit = false;
  /// Its wave passed the enemy before the round ended. Guns are compared on these shots alone,
  /// because the recorded gun's last hit ends the round before another's could land.
  bool judged = false;

  /// Call for each tick in turn, from `fire_tick` on.
  void pass(const Battlefield& field, int tick, Vec2 enemy);

  [[nodiscard]] Vec2 position_at(int tick) const {
    return project(origin, heading, speed * (tick - fire_tick));
  }
  [[nodiscard]] bool settled() const { return judged && !flying; }
};

}  // namespace tanklab
