#include "movement/driver.hpp"

#include "movement/surfing/surf.hpp"

namespace tanklab {
namespace {

Intent follow_keys(const Helm& helm, const Motion& motion) {
  Intent intent = hold_line(Purpose::hand, motion, helm.throttle * top_speed);
  intent.travel = intent.travel + max_turn(0) * helm.turn;
  return intent;
}

/// Two bots that push on would stay locked for good, so a rammer backs off in an arc.
std::optional<Intent> back_off(const Surroundings& around, bool snagged, Plan& plan) {
  if (around.self.rammed || (snagged && around.tick >= plan.back_off_until)) {
    // In a crowd or by a wall the same arc can fail for ever, so then it tries others at random.
    constexpr int ticks = 10;
    const bool jammed = plan.back_off_until > 0 && around.tick < plan.back_off_until + 2 * ticks;
    const int extra = jammed ? static_cast<int>(3 * ticks * plan.random.unit()) : 0;
    plan.back_off_turn = jammed ? 2 * plan.random.unit() - 1 : 1;
    // A point that nobody chose is given up, since the other bot may stand on it or before it.
    plan.progress.drawn.reset();
    plan.progress.index += jammed && around.movement->type == Style::perimeter ? 1 : 0;
    plan.back_off_until = around.tick + ticks + extra;
    plan.back_off_speed = -std::copysign(around.movement->max_speed, plan.speed_ordered);
  }
  if (around.tick >= plan.back_off_until) {
    return std::nullopt;
  }
  Intent intent = hold_line(Purpose::collision, around.self.motion, plan.back_off_speed);
  intent.travel = intent.travel + max_turn(0) * plan.back_off_turn;
  return intent;
}

}  // namespace

void Driver::observe(const Field& field, const Observation& seen, int target,
                     const MovementSettings& movement) {
  snag_.observe(seen.self.motion);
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

DriveDecision Driver::decide(const Surroundings& around, std::vector<Probe>* tried) const {
  DriveDecision decision{.plan = plan_};
  if (around.movement->type != Style::still || helm_.mode != Helm::Mode::off) {
    decision.steered = steer(choose(around, decision.plan), around, tried);
    decision.plan.speed_ordered = decision.steered->ordered.speed;
  }
  return decision;
}

Intent Driver::choose(const Surroundings& around, Plan& plan) const {
  if (helm_.mode == Helm::Mode::keys) {
    return follow_keys(helm_, around.self.motion);
  }
  if (around.movement->type == Style::script && helm_.mode == Helm::Mode::off) {
    return follow_course(around, course_);
  }
  if (const std::optional<Intent> intent = back_off(around, snag_.holds(), plan)) {
    return *intent;
  }
  if (helm_.mode == Helm::Mode::towards) {
    return follow_hand(around, helm_.point);
  }
  switch (around.movement->type) {
    case Style::go_to:
      return follow_waypoints(around, plan.progress);
    case Style::random:
      return roam(around, plan.progress, plan.random);
    case Style::oscillate:
      return oscillate(around, plan.progress);
    case Style::circle:
      return circle(around);
    case Style::perimeter:
      return follow_perimeter(around, plan.progress);
    default:
      return face_enemy(around, plan);
  }
}

Intent Driver::face_enemy(const Surroundings& around, Plan& plan) const {
  const Style style = around.movement->type;
  if (style == Style::stop_and_go && (!around.enemy || around.tick >= dash_until_)) {
    // It squares up to the enemy while it waits, so that the dash is sideways from its first tick.
    Intent intent = around.enemy ? circle_enemy(around, *around.enemy, plan.circling)
                                 : hold_line(Purpose::waiting, around.self.motion);
    intent.purpose = Purpose::waiting;
    intent.speed = 0;
    return intent;
  }
  if (!around.enemy) {
    Intent intent = roam(around, plan.progress, plan.random);
    intent.purpose = Purpose::search;
    return intent;
  }
  if (style == Style::surf) {
    return surf(around, *around.enemy, enemy_waves_.in_air(), plan.circling);
  }
  return style == Style::orbit ? orbit(around, *around.enemy, plan.circling, plan.random)
                               : circle_enemy(around, *around.enemy, plan.circling);
}

void Driver::start_afresh() {
  plan_ = {.random = plan_.random};
  snag_ = {};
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

void Driver::take_helm(const Helm& helm) {
  helm_ = helm;
  // Its own movement carries on from wherever the reader leaves it.
  plan_.progress = {.index = plan_.progress.index};
}

}  // namespace tanklab
