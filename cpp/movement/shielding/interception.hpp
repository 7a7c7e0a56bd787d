#pragma once

#include <optional>

#include "waves/wave.hpp"

namespace tanklab {

/// Where an enemy's bullet is taken to be.
struct ExpectedBullet {
  int fire_tick = 0;
  Vec2 origin;
  Vec2 forward;  ///< A unit step.
  double speed = 0;

  [[nodiscard]] double flown(int tick) const { return speed * (tick - fire_tick); }
};

/// A shot that meets an enemy's bullet.
struct Interception {
  double power = 0;
  Angle heading;
  Vec2 meeting;
  int tick = 0;       ///< On which the two bullets are seen to be gone.
  double leeway = 0;  ///< Radians by which the enemy's aim may differ, to either side.
};

/// Two bullets destroy each other if their steps of one tick cross. So the shot is aimed at the
/// middle of the stretch that both can reach on one tick. Nothing if that is too late.
[[nodiscard]] std::optional<Interception> intercept(const ExpectedBullet& bullet, Vec2 from,
                                                    int fire_tick, double power);

}  // namespace tanklab
