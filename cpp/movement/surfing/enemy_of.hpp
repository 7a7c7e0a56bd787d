#pragma once

#include "movement/steering.hpp"

namespace tanklab {

/// A surfer is asked to decide only while it has an enemy.
[[nodiscard]] inline Vec2 enemy_of(const MovementContext& context) {
  return context.enemy.value_or(Vec2{});
}

}  // namespace tanklab
