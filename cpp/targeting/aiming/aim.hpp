#pragma once

#include "targeting/log/record_log.hpp"

// Each gun turns a situation into an aim. Given a `AimReasons`, it also
// writes down what it weighed.
namespace tanklab {

enum class AimMethod : std::uint8_t { head_on, linear, circular, buffer, segment, neighbors };

struct Aim {
  Angle offset;  ///< From the enemy's bearing, positive the way that it is going.
  Angle heading;

  [[nodiscard]] static Aim along(const Wave& wave, Angle offset) {
    return {offset, wave.heading_at(offset)};
  }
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

struct AimReasons {
  AimMethod method = AimMethod::head_on;
  bool fallback = false;     ///< The gun had too few records to aim by itself.
  std::size_t examined = 0;  ///< The records that were measured, or that the bins hold.
  std::vector<Vote> votes;
  std::vector<CurvePoint> curve;
  std::vector<Vec2> path;  ///< As predicted, tick by tick.
};

[[nodiscard]] Aim aim(const Situation& now, const RecordLog& log, const AimSettings& settings,
                      AimReasons* why = nullptr);

/// Where the enemy will be if it keeps its speed and turns by `turn` a tick, stopping at walls.
[[nodiscard]] Aim aim_by_prediction(const Situation& now, Angle turn, const Rect& arena,
                                    AimReasons* why);

/// At the most visited GuessFactor.
[[nodiscard]] Aim aim_by_bins(const Situation& now, const Bins& bins, AimReasons* why);

/// Dynamic Clustering. The log must not be empty.
[[nodiscard]] Aim aim_by_neighbors(const Situation& now, const RecordLog& log,
                                   const AimSettings& settings, AimReasons* why);

}  // namespace tanklab
