#pragma once

#include <cstdint>

// The scene's schema holds each setting's default and help.
namespace tanklab {

enum class RadarType : std::uint8_t { lock, spin, narrow, oldest };
enum class TargetChoice : std::uint8_t { nearest, weakest };

struct RadarSettings {
  RadarType type{};
  TargetChoice target{};
  bool gun_heat_lock{};  ///< A sweeping radar turns to its target just before each shot.
  /// Set by a bot that must see every enemy, and not by a scene: its lock waits for the last one.
  bool sweeps_in_melee{};
};

}  // namespace tanklab
