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
                      .headings = headings_by_rule(enemy_motions_, target.position),
                      .loose = std::abs(target.speed) > least_driving_speed});
  }
  for (const BulletEvent& event : seen.bullet_events) {
    if (event.kind != BulletEvent::Kind::hit_enemy) {
      find_bullet(seen.tick, event, trial);
    }
  }
  for (ShieldWave& wave : waves_) {
    if (wave.answer && wave.answer->tick == seen.tick) {
      rules_.rule_out(wave.headings, wave.answered, wave.answer->leeway);
      // A hit shows exactly how the enemy aims, and moving would teach its gun something new.
      wave.loose = trial.missed() >= tuning.shield_hits_to_learn && wave.shot.power > tuning.shield_least_power_dodged;
      trial.note_missed();
    }
  }
  std::erase_if(waves_, [&](const ShieldWave& wave) {
    return bullet_speed(wave.shot.power) * (seen.tick - wave.shot.fire_tick) >
           distance(wave.shot.origin, seen.self.motion.position) + half_diagonal;
  });

  own_motions_ = {seen.self.motion, own_motions_[0]};
  if (scan != nullptr) {
    enemy_ = *scan;
    enemy_motions_ = {scan->motion, enemy_motions_[0], enemy_motions_[1]};
  }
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
    if (explained && found->answer && found->answer->tick < tick) {
      trial.note_explained();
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
