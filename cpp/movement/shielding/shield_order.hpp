#pragma once

#include "movement/shielding/interception.hpp"
#include "physics/motion.hpp"

namespace tanklab {

/// What a bullet shield asks of the tracks and the gun on one tick.
struct ShieldOrder {
  int tick = 0;
  Drive drive;
  int ticks_of_driving = 0;       ///< Before it brakes.
  std::optional<Angle> gun_turn;  ///< Absent while the bot's own gun may fire.
  double fire_power = 0;

  /// For that tick or a later one, if there is no news.
  [[nodiscard]] Drive drive_on(int later) const {
    return {later < tick + ticks_of_driving ? drive.speed : 0,
            later == tick ? drive.turn : Angle{}};
  }
};

}  // namespace tanklab
