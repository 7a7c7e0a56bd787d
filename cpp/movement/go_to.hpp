#pragma once

#include "physics/motion.hpp"

// GoTo: from a destination to a direction of travel, and from that to an order for the tracks.
// Wall smoothing comes between the two.
namespace tanklab {

struct Travel {
  Angle direction;
  double speed = 0;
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

/// Heads for a destination and brakes in time to stop on it. With some `slack`, it does not brake,
/// and only has to pass that near.
[[nodiscard]] inline Travel go_to(const Motion& bot, Vec2 destination, double slack = 0) {
  const Angle to_destination = bearing(bot.position, destination);
  const double remaining = distance(bot.position, destination);
  const double can_stop = slack == 0 ? arrival_speed(remaining) : top_speed;
  const double can_turn = cornering_speed(remaining, to_destination - bot.heading, slack);
  return {to_destination, std::min(can_stop, can_turn)};
}

/// Turns to the direction of travel by the shorter way or, if that is more than 90°, turns the tail
/// to it and backs up.
[[nodiscard]] inline Drive drive_along(Angle heading, Angle travel, double speed, bool reverse) {
  const Angle turn = turn_between(heading, travel);
  if (reverse && turn.magnitude() > quarter_turn) {
    return {-speed, (turn + half_turn).shortest()};
  }
  return {speed, turn};
}

}  // namespace tanklab
