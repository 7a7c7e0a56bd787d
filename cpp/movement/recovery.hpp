#pragma once

#include "movement/steering.hpp"
#include "movement/stuck_detector.hpp"

namespace tanklab {

/// Takes over from any movement style while the bot is stuck: it backs off from another bot, and
/// drives to open floor from anywhere else.
class Recovery {
 public:
  void observe(const Motion& motion) { stuck_.observe(motion); }

  /// Takes over if it must, and then says why.
  std::optional<Interruption> start_if_needed(const MovementContext& context, Random& random);

  [[nodiscard]] bool drives(int tick) const { return tick < until_; }
  [[nodiscard]] Intent intent(const MovementContext& context) const;

  /// Call with each decision, whoever made it.
  void note(const MovementContext& context, const Intent& intent, const Drive& ordered);

 private:
  Interruption back_off(const MovementContext& context, Random& random);

  StuckDetector stuck_;
  double speed_ordered_ = 0;
  int until_ = 0;                   ///< The tick at which the style drives again.
  Drive arc_;                       ///< Of backing off.
  std::optional<Vec2> open_floor_;  ///< Where a pinned bot is going instead.
};

}  // namespace tanklab
