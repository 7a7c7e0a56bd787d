#pragma once

#include <utility>

#include "movement/circling.hpp"
#include "waves/shot_detector.hpp"

namespace tanklab {

/// Dashes round the enemy when its energy shows a shot, and is at rest whenever it aims.
class StopAndGo {
 public:
  static constexpr std::string_view name = "stop-and-go";

  void observe(const MovementContext& context, const Observation& seen) {
    const std::optional<InferredShot> shot =
        shots_.observe(*context.field, seen, context.radar->target());
    const double power = std::max(shot ? shot->power : 0, drop_while_unseen(context, seen));
    if (power > 0) {
      constexpr int ticks_to_brake_and_be_seen = 6;
      const int ticks_to_cool =
          static_cast<int>(heat_of_shot(power) / context.field->gun_cooling_rate);
      dash_until_ = seen.tick + std::max(ticks_to_cool - ticks_to_brake_and_be_seen, 1);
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
  /// A radar that looks away misses the tick of a shot, so any loss of a shot's size has to count.
  double drop_while_unseen(const MovementContext& context, const Observation& seen) {
    // A hit pays the enemy more than the shot cost, which would hide the drop.
    for (const BulletEvent& event : seen.bullet_events) {
      if (event.kind == BulletEvent::Kind::hit_by_enemy && event.enemy == last_seen_.bot) {
        last_seen_.energy += hit_reward(event.power);
      }
    }
    const Scan* scan = seen.scan_of(context.radar->target());
    if (scan == nullptr) {
      return 0;
    }
    const Contact before = std::exchange(last_seen_, {*scan, seen.tick});
    const double drop = before.energy - scan->energy;
    const bool looked_away = before.bot == scan->bot && before.tick < seen.tick - 1;
    return looked_away && drop <= max_fire_power + 1e-6 ? drop : 0;
  }

  Contact last_seen_;
  ShotDetector shots_;
  Circling circling_;
  int dash_until_ = 0;
};

}  // namespace tanklab
