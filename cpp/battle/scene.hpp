#pragma once

#include "movement/settings.hpp"
#include "physics/world.hpp"
#include "radar/settings.hpp"
#include "targeting/gunner.hpp"

// A scene as the core needs it: already checked, with every setting resolved.
namespace tanklab {

struct BotSettings {
  std::optional<Start> start;  ///< Absent: placed by the seed, anew each round.
  bool ghost{};
  MovementSettings movement;
  WallSettings walls;
  GunSettings gun;
  RadarSettings radar;
  double energy{};  ///< At the start of each round.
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
};

}  // namespace tanklab
