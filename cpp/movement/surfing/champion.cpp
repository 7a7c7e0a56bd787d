#include "movement/surfing/champion.hpp"

#include "movement/surfing/enemy_of.hpp"

namespace tanklab {
namespace {

/// An enemy is taken for a rammer if it is this near, and has been closing this fast.
constexpr double rammer_range = 300;
constexpr double rammer_approach = 3.5;

/// A plan is given up once the enemy is this share of its distance from where it was expected.
constexpr double most_drift = 0.2;

}  // namespace

void ChampionSurfer::observe(const MovementContext& context, const Observation& seen) {
  threats_.change().observe(*context.field, seen, context.radar->target(), *context.movement);
}

bool ChampionSurfer::is_chased(const MovementContext& context) const {
  return context.movement->evade_rammers && threats_->enemy_approach() > rammer_approach &&
         distance(context.position(), enemy_of(context)) < rammer_range;
}

PathPredictor ChampionSurfer::predictor(const MovementContext& context) const {
  const MovementSettings& movement = *context.movement;
  return {.rules = context.field->rules,
          .floor = context.field->arena.inset(half_bot),
          .max_speed = movement.max_speed,
          .distance = movement.distance,
          .retreat = movement.retreat,
          .wall_probe = movement.wall_probe,
          .chase_speed = is_chased(context) ? std::ceil(threats_->enemy_approach()) : 0};
}

Pose ChampionSurfer::pose_now(const MovementContext& context) const {
  const Motion& motion = context.self.motion;
  const std::span<const Pose> ahead = planned(context.tick - 1);
  return {.tick = context.tick,
          .position = motion.position,
          .facing = direction(motion.heading),
          .speed = motion.speed,
          .side = ahead.empty() ? Side::counterclockwise : ahead.front().side,
          .enemy = enemy_of(context)};
}

std::span<const Pose> ChampionSurfer::planned(int tick) const {
  if (!plan_ || tick < plan_->start.tick) {
    return {};
  }
  const std::span<const Pose> poses = plan_->poses;
  return poses.subspan(std::min<std::size_t>(tick - plan_->start.tick, poses.size()));
}

bool ChampionSurfer::plan_holds(const MovementContext& context) const {
  const std::span<const Pose> ahead = planned(context.tick - 1);
  if (ahead.size() < 2 || plan_->revision != threats_->revision()) {
    return false;
  }
  const Pose& expected = ahead.front();
  const SurfingSettings& settings = *context.movement;
  return plan_->settings == settings && plan_->predictor == predictor(context) &&
         distance(expected.position, context.position()) < 0.01 &&
         distance(expected.enemy, enemy_of(context)) <
             most_drift * distance(context.position(), enemy_of(context));
}

void ChampionSurfer::keep_planned(const MovementContext& context) {
  if (plan_holds(context)) {
    return;
  }
  PlannedPath plan{.start = pose_now(context),
                   .predictor = predictor(context),
                   .settings = *context.movement,
                   .revision = threats_->revision()};
  const PathSearch search(plan.predictor, *threats_, plan.settings, plan.start,
                          planned(context.tick));
  plan.poses = search.best_poses();
  plan.paths_weighed = static_cast<int>(search.waves().back().branches.size());
  if (context.field->watched) {
    plan.shown = report_paths(search, plan.start);
  }
  plan_ = std::make_shared<const PlannedPath>(std::move(plan));
}

Intent ChampionSurfer::decide(const MovementContext& context) {
  keep_planned(context);
  const Pose& next = planned(context.tick).front();
  Intent intent = hold_line(Purpose::surf, context.self.motion, next.drive.speed);
  intent.travel = intent.travel + next.drive.turn;
  intent.orbit = next.side;
  return intent;
}

std::shared_ptr<const WavesToShadow> ChampionSurfer::waves_to_shadow(const MovementContext& context) const {
  // The surfer learns of the shot two ticks from now, and keeps to its plan until then.
  const std::span<const Pose> ahead = planned(context.tick);
  if (ahead.size() < 2 || !context.movement->shadows) {
    return nullptr;
  }
  const PathSearch search(plan_->predictor, *threats_, plan_->settings, ahead[1], ahead.subspan(2));
  return std::make_shared<const WavesToShadow>(search.waves_to_shadow());
}

}  // namespace tanklab
