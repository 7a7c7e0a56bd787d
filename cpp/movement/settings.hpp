#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "geometry/vec2.hpp"
#include "movement/surfing/settings.hpp"

// The scene's schema holds each setting's range, default and help.
namespace tanklab {

enum class Arrival : std::uint8_t { stop, flow };

struct MovementSettings : SurfingSettings {
  std::string type;  ///< The name of one of the styles.
  std::vector<Vec2> waypoints;
  Arrival arrival{};
  bool reverse{};
  double max_speed{};
  double distance{};         ///< Units from the enemy.
  double reversal_chance{};  ///< On each tick. A reversal costs about six ticks of travel.
  double stride{};           ///< Units.
  double turn_rate{};        ///< Degrees a tick, counter-clockwise.
  double wall_push{};        ///< As a share of an enemy's.
};

enum class Avoidance : std::uint8_t { none, clamp, reroll, project };
enum class SmoothingMethod : std::uint8_t { none, stepwise, exact };
enum class SmoothingDirection : std::uint8_t {
  counterclockwise,
  clockwise,
  nearest,
  orbit,
  away_from_enemy
};

struct WallSettings {
  double margin{};
  Avoidance avoidance{};
  SmoothingMethod smoothing{};
  double lookahead{};
  double step{};  ///< Degrees.
  SmoothingDirection direction{};
  bool guard{};
};

/// A reader's hand on a bot, which overrides its movement.
struct ManualControl {
  enum class Mode : std::uint8_t { off, towards, keys };

  Mode mode = Mode::off;
  Vec2 point;
  double throttle = 0;  ///< -1 to 1; likewise the turn, which is positive to the left.
  double turn = 0;
};

}  // namespace tanklab
