#pragma once

#include "physics/motion.hpp"

namespace tanklab {

/// The heart of GoTo: turn to the direction of travel or, if that is more than 90° away, turn
/// the tail to it and back up.
[[nodiscard]] inline Drive drive_along(Angle heading, Angle travel, double speed, bool reverse) {
  const Angle turn = turn_between(heading, travel);
  if (reverse && turn.magnitude() > quarter_turn) {
    return {-speed, (turn + half_turn).shortest()};
  }
  return {speed, turn};
}

/// The highest speed whose turning circle still passes within `slack` of a point, which is `range`
/// away and `bearing_offset` from the heading. Any faster, and a bot would go round it for ever.
[[nodiscard]] inline double cornering_speed(double range, Angle bearing_offset, double slack) {
  if (range > 2 * turning_radius(top_speed)) {
    return top_speed;
  }
  const double abeam = range * std::abs(direction(bearing_offset).y) - slack;
  if (abeam <= 0) {
    return top_speed;
  }
  const double radius = (range * range - slack * slack) / (2 * abeam);
  // radius = speed / (10° - 0.75° · speed), solved for the speed.
  const double units_a_degree = radius * Angle::from_degrees(1).radians;
  return 10 * units_a_degree / (1 + 0.75 * units_a_degree);
}

}  // namespace tanklab
