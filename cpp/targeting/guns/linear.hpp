#pragma once

#include "targeting/aiming/prediction.hpp"

namespace tanklab {

/// Fires at where the enemy will be if it keeps its speed and its heading.
struct LinearGun {
  static constexpr std::string_view name = "linear";
  static constexpr Needs needs = Needs::track;

  static Aim aim(const Situation& now, const RecordLog& log, const AimSettings& /*settings*/,
                 AimReasons* why) {
    return aim_by_prediction(now, {}, log.field().arena, why);
  }
};

}  // namespace tanklab
