#pragma once

#include "geometry/rect.hpp"
#include "waves/wave.hpp"

namespace tanklab {

/// How far a wave's target can orbit before it meets a wall, in escape angles, up to 1.5.
/// `side` is 1 for onward and -1 for back.
[[nodiscard]] double orbit_room(const Wave& wave, const Rect& arena, int side);

}  // namespace tanklab
