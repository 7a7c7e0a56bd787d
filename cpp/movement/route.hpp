#pragma once

#include <span>

#include "geometry/random.hpp"
#include "movement/steering.hpp"

// Driving to points, with wall avoidance: one point, a list of them, or random ones.
namespace tanklab {

/// Brakes onto one point, which may move from tick to tick.
[[nodiscard]] Intent stop_at(const MovementContext& context, Vec2 point, Purpose purpose);

/// Drives to within `slack` of a safe point, without braking for it.
[[nodiscard]] Intent pass_through(const MovementContext& context, Vec2 point, double slack,
                                  Purpose purpose);

struct Route {
  std::span<const Vec2> points;
  Arrival arrival;
  bool loops;
  bool reverse;
};

/// How far a bot has got along a route.
struct RouteProgress {
  int index = 0;
  /// Where the bot was when it took this point. `project` draws its line from here: from the
  /// moving bot, the point would slide along the edge and never be reached.
  std::optional<Vec2> departure;
};

[[nodiscard]] Intent follow(const Route& route, const MovementContext& context,
                            RouteProgress& progress);

/// Where avoidance puts each waypoint. `project` reaches each from the one before.
[[nodiscard]] std::vector<Vec2> safe_waypoints(const MovementContext& context,
                                               const RouteProgress& progress);

/// Flows through one random destination after another.
class Roaming {
 public:
  [[nodiscard]] Intent roam(const MovementContext& context, Random& random,
                            Purpose purpose = Purpose::destination);
  void give_up_destination() { drawn_.reset(); }

 private:
  std::optional<Vec2> drawn_;  ///< Before avoidance.
  Vec2 departure_;
};

}  // namespace tanklab
