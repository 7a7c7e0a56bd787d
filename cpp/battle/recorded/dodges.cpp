#include "battle/recorded/dodges.hpp"

#include "waves/crossing.hpp"

namespace tanklab {
namespace {

/// The first tick of the unbroken stretch of a round that holds this one, but none before `least`.
int stretch_start(const RecordedBattle& battle, int tick, int least) {
  while (tick > least && battle.follows_on(tick)) {
    --tick;
  }
  return tick;
}

/// A gun aims on the tick before it fires. A bot at rest counts as going the way that it last went.
Wave wave_of(const RecordedBattle& battle, const RecordedShot& shot, int bot) {
  const Vec2 origin = battle.pose(shot.fire_tick, shot.owner).motion.position;
  const int aimed = stretch_start(battle, shot.fire_tick, shot.fire_tick - 1);
  const Vec2 to_bot = battle.pose(aimed, bot).motion.position - origin;
  int moved = aimed;
  while (battle.pose(moved, bot).motion.speed == 0 && battle.follows_on(moved)) {
    --moved;
  }
  const Motion& going = battle.pose(moved, bot).motion;
  const double lateral = cross(to_bot, project({}, going.heading, going.speed));
  return {shot.fire_tick, origin, bullet_speed(shot.power.value_or(0)), to_bot,
          lateral < 0 ? -1 : 1};
}

std::optional<Crossing> crossing_of(const RecordedBattle& battle, const Wave& wave, int bot) {
  return cross_path(wave, battle.field(), [&](int tick) -> std::optional<Vec2> {
    // A bot is still where it died on the tick of its death.
    const bool seen =
        tick == wave.fire_tick || (battle.follows_on(tick) && battle.pose(tick - 1, bot).alive);
    return seen ? std::optional(battle.pose(tick, bot).motion.position) : std::nullopt;
  });
}

EnemyWaveReport report_recorded_wave(const Wave& wave, int tick) {
  const Angle widest = max_escape_angle(wave.speed);
  const Angle onward = widest * wave.lateral_direction;
  return {.fire_tick = wave.fire_tick,
          .origin = wave.origin,
          .radius = wave.radius(tick),
          .speed = wave.speed,
          .power = power_of_speed(wave.speed),
          .bearing = wave.enemy_bearing(),
          .onward = onward,
          .arc = arc_between(wave.enemy_bearing(), onward, -widest, widest)};
}

}  // namespace

DodgeReport recorded_dodge(const RecordedBattle& battle, int tick, int bot, int enemy) {
  const Vec2 position = battle.pose(tick, bot).motion.position;
  const int first = stretch_start(battle, tick, tick - RecordedBattle::longest_flight);
  DodgeReport report{.enemy = enemy, .weighed_at = tick};
  int last_crossing = tick;
  for (const RecordedShot& shot : battle.shots_fired(first, tick - 1)) {
    if (shot.owner != enemy || shot.target != bot) {
      continue;
    }
    const Wave wave = wave_of(battle, shot, bot);
    if (wave.has_passed(position, tick)) {
      continue;
    }
    EnemyWaveReport& shown = report.waves.emplace_back(report_recorded_wave(wave, tick));
    shown.chance = shot.victim == bot ? 1 : 0;
    if (const std::optional<Crossing> crossing = crossing_of(battle, wave, bot)) {
      const auto [low, high] = crossing->span;
      shown.crossing = arc_between(shown.bearing, shown.onward, low, high);
      last_crossing = std::max(last_crossing, crossing->tick);
    }
  }

  PathReport path{.taken = true};
  for (int later = tick + 1; later <= last_crossing; ++later) {
    path.points.push_back(battle.pose(later, bot).motion.position);
  }
  report.paths.push_back(std::move(path));
  time_waves(report, position, tick);
  return report;
}

}  // namespace tanklab
