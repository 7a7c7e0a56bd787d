#pragma once

#include <string_view>

#include "targeting/log/record_log.hpp"

namespace tanklab {

/// The most that a gun must know of its enemy. Nothing more is kept for it, unless a reader looks.
enum class Needs : std::uint8_t {
  position,
  track,    ///< Also its speed, its turn and where it has been.
  records,  ///< Also where it was as each wave broke. Such a gun learns.
};

struct Aim {
  Angle offset;  ///< From the enemy's bearing, positive the way that it is going.
  Angle heading;

  [[nodiscard]] static Aim along(const Wave& wave, Angle offset) {
    return {offset, wave.heading_at(offset)};
  }
};

struct ChosenAim : Aim {
  Angle peak;  ///< The offset that is likeliest to hit. Shadows may have drawn the aim off it.
};

struct Vote {
  std::uint32_t record = 0;
  double distance = 0;  ///< From the present situation, in the units of the features.
  double weight = 0;
  HitSpan span;                  ///< Of no width, for a vote for one point.
  std::optional<Vec2> position;  ///< Where a replayed path meets the wave.
};

struct CurvePoint {
  Angle offset;
  double height = 0;
};

/// What a gun weighed. It writes these down only when asked.
struct AimReasons {
  std::string_view method;   ///< The name of the gun that aimed.
  bool fallback = false;     ///< The gun had too few records to aim by itself.
  std::size_t examined = 0;  ///< The records that were measured, or that the bins hold.
  std::vector<Vote> votes;
  std::vector<CurvePoint> curve;
  std::vector<Vec2> path;  ///< As predicted, tick by tick.
};

}  // namespace tanklab
