#pragma once

#include <cstdint>

#include "geometry/vec2.hpp"

// A robot is a program in classic Robocode's own API. It runs outside the core, and needs more than
// a built-in bot does. Angles are the game's: radians, clockwise from north.
namespace tanklab {

/// All that a robot has asked for, as it stands at the end of its turn.
struct RobotCommand {
  enum Flag : std::uint16_t {
    gun_for_body = 1,
    radar_for_gun = 2,
    radar_for_body = 4,
    rescan = 8,
    assisted = 16,  ///< It fired on seeing a scan, so the game may aim for it.
    advanced = 32,  ///< Only an AdvancedRobot is hurt by walls.
    droid = 64,     ///< It has more energy, and no radar.
    drained = 128,  ///< It has crashed, so it has no energy and can gain none.
    removed = 256,  ///< It could not start, and dies.
  };

  double distance_left = 0;
  double body_turn_left = 0;
  double gun_turn_left = 0;
  double radar_turn_left = 0;
  double max_speed = 0;
  double max_turn = 0;
  double fire_power = 0;  ///< 0 holds fire.
  double assisted_heading = 0;
  int flags = 0;

  [[nodiscard]] bool has(Flag flag) const { return (flags & flag) != 0; }
  bool operator==(const RobotCommand&) const = default;
};

/// Something that a robot is told of, with the numbers that held when it happened within the tick.
struct RobotEvent {
  enum class Kind : std::uint8_t {
    bullet_hit,
    hit_by_bullet,
    bullet_missed,
    bullet_hit_bullet,  ///< Its own bullet. The next event is the other one.
    other_bullet,
    hit_wall,
    rammed,
    was_rammed,
  };

  int bot = 0;  ///< Who is told.
  Kind kind = Kind::bullet_hit;
  int other = 0;
  double bearing = 0;  ///< From its own heading.
  double energy = 0;   ///< The other bot's.

  // The bullet, if there is one.
  int fire_tick = 0;
  Vec2 position;
  double heading = 0;
  double power = 0;
};

}  // namespace tanklab
