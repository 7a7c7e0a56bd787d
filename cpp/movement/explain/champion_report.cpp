#include <tuple>

#include "movement/surfing/champion.hpp"

namespace tanklab {
namespace {

/// The most paths that a reader is shown.
constexpr int most_paths_shown = 8;

/// The branch across each wave, of the path that ends in that one.
std::vector<const Branch*> legs_of(const PathSearch& search, int branch) {
  std::vector<const Branch*> legs(search.waves().size());
  for (std::size_t depth = legs.size(); depth-- > 0; branch = legs[depth]->parent) {
    legs[depth] = &search.waves()[depth].branches[branch];
  }
  return legs;
}

PathReport describe_poses(std::span<const Pose> poses, double speed_now) {
  std::vector<PathTick> ticks;
  for (const Pose& pose : poses) {
    ticks.push_back({pose.position, pose.speed});
  }
  return describe_path(speed_now, ticks);
}

/// `poses` are those of that branch.
PathReport report_path(const PathSearch& search, int branch, std::span<const Pose> poses,
                       double speed_now) {
  PathReport path = describe_poses(poses, speed_now);
  for (const Branch* leg : legs_of(search, branch)) {
    path.chance += (1 - path.chance) * leg->chance;
    path.cost = leg->cost;
  }
  return path;
}

/// What the path of those legs covers of the wave. Nothing if it is too near or too far to dodge.
std::optional<HitSpan> span_crossed(const Threat& threat, const PathSearch& search,
                                    std::span<const Branch* const> legs) {
  const auto found = std::ranges::find(search.waves(), &threat, &WaveOptions::threat);
  return found == search.waves().end() ? std::nullopt : legs[found - search.waves().begin()]->span;
}

EnemyWaveReport report_wave(const Threat& threat, const MovementContext& context,
                            const std::optional<HitSpan>& crossed) {
  const Wave& wave = threat.aim.wave;
  const Angle onward = threat.aim.widest * wave.lateral_direction;
  const auto arc_of = [&](const HitSpan& span) {
    return arc_between(wave.enemy_bearing(), onward, span.low, span.high);
  };
  const Angle edge = threat.aim.widest * WaveDanger::reach;
  EnemyWaveReport report{.fire_tick = wave.fire_tick,
                         .origin = wave.origin,
                         .radius = std::max(wave.radius(context.tick), 0.0),
                         .speed = wave.speed,
                         .power = threat.power,
                         .foreseen = threat.foreseen,
                         .bearing = wave.enemy_bearing(),
                         .onward = onward,
                         .arc = arc_of({-edge, edge})};

  constexpr int slices = 2 * WaveDanger::bins;
  for (int slice = 0; slice < slices; ++slice) {
    const Angle low = edge * (2.0 * slice / slices - 1);
    report.danger.push_back(threat.danger->within({low, low + edge * (2.0 / slices)}));
  }
  if (wave.lateral_direction < 0) {
    std::ranges::reverse(report.danger);
  }
  for (const Shadow& shadow : threat.shadows) {
    if (context.movement->shadows && shadow.span.high > -edge && shadow.span.low < edge) {
      report.shadows.push_back({arc_of(shadow.span), shadow.strength, shadow.bullet});
    }
  }

  if (crossed) {
    report.crossing = arc_of(*crossed);
    report.chance = threat.danger->within(*crossed);
  }
  return report;
}

}  // namespace

/// The trials differ too little from the plan to show, so its rivals each keep to one manoeuvre.
DodgeReport ChampionSurfer::explain_escape(const MovementContext& context) {
  std::ignore = decide(context);
  const EscapeSearch search = escape_from_here(context, plan_->settings);
  DodgeReport report{.weighed_at = plan_->start.tick,
                     .paths_weighed = plan_->paths_weighed,
                     .chased = true,
                     .flattening = threats_->model().flattening(*context.movement)};
  for (int manoeuvre = -1; manoeuvre < manoeuvre_count; ++manoeuvre) {
    const EscapePath path = manoeuvre < 0 ? search.best() : search.steady(manoeuvre);
    PathReport& shown =
        report.paths.emplace_back(describe_poses(path.poses(), context.self.motion.speed));
    shown.chance = path.chance;
    shown.cost = path.cost;
    shown.taken = manoeuvre < 0;
  }
  for (const Threat& threat : threats_->in_air()) {
    const std::optional<HitSpan> crossed = search.best().span_of(threat.aim.wave, threat.crossed);
    report.waves.push_back(report_wave(threat, context, crossed));
    report.waves.back().chance = crossed ? search.chance_within(*crossed, threat) : 0;
  }
  return report;
}

/// The paths that lost to an older plan began where the bot no longer is, so its rivals are found
/// again from here.
DodgeReport ChampionSurfer::explain(const MovementContext& context) {
  if (is_chased(context, *context.movement)) {
    return explain_escape(context);
  }
  follow_edit(context);
  const bool holds = plan_holds(context);
  const std::shared_ptr<const PlannedPath> earlier = plan_;  // The search reads its poses.
  const PathSearch search = holds ? PathSearch(plan_->predictor, *threats_, plan_->settings.surfing,
                                               planned(context.tick - 1).front(),
                                               planned(context.tick), PathSearch::Goal::rivals)
                                  : search_from_here(context, settings_of(context));
  if (!holds) {
    plan_ = std::make_shared<const PlannedPath>(
        plan_of(search.best_poses(), search.paths_weighed(), context, settings_of(context)));
  }
  DodgeReport report{.weighed_at = plan_->start.tick,
                     .paths_weighed = plan_->paths_weighed,
                     .flattening = threats_->model().flattening(*context.movement)};

  const WaveOptions& last = search.waves().back();
  const auto as_planned = std::ranges::find(
      last.branches, true, [](const Branch& branch) { return branch.leg.as_planned; });
  // With no wave to cross, the plan is not among the branches, and all are as safe as each other.
  const int taken = holds && as_planned != last.branches.end()
                        ? static_cast<int>(as_planned - last.branches.begin())
                        : search.best().back();
  const double speed = context.self.motion.speed;
  report.paths.push_back(report_path(search, taken, planned(context.tick), speed));
  report.paths.front().taken = true;
  const int depth = static_cast<int>(search.waves().size()) - 1;
  for (const int branch : cheapest_unlike(last, most_paths_shown)) {
    if (branch != taken) {
      report.paths.push_back(report_path(search, branch, search.poses(depth, branch), speed));
    }
  }

  const std::vector<const Branch*> legs = legs_of(search, taken);
  for (const Threat& threat : threats_->in_air()) {
    report.waves.push_back(report_wave(threat, context, span_crossed(threat, search, legs)));
  }
  return report;
}

}  // namespace tanklab
