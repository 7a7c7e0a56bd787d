#pragma once

#include "movement/surfing/aim_rules.hpp"
#include "movement/surfing/danger_model.hpp"
#include "movement/surfing/enemy_course.hpp"
#include "movement/surfing/enemy_gun.hpp"
#include "movement/surfing/shot_in_air.hpp"

namespace tanklab {

/// An enemy's wave that may carry a bullet.
struct Threat {
  EnemyAim aim;
  OwnSighting target;  ///< The surfer when the enemy aimed.
  double power = 0;
  bool foreseen = false;  ///< From the heat of the enemy's gun: no drop has shown yet.
  SpanCollector crossed;  ///< What the surfer's body has covered of it so far.
  CopyOnWrite<Predictions> predictions;
  std::vector<Shadow> shadows;
  WaveDanger::Bins chances{};
  std::shared_ptr<const WaveDanger> danger;  ///< The chances, less the shadows.
  AimRules::Aims rule_aims{};                ///< Where each rule would have fired.
};

/// All that the champion knows of the fire against it.
class Threats {
 public:
  void observe(const Battlefield& field, const Observation& seen, int enemy,
               const SurfingSettings& settings);

  /// Shots at a bot that stands behind a shield say nothing of those at one that surfs.
  void pause_learning(bool paused) { learns_ = !paused; }

  /// For a new round. What it has learned stays.
  void lose_track();

  // What a reader has done on the tick that was last observed.
  /// Works out again whatever the changed settings bear on.
  void follow_edit(const Battlefield& field, const SurfingSettings& settings);
  void follow_placing(const Battlefield& field, const OwnState& self);
  /// Starts from the waves that another surfer knew of.
  void take_over(const Battlefield& field, int tick, const SurfingSettings& settings,
                 std::span<const ShotInAir> shots);

  [[nodiscard]] const SurfingSettings& settings() const { return settings_; }

  [[nodiscard]] std::span<const Threat> in_air() const { return threats_; }
  [[nodiscard]] const DangerModel& model() const { return model_; }
  [[nodiscard]] double enemy_power() const { return gun_.last_power(); }
  [[nodiscard]] const AimRules& aim_rules() const { return aim_rules_; }
  [[nodiscard]] const EnemyGun& enemy_gun() const { return gun_; }
  /// The first tick on which the enemy could fire a shot that is not among the waves.
  [[nodiscard]] int next_unforeseen_shot(const Battlefield& field) const;
  [[nodiscard]] const EnemyCourse& enemy_course() const { return enemy_course_; }

  /// Goes up whenever there is news that a plan should take in.
  [[nodiscard]] int revision() const { return revision_; }

 private:
  /// A wave that is followed only to note where the surfer goes.
  struct Visit {
    EnemyAim aim;
    bool real = false;
  };

  /// What one call of `observe` works from.
  struct Tick {
    const Battlefield& field;
    const Observation& seen;
  };

  void note_own_shot(const Tick& now);
  void end_own_bullet(const Tick& now, const BulletEvent& event);
  void find_bullet(const Tick& now, const BulletEvent& event);
  void note_enemy_shot(const Tick& now, const InferredShot& shot);
  void foresee_shot(const Battlefield& field);
  void advance_waves(const Tick& now);

  Threat& add_threat(const Battlefield& field, const EnemyAim& aim, const OwnSighting& target,
                     double power, CopyOnWrite<Predictions> predictions);
  [[nodiscard]] CopyOnWrite<Predictions> read_predictions(const Battlefield& field,
                                                          const EnemyAim& aim,
                                                          const OwnSighting& target) const;
  void apply_shadows(Threat& threat);

  SurfingSettings settings_;  ///< That the danger was worked out with.
  int tick_ = 0;
  DangerModel model_;
  AimRules aim_rules_;
  EnemyGun gun_;
  OwnTrack track_;
  std::optional<OwnState> last_self_;
  std::optional<Scan> last_enemy_;  ///< If it was scanned on the last tick observed.
  std::vector<Threat> threats_;     ///< Oldest first, so one that is foreseen comes last.
  std::vector<Visit> visits_;
  std::vector<OwnBullet> own_bullets_;
  EnemyCourse enemy_course_;
  int revision_ = 0;
  bool learns_ = true;
};

}  // namespace tanklab
