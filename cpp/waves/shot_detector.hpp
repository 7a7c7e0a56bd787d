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

/// Tells an enemy's shots from the other changes in its energy.
class ShotDetector {
 public:
  /// Call on every tick. It needs the enemy to have been scanned on the last tick too.
  std::optional<InferredShot> observe(const Battlefield& field, const Observation& seen, int enemy);

 private:
  void notice_idling(const Observation& seen);

  std::optional<Scan> last_scan_;
  double own_energy_ = 0;
  double own_heat_ = 0;
  bool idling_ = false;  ///< The game drains every bot, because too little has happened.
};

}  // namespace tanklab
