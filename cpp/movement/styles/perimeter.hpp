#pragma once

#include "movement/route.hpp"

namespace tanklab {

/// Drives from corner to corner of the safe rectangle, clockwise, and turns on the spot.
class Perimeter {
 public:
  static constexpr std::string_view name = "perimeter";

  Intent decide(const MovementContext& context, Random& /*random*/) {
    const auto [low, high] = context.safe();
    const std::array<Vec2, 4> corners{{low, {low.x, high.y}, high, {high.x, low.y}}};
    if (!progress_) {
      const auto away = [&](Vec2 corner) { return distance(context.position(), corner); };
      progress_ = {static_cast<int>(std::ranges::min_element(corners, {}, away) - corners.begin())};
    }
    Intent intent = follow({corners, Arrival::stop, true, false}, context, *progress_);
    intent.pivot = true;
    return intent;
  }

  void interrupt(Interruption cause) {
    if (cause == Interruption::manual_control) {
      progress_.reset();
    } else if (cause != Interruption::collision && progress_) {
      // This corner may be out of reach.
      ++progress_->index;
    }
  }

 private:
  std::optional<RouteProgress> progress_;
};

}  // namespace tanklab
