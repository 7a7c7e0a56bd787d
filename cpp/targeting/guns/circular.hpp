#pragma once

#include "targeting/aiming/prediction.hpp"

namespace tanklab {

/// Fires at where the enemy will be if it keeps its speed and its turn.
struct CircularGun {
  static constexpr std::string_view name = "circular";
  static constexpr Needs needs = Needs::track;

  static Aim aim(const Situation& now, const RecordLog& log, const AimSettings& /*settings*/,
                 AimReasons* why) {
    return aim_by_prediction(now, {now.enemy.turn}, log.field().arena, why);
  }
};

}  // namespace tanklab
