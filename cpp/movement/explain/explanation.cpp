#include "movement/explain/explanation.hpp"

namespace tanklab {
namespace {

void predict_path(Driver driver, const DriveDecision& decision, MovementContext context,
                  Steering& steering) {
  // A surfer plays out a dozen rides for each tick, and soon meets waves not yet fired.
  const int ticks = std::holds_alternative<Surf>(driver.style()) ? 12 : 30;
  const Rect floor = context.field->arena.inset(half_bot);
  driver.commit(decision);
  for (int ahead = 0; ahead < ticks && !steering.predicted_wall_hit; ++ahead) {
    const Drive drive = drive_of(ahead == 0 ? decision.steered : driver.commit(context));
    context.self = {.motion = predict(context.field->rules, context.self, drive),
                    .energy = context.self.energy};
    ++context.tick;
    steering.predicted_path.push_back(floor.clamp(context.position()));
    steering.predicted_wall_hit = !floor.contains(context.position());
  }
}

template <typename Style>
concept FieldStyle = requires(const MovementContext& context) { Style::field(context); };

/// Null unless it is the champion, among several enemies.
const MeleeMover* melee_mover_of(const AnyStyle& style, const MovementContext& context) {
  const auto* surf = std::get_if<Surf>(&style);
  return surf != nullptr && context.enemy && Surf::plays_melee(context) ? &surf->melee() : nullptr;
}

}  // namespace

bool has_a_field(const AnyStyle& style, const MovementContext& context) {
  return melee_mover_of(style, context) != nullptr ||
         std::visit([]<typename Style>(const Style&) { return FieldStyle<Style>; }, style);
}

std::optional<FieldView> view_field(const AnyStyle& any, const MovementContext& context) {
  if (const MeleeMover* mover = melee_mover_of(any, context)) {
    return mover->field(context);
  }
  return std::visit(
      [&]<typename Style>(const Style&) -> std::optional<FieldView> {
        if constexpr (FieldStyle<Style>) {
          return Style::field(context);
        }
        return std::nullopt;
      },
      any);
}

std::optional<Steering> explain(const Driver& driver, const DriveDecision& decision,
                                const MovementContext& context) {
  const std::optional<SteeringResult>& steered = decision.steered;
  if (!steered) {
    return std::nullopt;
  }
  Steering steering;
  static_cast<SteeringResult&>(steering) = *steered;
  steering.probes = decision.probes;
  for (const Probe& probe : steering.probes) {
    const std::optional<Wall> wall = wall_crossed(context.safe(), probe.tip);
    if (wall && std::ranges::count(steering.walls, *wall) == 0) {
      steering.walls.push_back(*wall);
    }
  }

  const Motion& motion = context.self.motion;
  const double side = sign_of(side_of(steered->ordered.turn.radians));
  steering.turning_radius = turning_radius(motion.speed);
  steering.turning_centre =
      project(motion.position, travel_of(motion) + quarter_turn * side, steering.turning_radius);
  steering.braking_distance = braking_distance(context.field->rules, motion.speed);
  // Nobody knows what a script will order next, and a bot with no energy obeys no order.
  if (steered->purpose == Purpose::script || context.self.energy <= 0) {
    return steering;
  }
  if (steered->purpose == Purpose::melee && steered->destination) {
    steering.predicted_path = MeleeMover::path_to(context, *steered->destination);
  } else {
    predict_path(driver, decision, context, steering);
  }
  return steering;
}

std::optional<DodgeReport> explain_dodge(const Driver& driver, const DriveDecision& decision,
                                         const MovementContext& context) {
  const auto* surf = std::get_if<Surf>(&driver.style());
  if (surf == nullptr || !context.enemy) {
    return std::nullopt;
  }
  DodgeReport report = Surf(*surf).explain(context);
  const std::optional<SteeringResult>& steered = decision.steered;
  // A bot that has been put well behind a wave has nothing to fear from it.
  std::erase_if(report.waves, [&](const EnemyWaveReport& wave) {
    return wave.radius - distance(wave.origin, context.position()) > 2 * half_bot + wave.speed;
  });
  // Something else has the controls, or it cannot move.
  if (!steered || steered->purpose != (report.melee ? Purpose::melee : Purpose::surf) ||
      context.self.energy <= 0) {
    report.paths.clear();
    for (EnemyWaveReport& wave : report.waves) {
      wave.crossing.reset();
    }
  }
  time_waves(report, context.position(), context.tick);
  if (report.melee && !report.waves.empty()) {
    const auto next =
        std::ranges::find_if(report.waves, [](auto& it) { return it.ticks_away > 0; });
    report.enemy = (next == report.waves.end() ? report.waves.front() : *next).enemy;
  }
  return report;
}

}  // namespace tanklab
