#pragma once

#include "physics/observation.hpp"

namespace tanklab {

/// The order nearest to `wanted` after which the bot can still brake before a wall.
///
/// The braking is in a straight line, because a disabled classic bot cannot turn. Braking is then
/// a safe order on the next tick too, so by induction a bot that starts at rest never hits a wall.
[[nodiscard]] Drive guard(const Battlefield& field, const OwnState& self, const Drive& wanted);

}  // namespace tanklab
