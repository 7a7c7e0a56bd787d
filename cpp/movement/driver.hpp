#pragma once

#include "movement/circling.hpp"
#include "movement/route.hpp"
#include "movement/stuck_detector.hpp"
#include "movement/styles/script.hpp"
#include "movement/surfing/enemy_waves.hpp"

namespace tanklab {

/// What deciding changes. A decision works on a copy, so it can be made again after an edit.
struct Plan {
  Random random;
  Progress progress;
  Circling circling;
  double speed_ordered = 0;
  int back_off_until = 0;  ///< The tick at which it is clear of the bot that it ran into.
  double back_off_speed = 0;
  double back_off_turn = 1;  ///< A share of the fastest turn.
};

struct DriveDecision {
  std::optional<SteeringResult> steered;  ///< Absent for a bot that stands still.
  Plan plan;

  [[nodiscard]] Drive drive() const { return steered ? steered->ordered : Drive{}; }
};

/// One bot's movement. Each tick: `observe` once, `decide` any number of times, `commit` once.
class Driver {
 public:
  explicit Driver(Random random) : plan_{.random = random} {}

  void observe(const Battlefield& field, const Observation& seen, int target,
               const MovementSettings& movement);
  [[nodiscard]] DriveDecision decide(const MovementContext& context,
                                     std::vector<Probe>* tried = nullptr) const;
  void commit(const DriveDecision& decision) { plan_ = decision.plan; }

  /// For a new round, or a bot moved by hand. What a surfer has learned stays.
  void start_afresh();

  /// A waypoint that a reader has just moved or added becomes the next.
  void follow_edit(const MovementSettings& before, const MovementSettings& after);
  void take_control(const ManualControl& manual);
  void order(const std::optional<ScriptOrder>& course) { course_ = course; }

  [[nodiscard]] const Progress& progress() const { return plan_.progress; }

 private:
  [[nodiscard]] Intent choose(const MovementContext& context, Plan& plan) const;
  [[nodiscard]] Intent face_enemy(const MovementContext& context, Plan& plan) const;

  Plan plan_;
  ManualControl manual_;
  std::optional<ScriptOrder> course_;  ///< From a script.
  StuckDetector stuck_;
  ShotDetector shot_detector_;
  EnemyWaves enemy_waves_;
  int dash_until_ = 0;  ///< The tick at which stop-and-go brakes.
};

}  // namespace tanklab
