#include "waves/shot_detector.hpp"

#include <utility>

namespace tanklab {
namespace {

constexpr double energy_rounding = 1e-6;
constexpr double idling_cost = 0.1;

/// The part of an enemy's loss in this tick that our own events account for.
double explained_loss(Rules rules, const Observation& seen, int enemy) {
  double loss = 0;
  for (const BulletEvent& event : seen.bullet_events) {
    if (event.enemy == enemy && event.kind == BulletEvent::Kind::hit_enemy) {
      loss += bullet_damage(event.power);
    } else if (event.enemy == enemy && event.kind == BulletEvent::Kind::hit_by_enemy) {
      loss -= hit_reward(event.power);
    }
  }
  // Classic charges for each bot at fault; Tank Royale once for the pair.
  const auto rams = static_cast<double>(std::ranges::count(seen.collisions, enemy));
  return loss + ram_damage * (rules == Rules::classic ? rams : std::min(rams, 1.0));
}

}  // namespace

/// It shows in our own energy, on a tick when nothing else has changed that.
void ShotDetector::notice_idling(const Observation& seen) {
  const OwnState& self = seen.self;
  const double loss = std::exchange(own_energy_, self.energy) - self.energy;
  const bool fired = self.gun_heat > std::exchange(own_heat_, self.gun_heat);
  if (!fired && !self.hit_wall && seen.bullet_events.empty() && seen.collisions.empty()) {
    idling_ = std::abs(loss - idling_cost) < energy_rounding;
  }
}

std::optional<InferredShot> ShotDetector::observe(const Battlefield& field, const Observation& seen,
                                                  int enemy) {
  const Scan* scan = seen.scan_of(enemy);
  const std::optional<Scan> before =
      std::exchange(last_scan_, scan == nullptr ? std::nullopt : std::optional(*scan));
  notice_idling(seen);
  unclear_.reset();
  if (scan == nullptr || !before || before->bot != enemy) {
    return std::nullopt;
  }
  const double drop = before->energy - scan->energy - explained_loss(field.rules, seen, enemy) -
                      (idling_ ? idling_cost : 0);
  const bool hit_wall = scan->motion.speed == 0 && std::abs(before->motion.speed) > 1 &&
                        field.arena.clearance(scan->motion.position) < half_bot + 1e-6;
  const InferredShot shot{before->motion.position, seen.tick - 1, drop};
  if (!hit_wall && drop >= min_fire_power - energy_rounding &&
      drop <= max_fire_power + energy_rounding) {
    return shot;
  }
  if (hit_wall || (scan->energy == 0 && drop > energy_rounding)) {
    unclear_ = {shot, hit_wall ? std::abs(before->motion.speed) : 0};
  }
  return std::nullopt;
}

}  // namespace tanklab
