#pragma once

#include "battle/battle.hpp"

namespace tanklab {

/// What the first bot of a duel saw, and where its enemy really aimed. The fitter records a duel
/// once, and then judges many tables of numbers on it.
class DangerRecording {
 public:
  /// Call at the start, and after each tick.
  void add(const Battle& duel);

  /// How well a new danger model foresees the enemy's shots, learning as the surfer would. It is
  /// the mean logarithm of the chance that it gave each bullet, over the chance by a blind guess.
  [[nodiscard]] double log_likelihood() const;

 private:
  struct Tick {
    Observation seen;
    std::optional<Vec2> shot;  ///< The direction of the bullet that the enemy has just fired.
  };

  Battlefield field_;
  SurfingSettings settings_;
  std::vector<Tick> ticks_;
};

}  // namespace tanklab
