#include "movement/surfing/enemy_gun.hpp"

namespace tanklab {
namespace {

/// Subtracts as the engines do, since their rounding can cost a tick.
int ticks_to_cool(const Battlefield& field, double heat) {
  int ticks = 0;
  for (; heat > 0; ++ticks) {
    heat -= field.gun_cooling_rate;
  }
  return ticks;
}

}  // namespace

std::optional<InferredShot> EnemyGun::observe(const Battlefield& field, const Observation& seen,
                                              int enemy) {
  tick_ = seen.tick;
  if (!watching_) {
    watching_ = true;
    cool_tick_ = seen.tick - seen.round_tick + ticks_to_cool(field, start_gun_heat);
  }
  std::optional<InferredShot> shot = shots_.observe(field, seen, enemy);
  if (const std::optional<UnclearDrop>& drop = shots_.unclear()) {
    shot = shot_within(*drop);
  }
  if (shot) {
    shot->power = std::rint(shot->power * 1e6) / 1e6;
    last_ = *shot;
    cool_tick_ = shot->fire_tick + ticks_between_shots(field);
  }
  return shot;
}

/// A crash costs by the speed that the enemy would have had, which no scan shows. It was most
/// likely speeding up, unless another speed leaves the power of its last shot.
std::optional<InferredShot> EnemyGun::shot_within(const UnclearDrop& drop) {
  constexpr double rounding = 1e-6;
  const auto cost = [&](double change) {
    return walls_hurt_ ? wall_damage(std::clamp(drop.crash_speed + change, 0.0, top_speed)) : 0;
  };
  InferredShot shot = drop.whole;
  const bool was_cool = shot.fire_tick >= cool_tick_;
  if (wall_damage(std::max(drop.crash_speed - 2, 0.0)) > 0 &&
      (shot.power < rounding || !was_cool)) {
    walls_hurt_ = shot.power >= rounding;
  }
  const double left = shot.power - last_.power;
  const bool as_before = std::abs(left - cost(-2)) < rounding ||
                         (drop.crash_speed < top_speed && left > cost(-2) && left < cost(1));
  shot.power = as_before ? last_.power : shot.power - cost(1);
  const bool fired = was_cool && shot.power > rounding && shot.power < max_fire_power + rounding;
  return fired ? std::optional(shot) : std::nullopt;
}

int EnemyGun::ticks_between_shots(const Battlefield& field) const {
  // A Tank Royale gun does not cool on the tick that it fires.
  return ticks_to_cool(field, heat_of_shot(last_.power)) +
         (field.rules == Rules::tank_royale ? 1 : 0);
}

}  // namespace tanklab
