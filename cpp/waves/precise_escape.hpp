#pragma once

#include "physics/observation.hpp"
#include "waves/wave.hpp"

namespace tanklab {

/// How far the enemy can really get on each side, given its acceleration, turning and the walls.
/// `enemy` is as it was seen on the tick before the wave left.
[[nodiscard]] Escape precise_escape(const Wave& wave, const Motion& enemy,
                                    const Battlefield& field);

}  // namespace tanklab
