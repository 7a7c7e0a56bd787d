#pragma once

#include "movement/copy_on_write.hpp"
#include "movement/route.hpp"
#include "movement/surfing/surf.hpp"

namespace tanklab {

/// Wave surfing: infers the enemy's shots, learns where they go, and is somewhere else.
class Surf {
 public:
  static constexpr std::string_view name = "surf";

  void observe(const MovementContext& context, const Observation& seen) {
    const auto shot = shots_.observe(*context.field, seen, context.radar->target());
    waves_.change().observe(*context.field, seen, shot, context.movement->flattener);
  }

  Intent decide(const MovementContext& context, Random& random) {
    if (!context.enemy) {
      return search_.roam(context, random, Purpose::search);
    }
    return surf(context, *context.enemy, waves_->in_air(), circling_);
  }

  void interrupt(Interruption /*cause*/) { search_.give_up_destination(); }

  void start_afresh() {
    shots_ = {};
    waves_.change().lose_track();
    circling_ = {};
    search_ = {};
  }

 private:
  ShotDetector shots_;
  CopyOnWrite<EnemyWaves> waves_;
  Circling circling_;
  Roaming search_;
};

}  // namespace tanklab
