#pragma once

#include <vector>

#include "movement/shielding/interception.hpp"
#include "movement/shielding/shield_trial.hpp"
#include "movement/shielding/still_aim.hpp"
#include "movement/surfing/enemy_gun.hpp"

namespace tanklab {

/// Slower than this, a bot has only stepped out of line to shoot.
inline constexpr double least_driving_speed = 0.95;

/// An enemy's shot, as the shield knows it.
struct ShieldWave {
  InferredShot shot;
  Motion target;  ///< The bot when the enemy aimed.
  StillHeadings headings;
  std::optional<Interception> answer;  ///< The shot that was fired at it.
  Angle answered;                      ///< The heading that the answer took it to have.
  bool missed = false;
  bool loose = false;  ///< No shot will stop it, so the bot keeps out of its way.

  [[nodiscard]] ExpectedBullet on(Angle heading) const {
    return {shot.fire_tick, shot.origin, direction(heading), bullet_speed(shot.power)};
  }
};

/// The enemy's shots in the air, and what the earlier ones have taught.
class ShieldWaves {
 public:
  void observe(const Battlefield& field, const Observation& seen, int enemy, ShieldTrial& trial);
  /// For a new round. What it has learned stays.
  void lose_track();

  /// Oldest first.
  [[nodiscard]] std::vector<ShieldWave>& in_air() { return waves_; }
  [[nodiscard]] const std::vector<ShieldWave>& in_air() const { return waves_; }
  [[nodiscard]] Angle heading_of(const ShieldWave& wave) const {
    return rules_.expected(wave.headings);
  }
  [[nodiscard]] const StillAim& rules() const { return rules_; }
  [[nodiscard]] const EnemyGun& gun() const { return gun_; }
  [[nodiscard]] double usual_power() const { return usual_power_; }
  /// As it was last scanned.
  [[nodiscard]] const std::optional<Scan>& enemy() const { return enemy_; }

 private:
  void find_bullet(int tick, const BulletEvent& event, ShieldTrial& trial);
  void follow_waves(const Observation& seen, ShieldTrial& trial);

  EnemyGun gun_;
  StillAim rules_;
  double usual_power_ = 2;
  std::vector<ShieldWave> waves_;
  std::optional<Scan> enemy_;
  // On the ticks before this one, newest first.
  std::array<Motion, 3> enemy_motions_;
  std::array<Motion, 2> own_motions_;
};

}  // namespace tanklab
