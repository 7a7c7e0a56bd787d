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
      return hold_line(Purpose::arrived, context.self.motion);
    }
    const bool laps = movement.arrival == Arrival::flow && movement.waypoints.size() > 1;
    const Route route{movement.waypoints, laps ? Arrival::flow : Arrival::stop, laps,
                      movement.reverse};
    Intent intent = follow(route, context, progress_);
    intent.waypoint = progress_.index;
    stopped_ = intent.purpose == Purpose::arrived && context.self.motion.speed == 0;
    return intent;
  }

  void interrupt(Interruption cause) {
    if (cause == Interruption::manual_control) {
      progress_.departure.reset();
    }
  }

  /// A waypoint that a reader has just moved or added becomes the next.
  void follow_edit(const std::vector<Vec2>& before, const std::vector<Vec2>& after) {
    const auto changed = std::ranges::mismatch(before, after).in2;
    const int index = static_cast<int>(changed - after.begin());
    if (after.size() < before.size()) {
      progress_ = {progress_.index - (index < progress_.index ? 1 : 0)};
    } else if (changed != after.end()) {
      progress_ = {index};
    }
  }

  [[nodiscard]] const RouteProgress& progress() const { return progress_; }
  /// On the point that it was making for.
  [[nodiscard]] bool has_stopped() const { return stopped_; }

 private:
  RouteProgress progress_;
  bool stopped_ = false;
};

}  // namespace tanklab
