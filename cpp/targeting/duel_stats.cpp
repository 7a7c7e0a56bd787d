#include "targeting/duel_stats.hpp"

#include "tuning/champion.hpp"

namespace tanklab {
namespace {

double random_hit_chance(double power, double range) {
  const double widest = max_escape_angle(bullet_speed(power)).radians;
  return std::min(1.0, tuning.power_random_width * half_bot / (std::max(range, half_bot) * widest));
}

}  // namespace

void Accuracy::add_shot(double power, double range) {
  hits *= tuning.power_shots_kept;
  random_hits = random_hits * tuning.power_shots_kept + random_hit_chance(power, range);
}

double Accuracy::hit_rate(double power, double range) const {
  return std::min(tuning.power_best_hit_rate, random_hit_chance(power, range) * hits / random_hits);
}

void DuelStats::observe(const Battlefield& field, const Observation& seen, int target) {
  rounds += seen.round_tick == 1 ? 1 : 0;
  wins += static_cast<int>(seen.deaths.size());
  if (const Scan* scan = seen.scan_of(target)) {
    enemy_energy = scan->energy;
    range = distance(seen.self.motion.position, scan->motion.position);
  }
  if (const std::optional<InferredShot> shot = shots_.observe(field, seen, target)) {
    enemy_power = shot->power;
    enemy.add_shot(shot->power, range);
  }
  for (const BulletEvent& event : seen.bullet_events) {
    if (event.kind == BulletEvent::Kind::hit_enemy) {
      ++own.hits;
      dealt += bullet_damage(event.power);
    } else if (event.kind == BulletEvent::Kind::hit_by_enemy) {
      ++enemy.hits;
      taken += bullet_damage(event.power);
    }
  }
}

}  // namespace tanklab
