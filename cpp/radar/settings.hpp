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
};

}  // namespace tanklab
