#pragma once

#include "movement/route.hpp"

namespace tanklab {

/// Swings to and fro along the line that it started on.
class Oscillate {
 public:
  static constexpr std::string_view name = "oscillate";

  Intent decide(const MovementContext& context, Random& /*random*/) {
    const Motion start = start_.value_or(context.self.motion);
    start_ = start;
    const Rect safe = context.safe();
    const bool avoids = context.walls->avoidance != Avoidance::none;
    const Vec2 home = avoids ? safe.clamp(start.position) : start.position;
    const Vec2 swing = direction(start.heading) * context.movement->stride;
    // Facing a wall, the swing would shrink to nothing, so it goes backwards.
    const auto overshoot = [&](Vec2 end) { return distance(end, safe.clamp(end)); };
    const bool backwards = avoids && overshoot(home - swing) < overshoot(home + swing);
    const std::array ends{backwards ? home - swing : home + swing, home};
    return follow({ends, Arrival::stop, true, true}, context, progress_);
  }

  void interrupt(Interruption cause) {
    if (cause == Interruption::manual_control || cause == Interruption::pinned) {
      start_.reset();
      progress_.departure.reset();
    }
  }

 private:
  std::optional<Motion> start_;
  RouteProgress progress_;
};

}  // namespace tanklab
