#pragma once

#include "movement/steering.hpp"

// Going round something, which several styles do.
namespace tanklab {

/// Which way a bot goes round its enemy.
struct Circling {
  std::optional<Side> side;
  int keep_until = 0;  ///< It does not turn back from a wall again before this tick.
};

/// Along the circle round `centre`, leaning out when too near and in when too far.
[[nodiscard]] Angle orbit_heading(Vec2 position, Vec2 centre, Side side, double radius);

[[nodiscard]] Intent orbit_intent(const MovementContext& context, Vec2 centre, Side side);

/// Round the enemy, turning back where the walls leave no way on.
[[nodiscard]] Intent circle_enemy(const MovementContext& context, Vec2 enemy, Circling& circling);

}  // namespace tanklab
