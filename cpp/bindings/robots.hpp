#pragma once

#include "bindings/scripts.hpp"

namespace tanklab::bindings {

/// Undefined if the robot has no turn on this tick. The view lasts until the core's next call.
Facts facts_for_robot(const Battle& battle, int bot);

/// Robots run outside the core, between ticks, as scripts do.
template <typename Played>
void bind_robot_calls(const emscripten::class_<Played>& played) {
  played
      .function("robotFacts", emscripten::optional_override([](const Played& self, int bot) {
                  return facts_for_robot(battle_of(self), bot);
                }))
      .function("orderRobot", &Played::order_robot);
}

}  // namespace tanklab::bindings
