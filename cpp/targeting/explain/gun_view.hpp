#pragma once

#include "targeting/gunner.hpp"

namespace tanklab {

/// A wave in the air, as the arena draws it.
struct WaveView {
  int fire_tick = 0;
  Vec2 origin;
  double radius = 0;
  Angle bearing;      ///< Of the enemy when the wave left: GuessFactor 0.
  Angle onward;       ///< The signed turn from `bearing` to GuessFactor +1.
  Angle back;         ///< The signed turn from `bearing` to GuessFactor -1.
  bool real = false;  ///< A bullet left with it.
};

/// Where the gun would fire if it were cool.
struct AimLine {
  Vec2 origin;
  Angle heading;
  double distance = 0;  ///< To the enemy.
};

struct GunView {
  std::optional<AimLine> aim;
  std::vector<WaveView> waves;
};

[[nodiscard]] WaveView view_of(const Situation& situation, int tick, const Gun& gun,
                               const Battlefield& field);

[[nodiscard]] GunView view_of(const Gunner& gunner, const Observation& seen,
                              const GunContext& context, const GunSettings& settings);

}  // namespace tanklab
