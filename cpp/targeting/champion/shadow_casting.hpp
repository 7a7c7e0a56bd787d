#pragma once

#include "targeting/gun.hpp"
#include "waves/waves_to_shadow.hpp"

namespace tanklab {

/// What decides whether a shadow is worth a less likely hit.
struct ShadowCasting {
  const WavesToShadow& to_shadow;
  double hit_rate = 0;  ///< Of a shot at the peak.
  Angle gun_heading;
};

/// Weighs each heading's chance of a hit against the shadows that its bullet would cast for our
/// own surfer. Only neighbours' votes give that chance, so any other aim stands.
[[nodiscard]] ChosenAim aim_for_shadows(const Gun& gun, const Situation& now, const RecordLog& log,
                                        const ShadowCasting& casting, AimReasons* why);

}  // namespace tanklab
