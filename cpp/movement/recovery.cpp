#include "movement/recovery.hpp"

namespace tanklab {

std::optional<Interruption> Recovery::start_if_needed(const MovementContext& context,
                                                      Random& random) {
  if (context.self.rammed || (stuck_.is_caught_on_a_bot() && !drives(context.tick))) {
    return back_off(context, random);
  }
  if (!stuck_.is_pinned()) {
    return std::nullopt;
  }
  // At random, because the same way out could lead to the same trap.
  constexpr double room_to_turn = 120;
  constexpr int ticks = 40;
  open_floor_ = random.point_in(context.field->arena.inset(room_to_turn));
  until_ = context.tick + ticks;
  stuck_.reset();
  return Interruption::pinned;
}

/// Two bots that push on would stay locked for good, so a rammer backs off in an arc.
Interruption Recovery::back_off(const MovementContext& context, Random& random) {
  // In a crowd or by a wall the same arc can fail for ever, so then it tries others at random.
  constexpr int ticks = 10;
  const bool jammed = until_ > 0 && context.tick < until_ + 2 * ticks;
  const int extra = jammed ? static_cast<int>(3 * ticks * random.unit()) : 0;
  arc_ = {-std::copysign(context.movement->max_speed, speed_ordered_),
          max_turn(0) * (jammed ? 2 * random.unit() - 1 : 1)};
  open_floor_.reset();
  until_ = context.tick + ticks + extra;
  return jammed ? Interruption::jam : Interruption::collision;
}

Intent Recovery::intent(const MovementContext& context) const {
  if (!open_floor_) {
    Intent intent = hold_line(Purpose::collision, context.self.motion, arc_.speed);
    intent.travel = intent.travel + arc_.turn;
    return intent;
  }
  // With no smoothing, which may be what pinned it.
  return {.purpose = Purpose::freeing,
          .smooth = false,
          .pivot = true,
          .destination = open_floor_,
          .approach = Approach{context.movement->max_speed}};
}

void Recovery::note(const MovementContext& context, const Intent& intent, const Drive& ordered) {
  speed_ordered_ = ordered.speed;
  const bool disabled = context.self.energy <= 0;
  const bool steered = intent.purpose == Purpose::hand || intent.purpose == Purpose::script;
  if (intent.told_to_stay || steered || disabled) {
    stuck_.reset();
  } else if (intent.purpose != Purpose::waiting) {
    stuck_.expect_progress(context.movement->max_speed, intent.destination);
  }
}

}  // namespace tanklab
