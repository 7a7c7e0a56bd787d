#pragma once

#include "battle/bot.hpp"

namespace tanklab {

/// One of our bots in a game that is played elsewhere. It calls itself bot 0, and answers to
/// scripts as a Battle does.
class GuestBot {
 public:
  /// It is the scene's first bot, under the scene's rules and in its arena.
  explicit GuestBot(Scene scene);

  /// Call before the first tick is shown. A server says how many there are only with that tick.
  /// There may be more than a scene can have.
  void meet(int enemies);

  /// `seen.tick` is ignored: ticks are counted on from one round to the next.
  void observe(int round, int living_enemies, Observation seen);

  /// Decides, and keeps to that decision.
  Orders act();

  void order_drive(int /*bot*/, const std::optional<ScriptOrder>& order) {
    bot_.driver().order(order);
  }
  void order_radar(int /*bot*/, Angle turn) { bot_.order_radar(turn); }
  void order_aim(int /*bot*/, const std::optional<AimOrder>& aim) { bot_.gunner().order(aim); }

  [[nodiscard]] int tick() const { return seen_.tick; }
  [[nodiscard]] int round_number() const { return round_; }
  [[nodiscard]] bool is_alive(int /*bot*/) const { return seen_.self.energy >= 0; }
  [[nodiscard]] const Bot& bot(int /*index*/) const { return bot_; }
  [[nodiscard]] const Observation& seen_by(int /*bot*/) const { return seen_; }
  [[nodiscard]] Decision decide(int /*bot*/) const {
    return bot_.decide(field_, seen_, settings());
  }

 private:
  [[nodiscard]] const BotSettings& settings() const { return scene_.bots.front(); }
  [[nodiscard]] Bot new_bot() const { return {field_, settings(), {scene_.seed, 0}}; }

  Scene scene_;
  Battlefield field_;
  Bot bot_;
  Observation seen_;
  int round_ = 0;
  int first_tick_ = 0;  ///< Of this round.
};

}  // namespace tanklab
