#pragma once

#include "geometry/random.hpp"
#include "movement/steering.hpp"
#include "movement/stuck_detector.hpp"

namespace tanklab {

/// Takes over from a movement style while the bot is caught on another.
class Recovery {
 public:
  void observe(const Motion& motion) { stuck_.observe(motion); }
  void note_order(const Drive& ordered) { speed_ordered_ = ordered.speed; }

  /// Starts to back off if it must, and then says why.
  std::optional<Interruption> start_if_needed(const MovementContext& context, Random& random);

  /// Empty while the style may drive.
  [[nodiscard]] std::optional<Intent> intent(const MovementContext& context) const;

 private:
  StuckDetector stuck_;
  double speed_ordered_ = 0;
  int until_ = 0;  ///< The tick at which it is clear of the bot that it ran into.
  double speed_ = 0;
  double turn_ = 1;  ///< A share of the fastest turn.
};

}  // namespace tanklab
