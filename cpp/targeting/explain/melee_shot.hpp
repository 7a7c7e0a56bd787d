#pragma once

#include "targeting/melee/melee_gun.hpp"

namespace tanklab {

struct GuessReport {
  int enemy = 0;
  Vec2 position;
  double weight = 0;  ///< One enemy's add up to 1.
  bool hit = false;   ///< The shot would hit a bot that is there.
};

/// Why the melee gun would aim a shot on the next tick where it does.
struct MeleeShotReport {
  int target = 0;
  Vec2 origin;
  Angle heading;
  double range = 0;  ///< To the guess that it aims at.
  double power = 0;
  /// Enemy by enemy, nearest first. Each one's first is where it was last seen.
  std::vector<GuessReport> guesses;
};

/// Empty if it has seen no enemy lately.
[[nodiscard]] std::optional<MeleeShotReport> explain_melee_shot(const MeleeGun& gun,
                                                                const MeleeGun::Context& context);

}  // namespace tanklab
