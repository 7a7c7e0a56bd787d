#pragma once

#include "movement/route.hpp"

namespace tanklab {

/// What a script asks of the tracks for one tick. Smoothing and the guard still follow it.
struct ScriptOrder {
  std::optional<Vec2> destination;  ///< GoTo brakes onto this, in place of a heading and a speed.
  Angle heading;
  double speed = 0;  ///< Negative for the opposite way.
};

/// With no course, the bot brakes.
[[nodiscard]] inline Intent follow_course(const MovementContext& context,
                                          const std::optional<ScriptOrder>& course) {
  if (!course) {
    return hold_line(Purpose::script, context.self.motion);
  }
  if (course->destination) {
    Intent intent = follow_hand(context, *course->destination);
    intent.purpose = Purpose::script;
    return intent;
  }
  return {.purpose = Purpose::script,
          .travel = travel_of({{}, course->heading, course->speed}).shortest(),
          .speed = std::min(std::abs(course->speed), context.movement->max_speed),
          .reverse = context.movement->reverse,
          .smooth = course->speed != 0};
}

}  // namespace tanklab
