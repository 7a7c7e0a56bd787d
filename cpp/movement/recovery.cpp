#include "movement/recovery.hpp"

namespace tanklab {

/// Two bots that push on would stay locked for good, so a rammer backs off in an arc.
std::optional<Interruption> Recovery::start_if_needed(const MovementContext& context,
                                                      Random& random) {
  if (!context.self.rammed && !(stuck_.holds() && context.tick >= until_)) {
    return std::nullopt;
  }
  // In a crowd or by a wall the same arc can fail for ever, so then it tries others at random.
  constexpr int ticks = 10;
  const bool jammed = until_ > 0 && context.tick < until_ + 2 * ticks;
  const int extra = jammed ? static_cast<int>(3 * ticks * random.unit()) : 0;
  turn_ = jammed ? 2 * random.unit() - 1 : 1;
  until_ = context.tick + ticks + extra;
  speed_ = -std::copysign(context.movement->max_speed, speed_ordered_);
  return jammed ? Interruption::jam : Interruption::collision;
}

std::optional<Intent> Recovery::intent(const MovementContext& context) const {
  if (context.tick >= until_) {
    return std::nullopt;
  }
  Intent intent = hold_line(Purpose::collision, context.self.motion, speed_);
  intent.travel = intent.travel + max_turn(0) * turn_;
  return intent;
}

}  // namespace tanklab
