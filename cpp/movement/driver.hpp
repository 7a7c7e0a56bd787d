#pragma once

#include "movement/recovery.hpp"
#include "movement/styles/all.hpp"

namespace tanklab {

/// What deciding changes. `decide` works on a copy, so it can be made again after an edit.
struct Plan {
  Random random;
  AnyStyle style;
  Recovery recovery;
};

struct DriveDecision {
  std::optional<SteeringResult> steered;  ///< Absent for a bot that stands still.
  Plan plan;
  std::vector<Probe> probes;  ///< Those that smoothing tried.
};

[[nodiscard]] inline Drive drive_of(const std::optional<SteeringResult>& steered) {
  return steered ? steered->ordered : Drive{};
}

/// One bot's movement: its style, unless a reader steers or it has to free itself.
/// Each tick: `observe` once, `decide` any number of times, `commit` once.
class Driver {
 public:
  Driver(const MovementSettings& movement, Random random)
      : plan_{random, style_named(movement.type)} {}

  void observe(const MovementContext& context, const Observation& seen);
  [[nodiscard]] DriveDecision decide(const MovementContext& context) const;
  /// Makes that same decision for good, with no copy.
  std::optional<SteeringResult> commit(const MovementContext& context) {
    return follow(plan_, context, nullptr);
  }

  /// The same, for a decision that has been made already.
  void commit(const DriveDecision& decision) { plan_ = decision.plan; }

  /// For a new round. What a style has learned stays.
  void start_afresh();
  /// For a bot that a reader has moved by hand.
  void follow_placing(const MovementContext& context);

  void follow_edit(const MovementSettings& before, const MovementSettings& after);
  void take_control(const ManualControl& manual);
  void order(const std::optional<ScriptOrder>& order);

  [[nodiscard]] const AnyStyle& style() const { return plan_.style; }

 private:
  std::optional<SteeringResult> follow(Plan& plan, const MovementContext& context,
                                       std::vector<Probe>* tried) const;
  [[nodiscard]] std::optional<Intent> choose(const MovementContext& context, Plan& plan) const;

  Plan plan_;
  ManualControl manual_;
};

}  // namespace tanklab
