#include "targeting/replay/log_replay.hpp"

#include <utility>

namespace tanklab {

LogReplay::LogReplay(const Battlefield& field, GunSettings settings, int enemy)
    : arena_(field.arena), enemy_(enemy), settings_(std::move(settings)), gunner_(field) {
  // The log says what was fired, so the gun neither saves energy nor chooses its power.
  seen_.self.energy = start_energy;
  settings_.power = PowerChoice::fixed;
}

PlannedShot LogReplay::aim_from(Vec2 position) const {
  const GunContext context{enemy_, position};
  const std::optional<Situation> now = gunner_.situation(seen_, context, settings_);
  if (!now) {
    return {bearing(position, arena_.centre())};  // It has not seen the enemy in this round.
  }
  return gunner_.plan_shot(*now, seen_, context, settings_);
}

GunSnapshot LogReplay::moment(const LogRow& next) const {
  GunSnapshot now{gunner_, seen_, {enemy_, next.position}, settings_};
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
    const PlannedShot shot = aim_from(row.position);
    gunner_.plan(shot);
    heading = shot.heading;
  }

  seen_.tick = row.battle_tick.value_or(seen_.tick + ticks);
  seen_.round_tick = row.tick;
  seen_.self.motion.position = row.position;
  seen_.self.gun_heading = heading.value_or(Angle{});
  seen_.self.gun_heat = heading ? heat_of_shot(row.fire_power) : std::max(heat, 0.0);
  seen_.scans.assign({{enemy_, row.enemy}});
  gunner_.observe(seen_, enemy_, settings_);
  gunner_.commit(seen_, {.fire_power = row.fire_power, .target = enemy_}, settings_);
  return heading;
}

}  // namespace tanklab
