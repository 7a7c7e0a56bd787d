#pragma once

#include <array>
#include <span>
#include <vector>

#include "movement/explain/dodge_report.hpp"
#include "movement/surfing/shot_in_air.hpp"

namespace tanklab {

/// A bullet that may be anywhere on a circle.
struct EnemyWave {
  /// The surfer as the enemy saw it when aiming, each part scaled to about 0..1.
  using SurferFeatures = std::array<float, 5>;
  static constexpr int bins = 61;

  Vec2 origin;
  int fire_tick = 0;
  double speed = 0;
  Angle bearing;  ///< Of the surfer when the enemy aimed: GuessFactor 0.
  Angle onward;   ///< The signed turn from there to GuessFactor +1.
  Motion target;  ///< The surfer when the enemy aimed.
  SurferFeatures features{};
  std::array<float, bins + 1> danger_below{};  ///< Summed over GuessFactors from -1 up.

  [[nodiscard]] double radius_at(int tick) const { return speed * (tick - fire_tick); }
  [[nodiscard]] double guess_factor(Angle heading) const {
    return turn_between(bearing, heading) / onward;
  }

  [[nodiscard]] Arc arc(double low, double high) const {
    return arc_between(bearing, onward, onward.magnitude() * low, onward.magnitude() * high);
  }

  /// The estimated chance that the bullet is between two GuessFactors.
  [[nodiscard]] double danger(double low, double high) const;
};

/// The enemy's waves in the air, and where its bullets have turned out to be.
class EnemyWaves {
 public:
  void observe(const Battlefield& field, const Observation& seen,
               const std::optional<InferredShot>& shot);
  void lose_track() { waves_.clear(); }
  /// Starts from the waves that another surfer knew of.
  void take_over(const Battlefield& field, const Motion& surfer, std::span<const ShotInAir> shots);
  /// Works out the danger on each wave again, if that changes it.
  void switch_flattener(bool flattener);

  [[nodiscard]] std::span<const EnemyWave> in_air() const { return waves_; }
  [[nodiscard]] bool has_flattener() const { return flattener_; }
  [[nodiscard]] bool flattens() const;

 private:
  struct Sample {
    EnemyWave::SurferFeatures features;
    float guess_factor;
    bool bullet;  ///< A bullet was found there; otherwise it is where the surfer went.
  };

  /// `speed_before` is the surfer's, a tick before the enemy aimed.
  void launch(const Battlefield& field, const ShotInAir& fired, double speed_before);
  void learn_from(const BulletEvent& event, int tick);
  void remember(const Sample& sample);
  void estimate_danger(EnemyWave& wave) const;

  std::vector<EnemyWave> waves_;
  std::vector<Sample> samples_;   ///< Oldest first.
  std::array<Motion, 3> recent_;  ///< The surfer on the last three ticks, newest first.
  double recent_hit_rate_ = 0;
  bool flattener_ = true;
};

}  // namespace tanklab
