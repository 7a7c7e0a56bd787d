#pragma once

#include "movement/circling.hpp"
#include "movement/copy_on_write.hpp"
#include "movement/surfing/enemy_waves.hpp"
#include "movement/surfing/report.hpp"

namespace tanklab {

/// Plays out going on, stopping and turning back against the next two waves, with the real physics
/// and the bot's own wall settings, and takes the least dangerous.
class TextbookSurfer {
 public:
  void observe(const MovementContext& context, const Observation& seen) {
    const auto shot = shots_.observe(*context.field, seen, context.radar->target());
    waves_.change().observe(*context.field, seen, shot, context.movement->flattener);
  }

  /// There must be an enemy; likewise for `explain`.
  [[nodiscard]] Intent decide(const MovementContext& context);
  [[nodiscard]] DodgeReport explain(const MovementContext& context) const;

  void start_afresh() {
    shots_ = {};
    waves_.change().lose_track();
    circling_ = {};
  }

 private:
  ShotDetector shots_;
  CopyOnWrite<EnemyWaves> waves_;
  Circling circling_;
};

}  // namespace tanklab
