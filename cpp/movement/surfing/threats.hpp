#pragma once

#include "movement/surfing/danger_model.hpp"
#include "movement/surfing/enemy_gun.hpp"

namespace tanklab {

/// An enemy's wave that may carry a bullet.
struct Threat {
  EnemyAim aim;
  double power = 0;
  bool foreseen = false;  ///< From the heat of the enemy's gun: no drop has shown yet.
  SpanCollector crossed;  ///< What the surfer's body has covered of it so far.
  CopyOnWrite<Predictions> predictions;
  std::vector<Shadow> shadows;
  WaveDanger::Bins chances{};
  std::shared_ptr<const WaveDanger> danger;  ///< The chances, less the shadows.
};

/// All that the champion knows of the fire against it.
class Threats {
 public:
  void observe(const Battlefield& field, const Observation& seen, int enemy,
               const SurfingSettings& settings);

  /// For a new round, or a bot moved by hand. What it has learned stays.
  void lose_track();

  [[nodiscard]] std::span<const Threat> in_air() const { return threats_; }
  [[nodiscard]] const DangerModel& model() const { return model_; }
  [[nodiscard]] double enemy_power() const { return gun_.last_power(); }

  /// Units a tick at which the enemy has lately been driving at the surfer.
  [[nodiscard]] double enemy_approach() const { return approach_; }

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
    const SurfingSettings& settings;
  };

  void note_own_shot(const Tick& now);
  void end_own_bullet(const Tick& now, const BulletEvent& event);
  void find_bullet(const Tick& now, const BulletEvent& event);
  void note_enemy_shot(const Tick& now, const InferredShot& shot);
  void foresee_shot(const Tick& now, const Scan& enemy);
  void advance_waves(const Tick& now);

  Threat& add_threat(const Tick& now, const EnemyAim& aim, double power,
                     CopyOnWrite<Predictions> predictions);
  [[nodiscard]] CopyOnWrite<Predictions> read_predictions(const Tick& now, const EnemyAim& aim,
                                                          const OwnSighting& target) const;
  void apply_shadows(const Tick& now, Threat& threat);

  DangerModel model_;
  EnemyGun gun_;
  OwnTrack track_;
  std::optional<OwnState> last_self_;
  std::optional<Vec2> last_enemy_;  ///< If it was scanned on the tick before.
  std::vector<Threat> threats_;     ///< Oldest first, so one that is foreseen comes last.
  std::vector<Visit> visits_;
  std::vector<OwnBullet> own_bullets_;
  double approach_ = 0;
  int revision_ = 0;
};

}  // namespace tanklab
