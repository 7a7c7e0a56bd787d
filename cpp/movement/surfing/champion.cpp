#include "movement/surfing/champion.hpp"

#include "movement/surfing/enemy_of.hpp"
#include "tuning/champion.hpp"

namespace tanklab {
namespace {

bool same_course(std::span<const Pose> one, std::span<const Pose> other) {
  return std::ranges::equal(one, other, {}, &Pose::position, &Pose::position);
}

/// Where the same moves lead with that predictor.
std::vector<Pose> played_again(const PathPredictor& predictor, std::span<const Pose> poses,
                               bool escapes) {
  std::vector<Pose> played{poses.front()};
  for (const Pose& next : poses.subspan(1)) {
    played.push_back(played.back());
    if (escapes) {
      predictor.make_manoeuvre(played.back(), next.manoeuvre);
    } else {
      predictor.advance(played.back(), next.move);
    }
  }
  return played;
}

}  // namespace

void ChampionSurfer::observe(const MovementContext& context, const Observation& seen) {
  threats_.change().pause_learning(context.shield != nullptr);
  threats_.change().observe(*context.field, seen, context.radar->target(), *context.movement);
}

ChampionSurfer::SearchSettings ChampionSurfer::settings_of(const MovementContext& context) {
  const SurfingSettings& surfing = *context.movement;
  return {surfing, context.field->rules, context.movement->max_speed, context.movement->distance};
}

bool ChampionSurfer::is_chased(const MovementContext& context,
                               const SurfingSettings& settings) const {
  return settings.evade_rammers &&
         threats_->enemy_course().is_ramming(distance(context.position(), enemy_of(context)));
}

PathPredictor ChampionSurfer::predictor(const MovementContext& context,
                                        const SearchSettings& settings) {
  return {.rules = settings.rules,
          .floor = context.field->arena.inset(half_bot),
          .max_speed = settings.max_speed,
          .distance = settings.distance,
          .retreat = settings.surfing.retreat,
          .wall_probe = settings.surfing.wall_probe};
}

Pose ChampionSurfer::pose_now(const MovementContext& context) const {
  const Motion& motion = context.self.motion;
  const std::span<const Pose> ahead = planned(context.tick - 1);
  return {.tick = context.tick,
          .position = motion.position,
          .facing = direction(motion.heading),
          .speed = motion.speed,
          .side = ahead.empty() ? Side::counterclockwise : ahead.front().side,
          .enemy = enemy_of(context),
          .stunned = context.self.rammed && context.field->rules == Rules::classic};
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
  if (plan_->escapes != is_chased(context, plan_->settings.surfing) ||
      (plan_->escapes && context.tick >= plan_->start.tick + tuning.rammer_plan_ticks)) {
    return false;
  }
  const Pose& expected = ahead.front();
  return plan_->predictor == predictor(context, plan_->settings) &&
         distance(expected.position, context.position()) < 0.01 &&
         distance(expected.enemy, enemy_of(context)) <
             tuning.path_most_drift * distance(context.position(), enemy_of(context));
}

PathSearch ChampionSurfer::search_from_here(const MovementContext& context,
                                            const SearchSettings& settings) const {
  return {predictor(context, settings), *threats_, settings.surfing, pose_now(context),
          plan_ && !plan_->escapes ? planned(context.tick) : std::span<const Pose>{}};
}

/// Any new search is likely to differ from an old plan, and the edit would get the credit. So it
/// searches from here with the old settings and with the new, and keeps the plan if they agree.
void ChampionSurfer::follow_edit(const MovementContext& context) {
  const SearchSettings settings = settings_of(context);
  const bool plan_edited = plan_ && plan_->settings != settings;
  const std::vector<Pose> unedited = plan_edited && plan_holds(context)
                                         ? plan_from_here(context, plan_->settings).poses
                                         : std::vector<Pose>{};
  if (threats_->settings() != settings.surfing) {
    threats_.change().follow_edit(*context.field, settings.surfing);
  }
  if (unedited.empty()) {
    return;
  }
  PlannedPath plan = *plan_;
  plan.settings = settings;
  plan.predictor = predictor(context, settings);
  const std::span<const Pose> ahead = planned(context.tick - 1);
  const bool holds = same_course(unedited, plan_from_here(context, settings).poses) &&
                     same_course(ahead, played_again(plan.predictor, ahead, plan.escapes));
  plan.revision = holds ? threats_->revision() : PlannedPath::outdated;
  plan_ = std::make_shared<const PlannedPath>(std::move(plan));
}

EscapeSearch ChampionSurfer::escape_from_here(const MovementContext& context,
                                              const SearchSettings& settings) const {
  return {*context.field, predictor(context, settings), *threats_, pose_now(context),
          plan_ && plan_->escapes ? planned(context.tick) : std::span<const Pose>{}};
}

ChampionSurfer::PlannedPath ChampionSurfer::plan_of(std::vector<Pose> poses, int paths_weighed,
                                                    const MovementContext& context,
                                                    const SearchSettings& settings) const {
  return {.start = pose_now(context),
          .poses = std::move(poses),
          .predictor = predictor(context, settings),
          .settings = settings,
          .revision = threats_->revision(),
          .paths_weighed = paths_weighed,
          .escapes = is_chased(context, settings.surfing)};
}

ChampionSurfer::PlannedPath ChampionSurfer::plan_from_here(const MovementContext& context,
                                                           const SearchSettings& settings) const {
  if (!is_chased(context, settings.surfing)) {
    const PathSearch search = search_from_here(context, settings);
    return plan_of(search.best_poses(), search.paths_weighed(), context, settings);
  }
  EscapeSearch search = escape_from_here(context, settings);
  search.improve();
  return plan_of(search.best().poses(), static_cast<int>(tuning.rammer_tries) + 1, context,
                 settings);
}

std::vector<ShotInAir> ChampionSurfer::shots_in_air() const {
  std::vector<ShotInAir> shots;
  for (const Threat& threat : threats_->in_air()) {
    const OwnSighting& target = threat.target;
    if (!threat.foreseen) {
      shots.push_back({{threat.aim.wave.origin, threat.aim.wave.fire_tick, threat.power},
                       {target.position, bearing({}, target.course), target.speed}});
    }
  }
  return shots;
}

Intent ChampionSurfer::decide(const MovementContext& context) {
  follow_edit(context);
  if (!plan_holds(context)) {
    plan_ = std::make_shared<const PlannedPath>(plan_from_here(context, settings_of(context)));
  }
  const Pose& next = planned(context.tick).front();
  Intent intent = hold_line(Purpose::surf, context.self.motion, next.drive.speed);
  intent.travel = intent.travel + next.drive.turn;
  intent.orbit = next.side;
  return intent;
}

std::shared_ptr<const WavesToShadow> ChampionSurfer::waves_to_shadow(
    const MovementContext& context) const {
  // The surfer learns of the shot two ticks from now, and keeps to its plan until then.
  const std::span<const Pose> ahead = planned(context.tick);
  if (ahead.size() < 2 || plan_->escapes || !context.movement->shadows) {
    return nullptr;
  }
  const PathSearch search(plan_->predictor, *threats_, plan_->settings.surfing, ahead[1],
                          ahead.subspan(2));
  return std::make_shared<const WavesToShadow>(search.waves_to_shadow());
}

}  // namespace tanklab
