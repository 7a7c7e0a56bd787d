#pragma once

#include <memory>

#include "battle/bot.hpp"
#include "battle/hash.hpp"
#include "battle/statistics.hpp"
#include "targeting/explain/report.hpp"

namespace tanklab {

struct Summary {
  int ticks = 0;
  int rounds = 0;  ///< How many have ended.
  std::string hash;
  std::vector<Tally> tallies;
};

/// Bots joined to physics, round after round. It is a function of its scene and of the edits made
/// to it, and a copy is a checkpoint.
class Battle {
 public:
  /// One that is not `watched` plays the same ticks faster, but must not be drawn or edited.
  explicit Battle(const Scene& scene, bool watched = true);

  /// The tick after the one that decides a round is the next round's start.
  void step(int ticks = 1);

  /// Stops on the tick that decides the last of them. Not for practice, which never ends.
  void play_rounds(int rounds);

  /// Takes the rules and the bots' settings from `scene`, and puts the bots in `placed` on their
  /// starts. Its mode, seed, arena and number of bots must be this battle's.
  void edit(std::shared_ptr<const Scene> scene, std::span<const int> placed);
  void steer(int bot, const ManualControl& manual) { changed(bot).driver().take_control(manual); }

  // What a bot's scripts said on seeing this tick.
  void order_drive(int bot, const std::optional<ScriptOrder>& order) {
    changed(bot).driver().order(order);
  }
  void order_radar(int bot, Angle turn) { changed(bot).order_radar(turn); }
  void order_aim(int bot, const std::optional<AimOrder>& aim) { changed(bot).gunner().order(aim); }

  /// What a robot asked for on seeing this tick. A second command replaces the first.
  void order_robot(int bot, const RobotCommand& command);

  [[nodiscard]] bool is_robot(int bot) const { return settings(bot).robot.has_value(); }
  /// Whether our own radar, movement and gun decide for it on this tick.
  [[nodiscard]] bool decides(int bot) const { return is_alive(bot) && !is_robot(bot); }
  [[nodiscard]] int tick() const { return world_.round().tick; }
  [[nodiscard]] int round_number() const { return round_number_; }
  [[nodiscard]] int rounds_ended() const { return statistics_.rounds_ended(); }
  [[nodiscard]] int bot_count() const { return field_.bots; }
  [[nodiscard]] bool is_alive(int bot) const { return world_.round().tanks[bot].alive; }
  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] const Bot& bot(int index) const { return bots_[index]; }
  [[nodiscard]] const BotSettings& settings(int bot) const { return scene_->bots[bot]; }
  [[nodiscard]] const Observation& seen_by(int bot) const { return seen_[bot]; }
  [[nodiscard]] Tally tally(int bot) const { return statistics_.tally(world_.round(), bot); }

  /// The bots whose last order the guard changed.
  [[nodiscard]] std::bitset<max_bots> guarded() const { return guarded_; }

  [[nodiscard]] MovementContext movement_context(int bot) const {
    return bots_[bot].movement_context(field_, seen_[bot], settings(bot));
  }

  /// What a bot would do on seeing this tick. It is worked out once, and lasts until any change.
  [[nodiscard]] const Decision& decide(int bot) const;

  [[nodiscard]] GunSnapshot gun_snapshot(int bot) const {
    const ShieldOrder* const shield = movement_context(bot).shield;
    const bool aims = decides(bot) && (shield == nullptr || !shield->gun_turn);
    const GunContext context = aims ? decide(bot).gun_context : GunContext{};
    return {bots_[bot].gunner(), seen_[bot], context, settings(bot).gun, melee_shot(bot, context)};
  }
  /// Empty unless its melee gun has an enemy to aim at.
  [[nodiscard]] std::optional<MeleeShotReport> melee_shot(int bot, const GunContext& context) const;

  [[nodiscard]] State state() const;
  [[nodiscard]] Summary summary() const;

 private:
  Battle(std::shared_ptr<const Scene> scene, bool watched);

  Bot& changed(int bot) {
    decisions_.reset();
    return bots_[bot];
  }

  void load_saved_logs();
  void load_logs(int bot, const Battle& earlier);
  void advance();
  void play_tick();
  void start_next_round();
  void show_tick();

  std::shared_ptr<const Scene> scene_;
  Battlefield field_;
  World world_;
  int round_number_ = 0;
  std::vector<Bot> bots_;
  std::vector<Observation> seen_;
  std::bitset<max_bots> guarded_;
  Statistics statistics_;
  StateHash hash_;
  /// By bot, those that have been asked for. Copies share them until either changes.
  mutable std::shared_ptr<std::vector<std::optional<Decision>>> decisions_;
};

}  // namespace tanklab
