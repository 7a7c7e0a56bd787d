#pragma once

#include <optional>
#include <vector>

#include "movement/shielding/still_aim.hpp"

namespace tanklab {

/// What a bullet shield does on this tick. Of several, the last in this list is told.
enum class ShieldStage : std::uint8_t {
  waiting,       ///< No bullet is on its way to it.
  watching,      ///< Its shot is on its way to a bullet, or leaves now.
  staying,       ///< Its shot has missed, and it does not move.
  readying,      ///< A bullet is on its way, and the gun is not ready for it.
  aiming,        ///< It fires on the next tick.
  sidestepping,  ///< It drives, or brakes.
};

/// An enemy's bullet, where the shield takes it to be.
struct ShieldedBullet {
  int fire_tick = 0;
  Vec2 origin;
  Angle heading;
  double speed = 0;
  std::optional<Vec2> meeting;  ///< With the shield's shot.
  int meeting_tick = 0;
};

struct ShieldReport {
  ShieldStage stage = ShieldStage::waiting;
  StillRule rule = StillRule::last_place;
  bool has_gun = false;  ///< If not, the bot's own gun may fire.
  int stopped = 0;       ///< In the whole battle.
  int missed = 0;
  std::vector<ShieldedBullet> bullets;  ///< Oldest first.
};

}  // namespace tanklab
