#include "movement/driver.hpp"

#include "movement/surfing/surf.hpp"

namespace tanklab {
namespace {

Intent follow_keys(const ManualControl& manual, const Motion& motion) {
  Intent intent = hold_line(Purpose::hand, motion, manual.throttle * top_speed);
  intent.travel = intent.travel + max_turn(0) * manual.turn;
  return intent;
}

/// Two bots that push on would stay locked for good, so a rammer backs off in an arc.
std::optional<Intent> back_off(const MovementContext& context, bool snagged, Plan& plan) {
  if (context.self.rammed || (snagged && context.tick >= plan.back_off_until)) {
    // In a crowd or by a wall the same arc can fail for ever, so then it tries others at random.
    constexpr int ticks = 10;
    const bool jammed = plan.back_off_until > 0 && context.tick < plan.back_off_until + 2 * ticks;
    const int extra = jammed ? static_cast<int>(3 * ticks * plan.random.unit()) : 0;
    plan.back_off_turn = jammed ? 2 * plan.random.unit() - 1 : 1;
    // A point that nobody chose is given up, since the other bot may stand on it or before it.
    plan.progress.drawn.reset();
    plan.progress.index += jammed && context.movement->type == Style::perimeter ? 1 : 0;
    plan.back_off_until = context.tick + ticks + extra;
    plan.back_off_speed = -std::copysign(context.movement->max_speed, plan.speed_ordered);
  }
  if (context.tick >= plan.back_off_until) {
    return std::nullopt;
  }
  Intent intent = hold_line(Purpose::collision, context.self.motion, plan.back_off_speed);
  intent.travel = intent.travel + max_turn(0) * plan.back_off_turn;
  return intent;
}

}  // namespace

void Driver::observe(const Battlefield& field, const Observation& seen, int target,
                     const MovementSettings& movement) {
  stuck_.observe(seen.self.motion);
  if (movement.type != Style::surf && movement.type != Style::stop_and_go) {
    return;
  }
  const std::optional<InferredShot> shot = shot_detector_.observe(field, seen, target);
  if (movement.type == Style::surf) {
    enemy_waves_.observe(field, seen, shot, movement.flattener);
  } else if (shot) {
    // Be at rest again by the time that gun aims its next shot.
    constexpr int ticks_to_brake_and_be_seen = 6;
    const int ticks_to_cool =
        static_cast<int>(heat_of_shot(shot->power) / default_gun_cooling_rate);
    dash_until_ = seen.tick + ticks_to_cool - ticks_to_brake_and_be_seen;
  }
}

DriveDecision Driver::decide(const MovementContext& context, std::vector<Probe>* tried) const {
  DriveDecision decision{.plan = plan_};
  if (context.movement->type != Style::still || manual_.mode != ManualControl::Mode::off) {
    decision.steered = steer(choose(context, decision.plan), context, tried);
    decision.plan.speed_ordered = decision.steered->ordered.speed;
  }
  return decision;
}

Intent Driver::choose(const MovementContext& context, Plan& plan) const {
  if (manual_.mode == ManualControl::Mode::keys) {
    return follow_keys(manual_, context.self.motion);
  }
  if (context.movement->type == Style::script && manual_.mode == ManualControl::Mode::off) {
    return follow_course(context, course_);
  }
  if (const std::optional<Intent> intent = back_off(context, stuck_.holds(), plan)) {
    return *intent;
  }
  if (manual_.mode == ManualControl::Mode::towards) {
    return follow_hand(context, manual_.point);
  }
  switch (context.movement->type) {
    case Style::go_to:
      return follow_waypoints(context, plan.progress);
    case Style::random:
      return roam(context, plan.progress, plan.random);
    case Style::oscillate:
      return oscillate(context, plan.progress);
    case Style::circle:
      return circle(context);
    case Style::perimeter:
      return follow_perimeter(context, plan.progress);
    default:
      return face_enemy(context, plan);
  }
}

Intent Driver::face_enemy(const MovementContext& context, Plan& plan) const {
  const Style style = context.movement->type;
  if (style == Style::stop_and_go && (!context.enemy || context.tick >= dash_until_)) {
    // It squares up to the enemy while it waits, so that the dash is sideways from its first tick.
    Intent intent = context.enemy ? circle_enemy(context, *context.enemy, plan.circling)
                                  : hold_line(Purpose::waiting, context.self.motion);
    intent.purpose = Purpose::waiting;
    intent.speed = 0;
    return intent;
  }
  if (!context.enemy) {
    Intent intent = roam(context, plan.progress, plan.random);
    intent.purpose = Purpose::search;
    return intent;
  }
  if (style == Style::surf) {
    return surf(context, *context.enemy, enemy_waves_.in_air(), plan.circling);
  }
  return style == Style::orbit ? orbit(context, *context.enemy, plan.circling, plan.random)
                               : circle_enemy(context, *context.enemy, plan.circling);
}

void Driver::start_afresh() {
  plan_ = {.random = plan_.random};
  stuck_ = {};
  shot_detector_ = {};
  enemy_waves_.lose_track();
  dash_until_ = 0;
}

void Driver::follow_edit(const MovementSettings& before, const MovementSettings& after) {
  if (before.type != after.type) {
    start_afresh();
    return;
  }
  const auto changed = std::ranges::mismatch(before.waypoints, after.waypoints);
  const int index = static_cast<int>(changed.in2 - after.waypoints.begin());
  if (after.waypoints.size() < before.waypoints.size()) {
    plan_.progress = {.index = plan_.progress.index - (index < plan_.progress.index ? 1 : 0)};
  } else if (changed.in2 != after.waypoints.end()) {
    plan_.progress = {.index = index};
  }
}

void Driver::take_control(const ManualControl& manual) {
  manual_ = manual;
  // Its own movement carries on from wherever the reader leaves it.
  plan_.progress = {.index = plan_.progress.index};
}

}  // namespace tanklab
