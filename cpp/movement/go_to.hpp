#pragma once

#include <concepts>

#include "physics/motion.hpp"

// GoTo: from a destination to an order for the tracks.
namespace tanklab {

/// How a bot comes up to its destination.
struct Approach {
  double max_speed = 0;
  double slack = 0;  ///< Units. At 0 it brakes onto the point. Otherwise it only passes that near.
};

/// The highest speed whose turning circle still passes within `slack` of a point, which is `range`
/// away and `bearing_offset` from the heading. Any faster, and a bot would go round it for ever.
[[nodiscard]] inline double cornering_speed(double range, Angle bearing_offset, double slack) {
  if (range > 2 * turning_radius(top_speed)) {
    return top_speed;
  }
  const double sideways = range * std::abs(direction(bearing_offset).y) - slack;
  if (sideways <= 0) {
    return top_speed;
  }
  const double radius = (range * range - slack * slack) / (2 * sideways);
  // radius = speed / (10° - 0.75° · speed), solved for the speed.
  const double units_a_degree = radius * Angle::from_degrees(1).radians;
  return 10 * units_a_degree / (1 + 0.75 * units_a_degree);
}

/// As fast as it may go, and still turn to the destination and brake for it.
[[nodiscard]] inline double approach_speed(const Motion& bot, Vec2 destination,
                                           Angle bearing_offset, const Approach& approach) {
  const double remaining = distance(bot.position, destination);
  const double can_stop = approach.slack == 0 ? arrival_speed(remaining) : top_speed;
  const double can_turn = cornering_speed(remaining, bearing_offset, approach.slack);
  return std::min({can_stop, can_turn, approach.max_speed});
}

/// Points the tail where `turn` would point the nose, and backs up.
[[nodiscard]] inline Drive back_up(double speed, Angle turn) {
  return {-speed, (turn + half_turn).shortest()};
}

/// Finds the bearing, turns to it by the shorter way, and drives. With `reverse`, a turn of more
/// than 90° is left to the tail. `smooth` may bend the bearing away from a wall.
[[nodiscard]] Drive go_to(const Motion& bot, Vec2 destination, const Approach& approach,
                          bool reverse, std::invocable<Angle> auto&& smooth) {
  const Angle to_destination = bearing(bot.position, destination);
  const Angle turn = turn_between(bot.heading, smooth(to_destination));
  const double speed = approach_speed(bot, destination, to_destination - bot.heading, approach);
  const bool backwards = reverse && turn.magnitude() > quarter_turn;
  return backwards ? back_up(speed, turn) : Drive{speed, turn};
}

/// The same turn and choice, for a movement that has a direction and no destination.
[[nodiscard]] inline Drive drive_along(Angle heading, Angle travel, double speed, bool reverse) {
  const Angle turn = turn_between(heading, travel);
  return reverse && turn.magnitude() > quarter_turn ? back_up(speed, turn) : Drive{speed, turn};
}

}  // namespace tanklab
