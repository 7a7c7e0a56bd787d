#pragma once

#include <cstdint>
#include <optional>

#include "targeting/replay/flight.hpp"

namespace tanklab {

/// A bot on one tick of a recorded battle.
struct RecordedPose {
  Motion motion;
  Angle gun_heading;
  Angle radar_heading;
  double gun_heat = 0;
  double energy = 0;
  bool alive = true;
};

/// A shot as far as its record tells of it.
struct RecordedShot {
  enum class Outcome : std::uint8_t {
    unknown,
    hit,
    miss,
    bullet,  ///< It met another.
    open,    ///< It was still flying when the recording of its round ended.
  };

  int owner = 0;
  int fire_tick = 0;  ///< The tick on which its owner stood at the bullet's origin.
  std::optional<double> power;
  std::optional<double> heading;  ///< In the game's degrees.
  /// A classic record has no headings, and a short one not every power, but it has this.
  std::optional<Vec2> first_position;
  Outcome outcome = Outcome::unknown;
  int victim = -1;
  std::optional<int> end_tick;  ///< The first on which it no longer flies.
  int target = -1;              ///< No record says, so this is always worked out.
};

}  // namespace tanklab
