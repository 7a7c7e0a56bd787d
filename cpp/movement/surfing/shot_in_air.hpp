#pragma once

#include "waves/shot_detector.hpp"

namespace tanklab {

/// What any surfer knows of a wave, and so what one can hand over to another.
struct ShotInAir {
  InferredShot shot;
  Motion target;  ///< The surfer, as the enemy saw it when aiming.
};

}  // namespace tanklab
