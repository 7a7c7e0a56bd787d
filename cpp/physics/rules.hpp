#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "geometry/angle.hpp"

// What the two games agree on.
namespace tanklab {

enum class Rules : std::uint8_t { classic, tank_royale };

/// Only sets of bits are sized by it, so that a duel pays nothing for it.
inline constexpr int max_bots = 40;
inline constexpr double half_bot = 18;
inline constexpr double top_speed = 8;
inline constexpr double radar_range = 1200;
inline constexpr double start_energy = 100;
inline constexpr double start_gun_heat = 3;
inline constexpr double default_gun_cooling_rate = 0.1;
inline constexpr int default_inactivity_time = 450;
inline constexpr double min_fire_power = 0.1;
inline constexpr double max_fire_power = 3;
inline constexpr double ram_damage = 0.6;
inline constexpr double max_gun_turn_degrees = 20;
inline constexpr double max_radar_turn_degrees = 45;

[[nodiscard]] constexpr double bullet_speed(double power) {
  return 20 - 3 * std::max(power, min_fire_power);
}

[[nodiscard]] constexpr double power_of_speed(double speed) {
  return std::clamp((20 - speed) / 3, min_fire_power, max_fire_power);
}

[[nodiscard]] constexpr double bullet_damage(double power) {
  return power > 1 ? 4 * power + 2 * (power - 1) : 4 * power;
}

/// What a hit gives back to the bot that fired.
[[nodiscard]] constexpr double hit_reward(double power) { return 3 * power; }
[[nodiscard]] constexpr double heat_of_shot(double power) { return 1 + power / 5; }

[[nodiscard]] inline double wall_damage(double speed) {
  return std::max(std::abs(speed) / 2 - 1, 0.0);
}

/// Whether a collision is this bot's doing. `bearing_offset` is the other's bearing less its
/// heading.
[[nodiscard]] inline bool drives_into(double speed, Angle bearing_offset) {
  const Angle off = bearing_offset.shortest().magnitude();
  return (speed > 0 && off < quarter_turn) || (speed < 0 && off > quarter_turn);
}

[[nodiscard]] inline double max_turn_degrees(double speed) { return 10 - 0.75 * std::abs(speed); }
[[nodiscard]] inline Angle max_turn(double speed) {
  return Angle::from_degrees(max_turn_degrees(speed));
}

[[nodiscard]] inline double turning_radius(double speed) {
  return std::abs(speed) / max_turn(speed).radians;
}

/// A heading as the game itself writes it, in degrees from 0 up to 360.
[[nodiscard]] inline double game_degrees(Rules rules, Angle heading) {
  const double degrees = rules == Rules::classic ? 90 - heading.degrees() : heading.degrees();
  return remainder_of(wrap(degrees, 360), 360);
}

[[nodiscard]] constexpr Angle from_game_degrees(Rules rules, double degrees) {
  return Angle::from_degrees(rules == Rules::classic ? 90 - degrees : degrees);
}

}  // namespace tanklab
