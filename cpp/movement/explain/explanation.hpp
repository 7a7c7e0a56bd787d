#pragma once

#include "movement/driver.hpp"

namespace tanklab {

/// A decision with all that it weighed: the answer to "why this heading?".
struct Steering : SteeringResult {
  std::vector<Probe> probes;
  std::vector<Wall> walls;  ///< The sides that ruled a probe out.
  double turning_radius = 0;
  Vec2 turning_centre;
  double braking_distance = 0;
  std::vector<Vec2> predicted_path;  ///< The coming ticks, if the enemy stood still.
  bool predicted_wall_hit = false;
};

/// Makes the bot's own decision again, taking notes. Nothing for a bot that stands still.
[[nodiscard]] std::optional<Steering> explain(const Driver& driver, const DriveDecision& decision,
                                              const MovementContext& context);

/// Nothing for a bot that does not surf, or has no enemy in sight.
[[nodiscard]] std::optional<DodgeReport> explain_dodge(const Driver& driver,
                                                       const DriveDecision& decision,
                                                       const MovementContext& context);

[[nodiscard]] bool has_a_field(const AnyStyle& style, const MovementContext& context);

/// Nothing for a style that has no field.
[[nodiscard]] std::optional<FieldView> view_field(const AnyStyle& any,
                                                  const MovementContext& context);

}  // namespace tanklab
