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
  if (shot) {
    shot->power = std::rint(shot->power * 1e6) / 1e6;
    last_ = *shot;
    // A Tank Royale gun does not cool on the tick that it fires.
    cool_tick_ = shot->fire_tick + ticks_to_cool(field, heat_of_shot(shot->power)) +
                 (field.rules == Rules::tank_royale ? 1 : 0);
  }
  return shot;
}

}  // namespace tanklab
