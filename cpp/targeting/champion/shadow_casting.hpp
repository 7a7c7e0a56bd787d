#pragma once

#include "targeting/guns/aim.hpp"
#include "waves/waves_to_shadow.hpp"

namespace tanklab {

/// Weighs each heading's chance of a hit against the shadows that its bullet would cast for our
/// own surfer. `hit_rate` is that of `peak`, the top of `curve`.
[[nodiscard]] Aim aim_for_shadows(const Situation& now, const Aim& peak,
                                  std::span<const CurvePoint> curve, double hit_rate,
                                  const WavesToShadow& to_shadow, Angle gun_heading);

}  // namespace tanklab
