#pragma once

#include "neighbors/query.hpp"
#include "targeting/features.hpp"
#include "waves/density.hpp"

// The scene's schema holds each setting's range, default and help.
namespace tanklab {

/// What a neighbour votes for.
enum class VoteShape : std::uint8_t {
  point,   ///< The GuessFactor of the enemy's centre.
  span,    ///< Every GuessFactor that would have hit.
  replay,  ///< Every angle that would hit if the enemy drove that same path from where it is now.
};

/// How a vote falls off with its neighbour's distance.
enum class Weighting : std::uint8_t { equal, inverse, exponential };

enum class EscapeAngle : std::uint8_t { plain, precise };
enum class SearchMethod : std::uint8_t { tree, scan };
/// What the GuessFactor gun tells situations apart by. `all` adds acceleration and a near wall.
enum class Segments : std::uint8_t { none, distance, velocity, distance_velocity, all };

/// How a gun that learns uses its log.
struct AimSettings {
  FeatureWeights features{};
  int k{};
  double k_share{};  ///< Of the log. A small log then gives only its best matches.
  bool normalize{};
  Metric metric{};
  VoteShape vote{};
  Weighting weighting{};
  Kernel kernel{};
  double bandwidth{};  ///< Bot widths.
  EscapeAngle escape_angle{};
  double half_life{};  ///< Ticks, or 0 for no decay.
  int cap{};           ///< Records, or 0 for all of them.
  int min_records{};   ///< With fewer, the fallback aims.
  SearchMethod search{};
  Segments segments{};

  bool operator==(const AimSettings&) const = default;
};

}  // namespace tanklab
