#pragma once

#include "tuning/champion.hpp"
#include "waves/shot_detector.hpp"
#include "waves/wave.hpp"

namespace tanklab {

/// How well one bot shoots, apart from the distance and the speed of its bullets.
struct Accuracy {
  // It starts as if a few shots had hit as often as random aim does.
  double hits = tuning.power_first_hits;
  double random_hits =
      tuning.power_first_hits;  ///< That its shots would have made, aimed at random within reach.

  void add_shot(double power, double range);
  [[nodiscard]] double hit_rate(double power, double range) const;
};

/// The duel so far, as far as one bot can tell.
class DuelStats {
 public:
  void observe(const Battlefield& field, const Observation& seen, int target);
  void add_own_shot(double power) { own.add_shot(power, range); }
  void lose_track() { shots_ = {}; }

  Accuracy own;
  Accuracy enemy;
  double enemy_power = tuning.wave_first_power;  ///< Of its last shot.
  double enemy_energy = start_energy;
  double range = tuning.power_first_range;
  double dealt = 0;  ///< Damage, over the whole battle; likewise the next.
  double taken = 0;
  int rounds = 0;  ///< That have begun.
  int wins = 0;

 private:
  ShotDetector shots_;
};

}  // namespace tanklab
