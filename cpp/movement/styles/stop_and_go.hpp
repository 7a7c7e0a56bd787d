#pragma once

#include "movement/circling.hpp"
#include "waves/shot_detector.hpp"

namespace tanklab {

/// Dashes round the enemy when its energy shows a shot, and is at rest whenever it aims.
class StopAndGo {
 public:
  static constexpr std::string_view name = "stop-and-go";

  void observe(const MovementContext& context, const Observation& seen) {
    if (const auto shot = shots_.observe(*context.field, seen, context.radar->target())) {
      constexpr int ticks_to_brake_and_be_seen = 6;
      const int ticks_to_cool =
          static_cast<int>(heat_of_shot(shot->power) / default_gun_cooling_rate);
      dash_until_ = seen.tick + ticks_to_cool - ticks_to_brake_and_be_seen;
    }
  }

  Intent decide(const MovementContext& context, Random& /*random*/) {
    if (!context.enemy) {
      return hold_line(Purpose::waiting, context.self.motion);
    }
    Intent intent = circle_enemy(context, *context.enemy, circling_);
    if (context.tick >= dash_until_) {
      // It still squares up to the enemy, so that the dash is sideways from its first tick.
      intent.purpose = Purpose::waiting;
      intent.speed = 0;
    }
    return intent;
  }

 private:
  ShotDetector shots_;
  Circling circling_;
  int dash_until_ = 0;
};

}  // namespace tanklab
