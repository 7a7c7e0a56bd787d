#pragma once

#include "movement/route.hpp"

namespace tanklab {

/// What a script asks of the tracks for one tick. Smoothing and the guard still follow it.
struct ScriptOrder {
  std::optional<Vec2> destination;  ///< GoTo brakes onto this, in place of a heading and a speed.
  Angle heading;
  double speed = 0;  ///< Negative for the opposite way.
};

/// Follows a user's code, which runs outside the core. With no order, the bot brakes.
struct Script {
  static constexpr std::string_view name = "script";

  std::optional<ScriptOrder> order;

  Intent decide(const MovementContext& context, Random& /*random*/) const {
    if (!order) {
      return hold_line(Purpose::script, context.self.motion);
    }
    if (order->destination) {
      return stop_at(context, *order->destination, Purpose::script);
    }
    return {.purpose = Purpose::script,
            .travel = travel_of({{}, order->heading, order->speed}).shortest(),
            .speed = std::min(std::abs(order->speed), context.movement->max_speed),
            .reverse = context.movement->reverse,
            .smooth = order->speed != 0};
  }

  /// The order stands, since a script does not run again for a bot that is moved by hand.
  void start_afresh() {}
};

}  // namespace tanklab
