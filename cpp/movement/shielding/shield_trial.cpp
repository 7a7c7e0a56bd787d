#include "movement/shielding/shield_trial.hpp"

#include "tuning/champion.hpp"

namespace tanklab {

ShieldTrial::ShieldTrial() : credit_(tuning.shield_first_credit) {}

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

/// Each way is judged by the points that the enemy scores for one of the bot's.
void ShieldTrial::start_round() {
  won_ = false;
  left_round_ = false;
  // A gun that has seen the surfer may never aim straight again.
  failed_rounds_ = credit_ > 0 ? 0 : failed_rounds_ + 1;
  if (stopped_ > tuning.shield_stops_to_retry * (missed_ + 1) &&
      failed_rounds_ <= tuning.shield_retries) {
    credit_ = std::max(credit_, tuning.shield_first_credit);
  }
  const double if_shielding = (shielding_.enemys - tuning.shield_points_forgiven) /
                              (shielding_.own + tuning.shield_first_points);
  const double if_surfing =
      (surfing_.enemys + tuning.shield_surfing_loss * tuning.shield_surfing_points) /
      (surfing_.own + tuning.shield_surfing_points);
  shields_ = credit_ > 0 && if_shielding < if_surfing;
}

void ShieldTrial::note_stopped() {
  ++stopped_;
  credit_ = std::min(credit_ + 1 / tuning.shield_stops_a_miss, tuning.shield_most_credit);
}

void ShieldTrial::note_missed() {
  ++missed_;
  --credit_;
}

void ShieldTrial::note_wide() {
  ++wide_;
  credit_ += tuning.shield_miss_forgiven;
}

void ShieldTrial::note_hit(bool explained) {
  ++hits_;
  credit_ += explained ? tuning.shield_miss_forgiven : -tuning.shield_miss_forgiven;
}

void ShieldTrial::leave_round() {
  left_round_ = true;
  credit_ -= tuning.shield_leaving_cost;
}

bool ShieldTrial::stays() const {
  return hits_ * tuning.shield_wide_a_hit <= wide_ || is_worth_a_hit();
}

bool ShieldTrial::has_proved_itself() const {
  return stopped_ > tuning.shield_proof * (missed_ + 1);
}

bool ShieldTrial::is_worth_a_hit() const {
  return has_proved_itself() && shielding_.enemys < tuning.shield_points_risked +
                                                        tuning.shield_share_risked * shielding_.own;
}

}  // namespace tanklab
