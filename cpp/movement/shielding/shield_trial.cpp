#include "movement/shielding/shield_trial.hpp"

#include "tuning/champion.hpp"

namespace tanklab {

ShieldTrial::ShieldTrial()
    : shielding_{tuning.shield_first_points, -tuning.shield_points_forgiven},
      surfing_{tuning.shield_surfing_points,
               tuning.shield_surfing_points * tuning.shield_surfing_loss},
      credit_(tuning.shield_first_credit) {}

void ShieldTrial::observe(const Observation& seen) {
  constexpr double points_for_outlasting = 60;
  constexpr double with_kill_bonus = 1.2;
  if (seen.round_tick == 0) {
    (shields_ ? shielding_ : surfing_).enemys += won_ ? 0 : points_for_outlasting;
    start_round();
  }
  Points& points = shields_ ? shielding_ : surfing_;
  for (const BulletEvent& event : seen.bullet_events) {
    if (event.kind == BulletEvent::Kind::hit_enemy) {
      points.own += with_kill_bonus * bullet_damage(event.power);
    } else if (event.kind == BulletEvent::Kind::hit_by_enemy) {
      points.enemys += bullet_damage(event.power);
    }
  }
  points.enemys += 2 * ram_damage * static_cast<double>(seen.collisions.size());
  if (!seen.deaths.empty()) {
    won_ = true;
    points.own += points_for_outlasting;
  }
}

void ShieldTrial::start_round() {
  won_ = false;
  left_round_ = false;
  if (stopped_ > tuning.shield_stops_a_miss * missed_) {
    credit_ = std::max(credit_, tuning.shield_round_credit);
  }
  shields_ = credit_ > 0 && shielding_.enemys / shielding_.own < surfing_.enemys / surfing_.own;
}

void ShieldTrial::note_stopped() {
  ++stopped_;
  credit_ = std::min(credit_ + 1 / tuning.shield_stops_a_miss, tuning.shield_most_credit);
}

void ShieldTrial::note_explained() { credit_ += tuning.shield_explained_credit; }

void ShieldTrial::note_missed() {
  ++missed_;
  --credit_;
}

}  // namespace tanklab
