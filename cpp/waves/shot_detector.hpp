#pragma once

#include <optional>

#include "physics/observation.hpp"

namespace tanklab {

/// A shot that nobody saw, known only by what it cost.
struct InferredShot {
  Vec2 origin;
  int fire_tick = 0;
  double power = 0;
};

/// A drop in energy that may or may not hide a shot.
struct UnclearDrop {
  InferredShot whole;      ///< As if it were all one shot.
  double crash_speed = 0;  ///< The enemy's, before it hit a wall. 0 if it hit none.
};

/// Tells an enemy's shots from the other changes in its energy.
class ShotDetector {
 public:
  /// Call on every tick. It needs the enemy to have been scanned on the last tick too.
  std::optional<InferredShot> observe(const Battlefield& field, const Observation& seen, int enemy);

  /// On the tick last observed: a wall hit, or the loss of the enemy's last energy.
  [[nodiscard]] const std::optional<UnclearDrop>& unclear() const { return unclear_; }

 private:
  void notice_idling(const Observation& seen);

  std::optional<Scan> last_scan_;
  std::optional<UnclearDrop> unclear_;
  double own_energy_ = 0;
  double own_heat_ = 0;
  bool idling_ = false;  ///< The game drains every bot, because too little has happened.
};

}  // namespace tanklab
