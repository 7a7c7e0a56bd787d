#include "movement/circling.hpp"

namespace tanklab {
namespace {

/// Whether the walls have stopped this from being an orbit.
bool is_cut_off(const MovementContext& context, Vec2 enemy, const Intent& intent, Side side) {
  const SteeringResult steered = steer(intent, context);
  if (context.self.hit_wall || (steered.guarded && std::abs(context.self.motion.speed) < 1)) {
    return true;
  }
  if (steered.smoothing != SmoothingResult::turned) {
    return false;
  }
  // Meeting a wall nearly square on, the nearest way along it would change from tick to tick.
  if (turn_between(steered.desired, steered.adjusted).degrees() * sign_of(side) < -50) {
    return true;
  }
  // 0 is straight at the enemy, 90° round it, and 180° straight away.
  const Angle to_enemy = bearing(context.position(), enemy);
  const double off_enemy = turn_between(steered.adjusted, to_enemy).degrees() * sign_of(side);
  const bool crowded = distance(context.position(), enemy) < 0.6 * context.movement->distance;
  return off_enemy < (crowded ? 30 : 0) || off_enemy > 170;
}

}  // namespace

Angle orbit_heading(Vec2 position, Vec2 centre, Side side, double radius) {
  const double too_far = distance(position, centre) / radius - 1;
  const Angle lean = Angle{2 * too_far}.limited_to(Angle::from_degrees(50));
  return bearing(centre, position) + (quarter_turn + lean) * sign_of(side);
}

Intent orbit_intent(const MovementContext& context, Vec2 centre, Side side) {
  const MovementSettings& movement = *context.movement;
  return {.purpose = Purpose::orbit,
          .travel = orbit_heading(context.position(), centre, side, movement.distance),
          .speed = movement.max_speed,
          .reverse = movement.reverse,
          .orbit = side};
}

Intent circle_enemy(const MovementContext& context, Vec2 enemy, Circling& circling) {
  if (!circling.side) {
    circling.side =
        side_of(cross(context.position() - enemy, direction(travel_of(context.self.motion))));
  }
  const Side side = *circling.side;
  const Intent onward = orbit_intent(context, enemy, side);
  const double reach = std::max(context.walls->lookahead, top_speed);
  const bool near_a_wall = context.safe().clearance(context.position()) < reach;
  if (!near_a_wall || context.tick < circling.keep_until ||
      !is_cut_off(context, enemy, onward, side)) {
    return onward;
  }
  // Long enough to get up speed and leave a corner, where both ways look cut off.
  constexpr int commitment = 30;
  circling = {opposite(side), context.tick + commitment};
  return orbit_intent(context, enemy, opposite(side));
}

}  // namespace tanklab
