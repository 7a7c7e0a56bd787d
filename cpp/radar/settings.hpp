#pragma once

#include <cstdint>

// The scene's schema holds each setting's default and help.
namespace tanklab {

enum class RadarType : std::uint8_t { lock, spin, narrow, oldest };
enum class TargetChoice : std::uint8_t { nearest, weakest };

struct RadarSettings {
  RadarType type = RadarType::lock;
  TargetChoice target = TargetChoice::nearest;
  bool gun_heat_lock = false;  ///< A sweeping radar turns to its target just before each shot.
};

}  // namespace tanklab
