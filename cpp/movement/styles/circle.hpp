#pragma once

#include "movement/circling.hpp"

namespace tanklab {

/// A steady turn. With avoidance on, it first finds room for the whole circle.
struct Circle {
  static constexpr std::string_view name = "circle";

  static Intent decide(const MovementContext& context, Random& /*random*/) {
    const Motion& motion = context.self.motion;
    const double speed = context.movement->max_speed;
    const Angle rate = Angle::from_degrees(context.movement->turn_rate);
    Intent intent{.purpose = Purpose::pattern,
                  .travel = motion.heading + rate,
                  .speed = speed,
                  .reverse = false};

    const Angle turn = rate.limited_to(max_turn(speed));
    const Rect safe = context.safe();
    const bool too_wide = speed >= safe.clearance(safe.centre()) * turn.magnitude().radians;
    if (too_wide) {
      return intent;
    }
    const double signed_radius = speed / turn.radians;
    const double radius = std::abs(signed_radius);
    const Vec2 centre = project(motion.position, motion.heading + quarter_turn, signed_radius);
    if (safe.clearance(centre) >= radius) {
      // The whole path is safe, wherever the probe may point.
      intent.smooth = false;
    } else if (context.walls->avoidance != Avoidance::none && speed > 0) {
      intent.travel = orbit_heading(motion.position, safe.centre(), side_of(signed_radius), radius);
    }
    return intent;
  }
};

}  // namespace tanklab
