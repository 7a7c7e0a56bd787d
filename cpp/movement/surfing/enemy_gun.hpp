#pragma once

#include "tuning/champion.hpp"
#include "waves/shot_detector.hpp"

namespace tanklab {

/// The enemy's gun as the surfer works it out: its shots, and so its heat.
class EnemyGun {
 public:
  /// Call on every tick. Returns the shot of the tick before, if there was one.
  std::optional<InferredShot> observe(const Battlefield& field, const Observation& seen, int enemy);

  /// 0 if it can fire on seeing this tick, and less by each tick for which it has held its fire.
  [[nodiscard]] int ticks_until_cool() const { return cool_tick_ - tick_; }

  /// Ticks from the tick before this one to the nearest real shot, if there was none on it.
  [[nodiscard]] int virtuality() const {
    return std::max(1, std::min(tick_ - 1 - last_.fire_tick, ticks_until_cool() + 1));
  }

  /// From one shot of its last power to the next.
  [[nodiscard]] int ticks_between_shots(const Battlefield& field) const;

  [[nodiscard]] double last_power() const { return last_.power; }

  /// For a new round.
  void lose_track() {
    shots_ = {};
    watching_ = false;
  }

 private:
  [[nodiscard]] std::optional<InferredShot> shot_within(const UnclearDrop& drop);

  ShotDetector shots_;
  InferredShot last_{.power = tuning.wave_first_power};
  bool watching_ = false;
  bool walls_hurt_ = true;  ///< Classic spares the simplest kinds of robot.
  int tick_ = 0;
  int cool_tick_ = 0;
};

}  // namespace tanklab
