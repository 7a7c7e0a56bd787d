#pragma once

#include <span>

#include "geometry/random.hpp"
#include "movement/steering.hpp"

// The styles that drive to points: GoTo's waypoints, random destinations, and the patterns that
// are made of points.
namespace tanklab {

/// How far a bot has got along its points.
struct Progress {
  int index = 0;
  /// Where the bot was when it took this point. `project` draws its line from here: from the
  /// moving bot, the point would slide along the edge and never be reached.
  std::optional<Vec2> departure;
  std::optional<Vec2> drawn;     ///< The random destination, before avoidance.
  std::optional<Motion> anchor;  ///< Where a pattern began.
};

[[nodiscard]] Intent follow_waypoints(const MovementContext& context, Progress& progress);
[[nodiscard]] Intent roam(const MovementContext& context, Progress& progress, Random& random);
[[nodiscard]] Intent follow_perimeter(const MovementContext& context, Progress& progress);
[[nodiscard]] Intent oscillate(const MovementContext& context, Progress& progress);

/// Brakes onto a point that a reader holds.
[[nodiscard]] Intent follow_hand(const MovementContext& context, Vec2 point);

/// Where avoidance puts each waypoint. `project` reaches each from the one before.
[[nodiscard]] std::vector<Vec2> safe_waypoints(const MovementContext& context,
                                               const Progress& progress);

}  // namespace tanklab
