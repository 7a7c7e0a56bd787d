#pragma once

#include "targeting/log/numbered_log.hpp"
#include "targeting/situation.hpp"

namespace tanklab {

/// A situation, and where the enemy was when its wave broke.
struct WaveRecord {
  Situation situation;
  int break_tick = 0;
  Angle offset;

  bool operator==(const WaveRecord&) const = default;

  [[nodiscard]] double plain_guess_factor() const {
    return offset / max_escape_angle(bullet_speed(situation.power));
  }
};

using Records = NumberedLog<WaveRecord>;

/// The records that a gun may use: from `first` up to `end`.
struct Window {
  std::uint32_t first = 0;
  std::uint32_t end = 0;

  [[nodiscard]] std::uint32_t size() const { return end - first; }
};

}  // namespace tanklab
