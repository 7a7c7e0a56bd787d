#include "targeting/replay/log_replay.hpp"

#include <utility>

namespace tanklab {

LogReplay::LogReplay(const Rect& arena, GunSettings settings, int bots, int enemy)
    : arena_(arena),
      enemy_(enemy),
      settings_(std::move(settings)),
      gunner_({Rules::classic, arena, bots}) {
  // The log says what was fired, so the gun never has to save energy.
  seen_.self.energy = start_energy;
}

Angle LogReplay::aim_from(Vec2 position) const {
  const std::optional<Situation> now = gunner_.situation(seen_, {enemy_, position}, settings_);
  if (!now) {
    return bearing(position, arena_.centre());  // It has not seen the enemy in this round.
  }
  return aim(*now, log(), settings_).heading;
}

GunMoment LogReplay::moment(const LogRow& next) const {
  GunMoment now{gunner_, seen_, {enemy_, next.position}, settings_};
  if (next.fire_power > 0) {
    now.settings.fire_power = next.fire_power;
  }
  return now;
}

std::optional<Angle> LogReplay::play(const LogRow& row) {
  int ticks = std::clamp(row.tick - seen_.round_tick, 1, Tracker::longest_gap + 1);
  double heat = seen_.self.gun_heat - ticks * default_gun_cooling_rate;
  if (std::exchange(round_, row.round) != row.round) {
    gunner_.lose_track();
    ticks = 1;
    heat = start_gun_heat - row.tick * default_gun_cooling_rate;
  }

  std::optional<Angle> heading;
  if (row.fire_power > 0) {
    settings_.fire_power = row.fire_power;  // Virtual waves keep it until the next shot.
    heading = aim_from(row.position);
  }

  seen_.tick = row.battle_tick.value_or(seen_.tick + ticks);
  seen_.round_tick = row.tick;
  seen_.self.motion.position = row.position;
  seen_.self.gun_heading = heading.value_or(Angle{});
  seen_.self.gun_heat = heading ? heat_of_shot(row.fire_power) : std::max(heat, 0.0);
  seen_.scans.assign({{enemy_, row.enemy}});
  gunner_.observe(seen_, settings_);
  gunner_.commit(seen_, {.fire_power = row.fire_power, .target = enemy_}, settings_);
  return heading;
}

}  // namespace tanklab
