#include "movement/steering.hpp"

#include "movement/guard.hpp"

namespace tanklab {
namespace {

/// Going counter-clockwise round an enemy, it is on the left, and so is the turn that keeps going.
Side way_round(Vec2 enemy, const Intent& intent, Angle desired, const Motion& motion) {
  if (intent.orbit) {
    return *intent.orbit;
  }
  const Angle travel = motion.speed == 0 ? desired : travel_of(motion);
  return side_of(cross(motion.position - enemy, direction(travel)));
}

SmoothedHeading smooth(Angle desired, const Intent& intent, const MovementContext& context,
                       std::vector<Probe>* tried) {
  const WallSettings& walls = *context.walls;
  const Smoothing smoothing{context.safe(), walls.lookahead, tried};
  const auto turn_to = [&](std::optional<Side> side) {
    return walls.smoothing == SmoothingMethod::exact
               ? smooth_exact(context.position(), desired, side, smoothing)
               : smooth_by_steps(context.position(), desired, side, Angle::from_degrees(walls.step),
                                 smoothing);
  };
  if (walls.direction == SmoothingDirection::counterclockwise) {
    return turn_to(Side::counterclockwise);
  }
  if (walls.direction == SmoothingDirection::clockwise) {
    return turn_to(Side::clockwise);
  }
  if (walls.direction == SmoothingDirection::nearest || !context.enemy) {
    return turn_to(std::nullopt);
  }
  if (walls.direction == SmoothingDirection::orbit) {
    return turn_to(way_round(*context.enemy, intent, desired, context.self.motion));
  }
  const SmoothedHeading left = turn_to(Side::counterclockwise);
  if (!left.legal || left.heading == desired) {
    return left;
  }
  const SmoothedHeading right = turn_to(Side::clockwise);
  const Angle to_enemy = bearing(context.position(), *context.enemy);
  const auto off_enemy = [&](Angle heading) { return turn_between(to_enemy, heading).magnitude(); };
  return right.legal && off_enemy(right.heading) > off_enemy(left.heading) ? right : left;
}

}  // namespace

SteeringResult steer(const Intent& intent, const MovementContext& context,
                     std::vector<Probe>* tried) {
  SteeringResult result{intent.purpose, intent.destination, intent.waypoint};
  const auto off_walls = [&](Angle desired) {
    result.desired = result.adjusted = desired;
    if (context.walls->smoothing == SmoothingMethod::none) {
      return desired;
    }
    result.smoothing = SmoothingResult::skipped;
    if (intent.smooth) {
      const auto [heading, legal, steps] = smooth(desired, intent, context, tried);
      result.adjusted = heading;
      result.smoothing = heading == desired ? SmoothingResult::clear : SmoothingResult::turned;
      result.smoothing = legal ? result.smoothing : SmoothingResult::no_legal_heading;
    }
    return result.adjusted;
  };
  const Motion& bot = context.self.motion;
  result.wanted =
      intent.destination && intent.approach
          ? go_to(bot, *intent.destination, *intent.approach, intent.reverse, off_walls)
          : drive_along(bot.heading, off_walls(intent.travel), intent.speed, intent.reverse);
  if (intent.pivot && result.wanted.turn.magnitude() > Angle::from_degrees(4)) {
    result.wanted.speed = 0;
  }
  result.ordered =
      context.walls->guard ? guard(*context.field, context.self, result.wanted) : result.wanted;
  result.guarded = result.ordered != result.wanted;
  return result;
}

}  // namespace tanklab
