#pragma once

#include "battle/guest_bot.hpp"
#include "battle/timeline.hpp"
#include "bindings/convert.hpp"

namespace tanklab::bindings {

/// All that a script is told of one tick.
struct Senses : Observation {
  int round = 0;
  int target = -1;
  bool alive = true;
};

inline const Battle& battle_of(const Battle& battle) { return battle; }
const Battle& battle_of(Battle&& temporary) = delete;
inline const GuestBot& battle_of(const GuestBot& guest) { return guest; }
const GuestBot& battle_of(GuestBot&& temporary) = delete;
inline const Battle& battle_of(const Timeline& timeline) { return timeline.battle(); }

/// Scripts run outside the core. After each tick they read a battle's senses and give it orders.
template <typename Played>
void bind_script_calls(const emscripten::class_<Played>& played) {
  using emscripten::optional_override;
  played.function("orderCourse", &Played::order_drive)
      .function("orderAim", &Played::order_aim)
      .function("orderRadar", optional_override([](Played& self, int bot, double turn) {
                  self.order_radar(bot, {turn});
                }))
      .function("senses", optional_override([](const Played& self, int bot) {
                  const auto& battle = battle_of(self);
                  return Senses{battle.seen_by(bot), battle.round_number(),
                                battle.bot(bot).target(), battle.is_alive(bot)};
                }))
      .function("nextPosition", optional_override([](const Played& self, int bot) {
                  return battle_of(self).decide(bot).gun_context.next_position;
                }));
}

}  // namespace tanklab::bindings
