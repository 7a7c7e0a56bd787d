#pragma once

#include <vector>

#include "neighbors/query.hpp"
#include "targeting/features.hpp"
#include "waves/density.hpp"

// The scene's schema holds each setting's range and help. These defaults are the textbook's.
namespace tanklab {

enum class GunType : std::uint8_t {
  none,
  head_on,
  linear,
  circular,
  guess_factor,
  clustering,
  script
};

/// What a neighbour votes for.
enum class VoteShape : std::uint8_t {
  point,   ///< The GuessFactor of the enemy's centre.
  span,    ///< Every GuessFactor that would have hit.
  replay,  ///< Every angle that would hit if the enemy drove that same path from where it is now.
};

/// How a vote falls off with its neighbour's distance.
enum class Weighting : std::uint8_t { equal, inverse, exponential };

enum class Fallback : std::uint8_t { guess_factor, head_on, linear, circular };
enum class EscapeAngle : std::uint8_t { plain, precise };
enum class SearchMethod : std::uint8_t { tree, scan };
/// What the GuessFactor gun tells situations apart by. `all` adds acceleration and a near wall.
enum class Segments : std::uint8_t { none, distance, velocity, distance_velocity, all };

enum class WaveRate : std::uint8_t { every_tick, real_shots };
enum class PowerRule : std::uint8_t { fixed, by_distance, adaptive };

/// How to turn a situation and a log into an angle.
struct AimSettings {
  GunType type = GunType::none;
  FeatureWeights features{1, 1, 1, 1};
  int k = 25;
  double k_share = 1;  ///< Of the log. A small log then gives only its best matches.
  bool normalize = true;
  Metric metric = Metric::squared;
  VoteShape vote = VoteShape::point;
  Weighting weighting = Weighting::inverse;
  Kernel kernel = Kernel::gaussian;
  double bandwidth = 0.5;  ///< Bot widths.
  EscapeAngle escape_angle = EscapeAngle::plain;
  double half_life = 0;  ///< Ticks, or 0 for no decay.
  int cap = 0;           ///< Records, or 0 for all of them.
  Fallback fallback = Fallback::guess_factor;
  int min_records = 30;  ///< With fewer, the fallback aims.
  SearchMethod search = SearchMethod::tree;
  Segments segments = Segments::all;

  bool operator==(const AimSettings&) const = default;

  [[nodiscard]] bool learns() const {
    return type == GunType::guess_factor || type == GunType::clustering;
  }

  [[nodiscard]] EscapeAngle escape_in_use() const {
    return type == GunType::clustering ? escape_angle : EscapeAngle::plain;
  }
};

struct GunSettings : AimSettings {
  double fire_power = 2;
  PowerRule power = PowerRule::fixed;
  bool anti_surfer = false;   ///< A second clustering gun aims whenever it has done better.
  bool cast_shadows = false;  ///< It may give up the peak for a shadow that its surfer can use.
  WaveRate waves = WaveRate::every_tick;
  std::vector<AimSettings> virtual_guns;  ///< Scored on the same shots.
  bool fire_best = false;                 ///< A virtual gun aims whenever it has done better.
  int saved_ticks = 0;  ///< The length of an earlier battle, whose logs it starts with.

  bool operator==(const GunSettings&) const = default;

  [[nodiscard]] bool has_two_guns() const { return anti_surfer && type == GunType::clustering; }
  [[nodiscard]] bool casts_shadows() const { return cast_shadows && type == GunType::clustering; }
};

}  // namespace tanklab
