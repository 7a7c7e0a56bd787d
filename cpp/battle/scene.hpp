#pragma once

#include "movement/settings.hpp"
#include "physics/world.hpp"
#include "radar/settings.hpp"
#include "targeting/gunner.hpp"

// A scene as the core needs it: already checked, with every setting resolved.
namespace tanklab {

/// The core needs to know nothing of a robot, but that there is one.
struct RobotSettings {};

struct BotSettings {
  std::optional<Start> start;  ///< Absent: placed by the seed, anew each round.
  bool ghost{};
  MovementSettings movement;
  WallSettings walls;
  GunSettings gun;
  RadarSettings radar;
  double energy{};                     ///< At the start of each round.
  std::optional<RobotSettings> robot;  ///< It replaces the movement, walls, gun and radar.
};

enum class Mode : std::uint8_t { practice, battle };

struct ArenaSize {
  double width{};
  double height{};

  [[nodiscard]] Rect rect() const { return {{}, {width, height}}; }
};

struct Scene {
  Rules rules{};
  Mode mode{};
  std::uint32_t seed{};
  ArenaSize arena;
  std::vector<BotSettings> bots;
  double gun_cooling_rate{};
  int inactivity_time = default_inactivity_time;
};

}  // namespace tanklab
