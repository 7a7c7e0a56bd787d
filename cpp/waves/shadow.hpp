#pragma once

#include <vector>

#include "waves/crossing.hpp"

namespace tanklab {

/// One of our own bullets, whose whole flight is known.
struct OwnBullet {
  int fire_tick = 0;
  Vec2 origin;
  Vec2 forward;  ///< A unit step.
  double speed = 0;

  [[nodiscard]] Vec2 position(int tick) const {
    return origin + forward * (speed * (tick - fire_tick));
  }
};

/// The offsets of an enemy's wave at which its bullet would meet one of ours, and go no further.
struct Shadow {
  HitSpan span;
  double strength = 0;  ///< The chance that the two would collide.
  int bullet = 0;       ///< The tick on which ours was fired.
  int tick = 0;         ///< The tick on which ours starts the step that casts it.
};

/// Adds the shadows that a bullet casts on a wave as it flies towards the wave's origin.
void cast_shadows(const OwnBullet& bullet, const Wave& wave, Rules rules,
                  std::vector<Shadow>& shadows);

}  // namespace tanklab
