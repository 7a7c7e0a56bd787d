#include "movement/driver.hpp"

namespace tanklab {
namespace {

Intent follow_keys(const ManualControl& manual, const Motion& motion) {
  Intent intent = hold_line(Purpose::hand, motion, manual.throttle * top_speed);
  intent.travel = intent.travel + max_turn(0) * manual.turn;
  return intent;
}

Intent follow_shield(const Drive& drive, const Motion& motion) {
  Intent intent = hold_line(Purpose::shield, motion, drive.speed);
  intent.travel = intent.travel + drive.turn;
  intent.told_to_stay = true;
  return intent;
}

void interrupt(AnyStyle& any, Interruption cause) {
  std::visit(
      [cause](auto& style) {
        if constexpr (requires { style.interrupt(cause); }) {
          style.interrupt(cause);
        }
      },
      any);
}

/// A bot that stands still, or that a script drives, does only as it is told. One that runs from a
/// rammer finds its own way out of a collision.
bool frees_itself(const AnyStyle& style, const MovementContext& context) {
  if (const auto* surf = std::get_if<Surf>(&style)) {
    return !surf->escapes(context);
  }
  return !std::holds_alternative<Still>(style) && !std::holds_alternative<Script>(style);
}

}  // namespace

void Driver::observe(const MovementContext& context, const Observation& seen) {
  plan_.recovery.observe(seen.self.motion);
  std::visit(
      [&](auto& style) {
        if constexpr (requires { style.observe(context, seen); }) {
          style.observe(context, seen);
        }
      },
      plan_.style);
}

[[gnu::cold]] DriveDecision Driver::decide(const MovementContext& context) const {
  DriveDecision decision{.plan = plan_};
  decision.steered = follow(decision.plan, context, &decision.probes);
  return decision;
}

std::optional<SteeringResult> Driver::follow(Plan& plan, const MovementContext& context,
                                             std::vector<Probe>* tried) const {
  const std::optional<Intent> intent = choose(context, plan);
  if (!intent) {
    return std::nullopt;
  }
  const SteeringResult steered = steer(*intent, context, tried);
  plan.recovery.note(context, *intent, steered.ordered);
  return steered;
}

std::optional<Intent> Driver::choose(const MovementContext& context, Plan& plan) const {
  if (manual_.mode == ManualControl::Mode::keys) {
    return follow_keys(manual_, context.self.motion);
  }
  const bool dragged = manual_.mode == ManualControl::Mode::towards;
  if (dragged || frees_itself(plan.style, context)) {
    if (const auto cause = plan.recovery.start_if_needed(context, plan.random)) {
      interrupt(plan.style, *cause);
    }
    if (plan.recovery.drives(context.tick)) {
      return plan.recovery.intent(context);
    }
  }
  if (dragged) {
    return stop_at(context, manual_.point, Purpose::hand);
  }
  if (context.shield != nullptr) {
    return follow_shield(context.shield->drive_on(context.tick), context.self.motion);
  }
  return std::visit(
      [&](auto& style) -> std::optional<Intent> { return style.decide(context, plan.random); },
      plan.style);
}

void Driver::start_afresh() {
  plan_.recovery = {};
  std::visit(
      [](auto& style) {
        if constexpr (requires { style.start_afresh(); }) {
          style.start_afresh();
        } else {
          style = {};
        }
      },
      plan_.style);
}

void Driver::follow_placing(const MovementContext& context) {
  plan_.recovery = {};
  std::visit(
      [&](auto& style) {
        if constexpr (requires { style.follow_placing(context); }) {
          style.follow_placing(context);
        } else {
          start_afresh();
        }
      },
      plan_.style);
}

void Driver::follow_edit(const MovementSettings& before, const MovementSettings& after) {
  if (before.type != after.type) {
    plan_ = {plan_.random, style_named(after.type)};
  } else if (auto* style = std::get_if<Waypoints>(&plan_.style)) {
    style->follow_edit(before.waypoints, after.waypoints);
  }
}

void Driver::take_control(const ManualControl& manual) {
  manual_ = manual;
  interrupt(plan_.style, Interruption::manual_control);
}

void Driver::order(const std::optional<ScriptOrder>& order) {
  if (auto* script = std::get_if<Script>(&plan_.style)) {
    script->order = order;
  }
}

}  // namespace tanklab
