#pragma once

#include "movement/circling.hpp"
#include "movement/copy_on_write.hpp"
#include "movement/explain/dodge_report.hpp"
#include "movement/surfing/enemy_waves.hpp"

namespace tanklab {

/// A way round the enemy.
struct Way {
  Side side = Side::counterclockwise;
  bool stops = false;

  bool operator==(const Way&) const = default;
};

/// Plays out going on, stopping and turning back against the next two waves, with the real physics
/// and the bot's own wall settings, and takes the least dangerous. It thinks again every few ticks,
/// and whenever either wave is another.
class TextbookSurfer {
 public:
  void observe(const MovementContext& context, const Observation& seen) {
    const auto shot = shots_.observe(*context.field, seen, context.radar->target());
    waves_.change().switch_flattener(context.movement->flattener);
    waves_.change().observe(*context.field, seen, shot);
  }

  /// There must be an enemy; likewise for `explain`.
  [[nodiscard]] Intent decide(const MovementContext& context);
  [[nodiscard]] DodgeReport explain(const MovementContext& context);

  void start_afresh() {
    shots_ = {};
    waves_.change().lose_track();
    circling_ = {};
    plan_.reset();
  }

  void follow_placing(const MovementContext& /*context*/) { plan_.reset(); }

  [[nodiscard]] std::vector<ShotInAir> shots_in_air() const;
  void take_over(const MovementContext& context, std::span<const ShotInAir> shots) {
    waves_.change().take_over(*context.field, context.self.motion, shots);
  }

 private:
  struct PlannedWay {
    int tick = 0;
    std::array<int, 2> waves{};  ///< Their fire ticks, or -1.
    Way way;
  };

  [[nodiscard]] Side side() const { return circling_.side.value_or(Side::counterclockwise); }
  /// Nothing if there is no wave to dodge.
  [[nodiscard]] std::optional<Way> best_way(const MovementContext& context) const;
  /// The one that it has, if that still holds. `first` is the next wave to break.
  [[nodiscard]] PlannedWay plan(const MovementContext& context, const EnemyWave& first) const;
  void follow_edit(const MovementContext& context);

  ShotDetector shots_;
  CopyOnWrite<EnemyWaves> waves_;
  Circling circling_;
  std::optional<PlannedWay> plan_;
};

}  // namespace tanklab
