#pragma once

#include "targeting/log/record_log.hpp"

// Each gun turns a situation into an offset from the enemy's bearing. Given a `Reasons`, it also
// writes down what it weighed.
namespace tanklab {

enum class AimMethod : std::uint8_t { head_on, linear, circular, buffer, segment, neighbors };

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

struct Reasons {
  AimMethod method = AimMethod::head_on;
  bool fallback = false;     ///< The gun had too few records to aim by itself.
  std::size_t examined = 0;  ///< The records that were measured, or that the bins hold.
  std::vector<Vote> votes;
  std::vector<CurvePoint> curve;
  std::vector<Vec2> path;  ///< As predicted, tick by tick.
};

[[nodiscard]] Angle aim(const Situation& now, const Memory& memory, const AimSettings& settings,
                        Reasons* why = nullptr);

/// Where the enemy will be if it keeps its speed and turns by `turn` a tick, stopping at walls.
[[nodiscard]] Angle aim_by_prediction(const Situation& now, Angle turn, const Rect& arena,
                                      Reasons* why);

/// At the most visited GuessFactor.
[[nodiscard]] Angle aim_by_bins(const Situation& now, const Bins& bins, Reasons* why);

/// Dynamic Clustering. The log must not be empty.
[[nodiscard]] Angle aim_by_neighbors(const Situation& now, const Memory& memory,
                                     const AimSettings& settings, Reasons* why);

}  // namespace tanklab
