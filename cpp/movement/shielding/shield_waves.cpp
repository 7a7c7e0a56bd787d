#include "movement/shielding/shield_waves.hpp"

#include "tuning/champion.hpp"

namespace tanklab {

void ShieldWaves::observe(const Battlefield& field, const Observation& seen, int enemy,
                          ShieldTrial& trial) {
  const Scan* const scan = seen.scan_of(enemy);
  if (const std::optional<InferredShot> shot = gun_.observe(field, seen, enemy)) {
    usual_power_ += tuning.shield_power_rate * (shot->power - usual_power_);
    // The drop shows a tick after the shot, which was aimed a tick before that.
    const Motion& target = own_motions_[1];
    waves_.push_back({.shot = *shot,
                      .target = target,
                      .headings = still_headings(enemy_motions_, target.position),
                      .loose = std::abs(target.speed) > least_driving_speed});
  }
  for (const BulletEvent& event : seen.bullet_events) {
    if (event.kind != BulletEvent::Kind::hit_enemy) {
      find_bullet(seen.tick, event, trial);
    }
  }
  follow_waves(seen, trial);

  own_motions_ = {seen.self.motion, own_motions_[0]};
  if (scan != nullptr) {
    enemy_ = *scan;
    enemy_motions_ = {scan->motion, enemy_motions_[0], enemy_motions_[1]};
  }
}

void ShieldWaves::follow_waves(const Observation& seen, ShieldTrial& trial) {
  const auto has_passed = [&](const ShieldWave& wave) {
    return bullet_speed(wave.shot.power) * (seen.tick - wave.shot.fire_tick) >
           distance(wave.shot.origin, seen.self.motion.position) + half_diagonal;
  };
  for (ShieldWave& wave : waves_) {
    if (wave.answer && wave.answer->tick == seen.tick) {
      rules_.rule_out(wave.headings, wave.answered, wave.answer->leeway);
      trial.note_missed();
      wave.missed = true;
    }
    if (wave.missed && !trial.stays() && wave.shot.power > tuning.shield_least_power_dodged) {
      wave.loose = true;
    }
    if (wave.missed && !wave.loose && has_passed(wave)) {
      trial.note_wide();
    }
  }
  std::erase_if(waves_, has_passed);
}

void ShieldWaves::find_bullet(int tick, const BulletEvent& event, ShieldTrial& trial) {
  const auto found = std::ranges::find_if(waves_, [&](const ShieldWave& wave) {
    const double speed = bullet_speed(wave.shot.power);
    const double flown = speed * (tick - wave.shot.fire_tick);
    return std::abs(flown - distance(wave.shot.origin, event.position)) < 2.5 * speed;
  });
  if (found == waves_.end()) {
    return;
  }
  if (std::abs(found->target.speed) <= least_driving_speed) {
    const bool explained = rules_.confirm(found->headings, event.heading);
    if (found->missed && event.kind == BulletEvent::Kind::hit_by_enemy) {
      trial.note_hit(explained);
    }
  }
  if (found->answer && event.kind == BulletEvent::Kind::hit_bullet) {
    trial.note_stopped();
  }
  waves_.erase(found);
}

void ShieldWaves::lose_track() {
  gun_.lose_track();
  waves_.clear();
  enemy_.reset();
}

}  // namespace tanklab
