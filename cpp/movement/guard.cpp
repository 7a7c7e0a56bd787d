#include "movement/guard.hpp"

#include <limits>

namespace tanklab {
namespace {

/// Kept from the wall, to cover rounding and classic's snapping of headings to the axes.
constexpr double wall_gap = 0.01;

/// The guard would as soon change the turn by this much as the speed by 1.
constexpr Angle turn_worth_a_unit_of_speed = Angle::from_degrees(4);

/// A classic bot that starts against a wall must edge off it, or rounding could take it in. A Tank
/// Royale bot moves before it turns, just as predicted, so it may also follow the wall.
Rect room_to_move(const Battlefield& field, Vec2 position) {
  const Rect floor = field.arena.inset(half_bot + wall_gap);
  if (field.rules == Rules::classic) {
    return floor;
  }
  return {{std::min(floor.low.x, position.x), std::min(floor.low.y, position.y)},
          {std::max(floor.high.x, position.x), std::max(floor.high.y, position.y)}};
}

bool can_still_stop(Rules rules, const Motion& next, const Rect& room) {
  if (next.speed == 0) {
    return true;
  }
  const double rolls = std::copysign(braking_distance(rules, next.speed), next.speed);
  return room.contains(next.position) && room.contains(project(next.position, next.heading, rolls));
}

}  // namespace

Drive guard(const Battlefield& field, const OwnState& self, const Drive& wanted) {
  const Motion& now = self.motion;
  const double longest_stop = top_speed + braking_distance(field.rules, top_speed);
  if (field.arena.clearance(now.position) > half_bot + wall_gap + longest_stop) {
    return wanted;
  }
  const Rect room = room_to_move(field, now.position);
  const Motion wish = predict(field.rules, self, wanted);
  if (can_still_stop(field.rules, wish, room)) {
    return wanted;
  }

  Drive best;  // Braking in a straight line, which the last tick's order left open.
  double least_change = std::numeric_limits<double>::infinity();
  const auto consider = [&](const Drive& order) {
    const Motion next = predict(field.rules, self, order);
    const double change = std::abs(next.speed - wish.speed) +
                          (next.heading - wish.heading).magnitude() / turn_worth_a_unit_of_speed;
    if (change < least_change && can_still_stop(field.rules, next, room)) {
      least_change = change;
      best = order;
    }
  };
  const double slowest = next_speed(field.rules, now.speed, 0);
  constexpr int notches = 8;
  for (int slower = 0; slower <= notches; ++slower) {
    const double speed = std::lerp(wish.speed, slowest, static_cast<double>(slower) / notches);
    consider({speed, wanted.turn});
    for (int notch = -notches / 2; notch <= notches / 2; ++notch) {
      consider({speed, max_turn(now.speed) * (2.0 * notch / notches)});
    }
  }
  return best;
}

}  // namespace tanklab
