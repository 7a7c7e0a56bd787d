#pragma once

#include <memory>

#include "waves/wave_danger.hpp"

namespace tanklab {

/// A stretch of an enemy's wave that the surfer could cross it at.
struct CrossingPlace {
  HitSpan span;
  double regret = 0;  ///< How much more it costs than the best place, in energy.
};

struct WaveToShadow {
  Wave wave;
  std::shared_ptr<const WaveDanger> danger;
  double hit_cost = 0;  ///< What a hit by this wave costs, in energy.
  std::vector<CrossingPlace> places;
};

/// What a surfer tells its gun: where a new shadow would be of use.
struct WavesToShadow {
  Rules rules = Rules::classic;
  std::vector<WaveToShadow> threats;

  /// The energy that the shadows of this bullet can be expected to save.
  [[nodiscard]] double worth(const OwnBullet& bullet) const;
};

}  // namespace tanklab
