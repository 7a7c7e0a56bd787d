#pragma once

#include "battle/guest_bot.hpp"
#include "battle/replay/timeline.hpp"
#include "bindings/convert.hpp"

namespace tanklab::bindings {

/// All that a bot knows of one tick, for the tests that feed it to exported code.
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

EMSCRIPTEN_DECLARE_VAL_TYPE(Facts);

/// What a script is told of one tick, as plain numbers. The view lasts until the core's next call.
Facts facts_for_script(const Observation& seen, int round, int target, Vec2 next);

/// Undefined if the bot is dead.
template <typename Fight>
Facts facts_of(const Fight& battle, int bot, bool is_gun) {
  if (!battle.is_alive(bot)) {
    return Facts(emscripten::val::undefined());
  }
  const Vec2 next = is_gun ? battle.decide(bot).gun_context.next_position : Vec2{};
  return facts_for_script(battle.seen_by(bot), battle.round_number(), battle.bot(bot).target(),
                          next);
}

/// Scripts run outside the core. After each tick they read a battle's facts and give it orders.
/// All of it crosses as numbers, since converting objects would take longer than the tick.
template <typename Played>
void bind_script_calls(const emscripten::class_<Played>& played) {
  using emscripten::optional_override;
  played
      .function("facts", optional_override([](const Played& self, int bot, bool is_gun) {
                  return facts_of(battle_of(self), bot, is_gun);
                }))
      .function("orderDrive", optional_override([](Played& self, int bot, double to, double speed) {
                  self.order_drive(bot, ScriptOrder{.heading = {to}, .speed = speed});
                }))
      .function("orderGoTo", optional_override([](Played& self, int bot, double x, double y) {
                  self.order_drive(bot, ScriptOrder{.destination = Vec2{x, y}});
                }))
      .function("orderAim", optional_override([](Played& self, int bot, double to, double power) {
                  self.order_aim(bot, AimOrder{{to}, power});
                }))
      .function("orderNothing", optional_override([](Played& self, int bot, bool is_gun) {
                  if (is_gun) {
                    self.order_aim(bot, std::nullopt);
                  } else {
                    self.order_drive(bot, std::nullopt);
                  }
                }))
      .function("orderRadar", optional_override([](Played& self, int bot, double turn) {
                  self.order_radar(bot, {turn});
                }))
      .function("senses", optional_override([](const Played& self, int bot) {
                  const auto& battle = battle_of(self);
                  return Senses{battle.seen_by(bot), battle.round_number(),
                                battle.bot(bot).target(), battle.is_alive(bot)};
                }));
}

}  // namespace tanklab::bindings
