#pragma once

#include "movement/circling.hpp"
#include "movement/surfing/enemy_waves.hpp"

namespace tanklab {

/// Wave surfing: plays out going on, stopping and turning back against the next two waves, with
/// the real physics and the bot's own wall settings, and takes the least dangerous.
[[nodiscard]] Intent surf(const MovementContext& around, Vec2 enemy,
                          std::span<const EnemyWave> waves, Circling& circling);

}  // namespace tanklab
