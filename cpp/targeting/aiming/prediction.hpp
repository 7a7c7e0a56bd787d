#pragma once

#include "targeting/aiming/aim.hpp"

namespace tanklab {

/// Where the enemy will be if it keeps its speed and turns by `turn` a tick, stopping at walls.
[[nodiscard]] Aim aim_by_prediction(const Situation& now, Angle turn, const Rect& arena,
                                    AimReasons* why);

}  // namespace tanklab
