#include "movement/surfing/champion.hpp"

namespace tanklab {
namespace {

/// The most paths that a reader is shown.
constexpr int most_paths_shown = 8;

Dodge dodge_of(Move move, const Pose& start) {
  if (move == Move::stop) {
    return Dodge::stop;
  }
  const double lateral = cross(start.position - start.enemy, start.facing) * start.speed;
  const Side going = lateral == 0 ? start.side : side_of(lateral);
  return static_cast<Side>(move) == going ? Dodge::go_on : Dodge::turn_back;
}

PathReport report_path(const PathSearch& search, const Pose& start, int depth, int branch) {
  const std::vector<Pose> poses = search.poses(depth, branch);
  PathReport path{.dodge = dodge_of(poses.front().move, start),
                  .cost = search.waves()[depth].branches[branch].cost};
  for (const Pose& pose : poses) {
    path.points.push_back(pose.position);
  }
  for (; depth >= 0; --depth) {
    const Branch& leg = search.waves()[depth].branches[branch];
    path.chance += (1 - path.chance) * leg.chance;
    branch = leg.parent;
  }
  return path;
}

EnemyWaveReport report_wave(const Threat& threat, const MovementContext& context,
                            std::span<const Pose> planned) {
  const Wave& wave = threat.aim.wave;
  const Angle onward = threat.aim.widest * wave.lateral_direction;
  const auto arc_of = [&](const HitSpan& span) {
    return arc_between(wave.enemy_bearing(), onward, span.low, span.high);
  };
  const Angle edge = threat.aim.widest * WaveDanger::reach;
  EnemyWaveReport report{
      .fire_tick = wave.fire_tick,
      .origin = wave.origin,
      .radius = std::max(wave.radius(context.tick), 0.0),
      .speed = wave.speed,
      .power = threat.power,
      .foreseen = threat.foreseen,
      .ticks_away =
          (distance(wave.origin, context.position()) - wave.radius(context.tick)) / wave.speed,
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

  SpanCollector crossed = threat.crossed;
  for (const Pose& pose : planned) {
    crossed.add(pose.position, pose.tick);
  }
  if (const std::optional<HitSpan> span = crossed.span()) {
    report.crossing = arc_of(*span);
    report.chance = threat.danger->within(*span);
  }
  return report;
}

}  // namespace

/// The best path to each place that differs from those of the better ones, the best of all first.
std::vector<PathReport> ChampionSurfer::report_paths(const PathSearch& search, const Pose& start) {
  const int depth = static_cast<int>(search.waves().size()) - 1;
  std::vector<PathReport> paths;
  for (const int branch : cheapest_unlike(search.waves().back(), most_paths_shown)) {
    paths.push_back(report_path(search, start, depth, branch));
  }
  paths.front().taken = true;
  return paths;
}

DodgeReport ChampionSurfer::explain(const MovementContext& context) {
  keep_planned(context);
  DodgeReport report{.weighed_at = plan_->start.tick,
                     .paths_weighed = plan_->paths_weighed,
                     .chased = is_chased(context),
                     .flattening = threats_->model().flattening(*context.movement),
                     .paths = plan_->shown};
  for (const Threat& threat : threats_->in_air()) {
    report.waves.push_back(report_wave(threat, context, planned(context.tick)));
  }
  return report;
}

}  // namespace tanklab
