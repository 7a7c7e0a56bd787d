#pragma once

#include "movement/route.hpp"

namespace tanklab {

/// GoTo, through the scene's destinations in order.
class Waypoints {
 public:
  static constexpr std::string_view name = "goto";

  Intent decide(const MovementContext& context, Random& /*random*/) {
    const MovementSettings& movement = *context.movement;
    if (movement.waypoints.empty()) {
      Intent intent = hold_line(Purpose::arrived, context.self.motion);
      intent.told_to_stay = true;
      return intent;
    }
    const bool laps = movement.arrival == Arrival::flow && movement.waypoints.size() > 1;
    const Route route{movement.waypoints, laps ? Arrival::flow : Arrival::stop, laps,
                      movement.reverse};
    Intent intent = follow(route, context, progress_);
    intent.waypoint = progress_.index;
    const bool arrived = intent.purpose == Purpose::arrived;
    // A lap also settles when the walls have left its points no room, which nobody asked for.
    intent.told_to_stay = arrived && !laps;
    stopped_ = arrived && context.self.motion.speed == 0;
    return intent;
  }

  void interrupt(Interruption cause) {
    if (cause == Interruption::manual_control || cause == Interruption::pinned) {
      progress_.departure.reset();
    }
  }

  /// A waypoint that a reader has just moved or added becomes the next.
  void follow_edit(const std::vector<Vec2>& before, const std::vector<Vec2>& after) {
    const auto changed = std::ranges::mismatch(before, after).in2;
    const int index = static_cast<int>(changed - after.begin());
    stopped_ = stopped_ && before == after;
    if (after.size() < before.size()) {
      progress_ = {progress_.index - (index < progress_.index ? 1 : 0)};
    } else if (changed != after.end()) {
      progress_ = {index};
    }
  }

  [[nodiscard]] const RouteProgress& progress() const { return progress_; }

  /// Whether its last decision stopped on that waypoint, or went on from it. One decision can take
  /// several that are close together, from the one that it was making for.
  [[nodiscard]] bool has_taken(int waypoint, int was_making_for,
                               const MovementSettings& movement) const {
    const int count = static_cast<int>(movement.waypoints.size());
    if (waypoint < 0 || waypoint >= count) {
      return false;
    }
    const auto steps_to = [&](int index) {
      return (index - was_making_for % count + count) % count;
    };
    return steps_to(waypoint) < steps_to(progress_.index) ||
           (stopped_ && waypoint == progress_.index);
  }

 private:
  RouteProgress progress_;
  bool stopped_ = false;
};

}  // namespace tanklab
