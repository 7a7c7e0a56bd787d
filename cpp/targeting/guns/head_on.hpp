#pragma once

#include "targeting/aiming/aim.hpp"

namespace tanklab {

/// Fires at where the enemy is.
struct HeadOnGun {
  static constexpr std::string_view name = "head-on";
  static constexpr Needs needs = Needs::position;

  static Aim aim(const Situation& now, const RecordLog& /*log*/, const AimSettings& /*settings*/,
                 AimReasons* /*why*/) {
    return Aim::along(now.wave(), {});
  }
};

}  // namespace tanklab
