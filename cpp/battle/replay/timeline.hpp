#pragma once

#include <deque>
#include <variant>

#include "battle/replay/history.hpp"

namespace tanklab {

/// What a bot will do from the present tick on, if the reader changes nothing more.
struct Forecast {
  std::vector<Vec2> path;  ///< One point a tick, from the present one.
  std::vector<Event> wall_hits;
  bool arrives = false;
};

/// A battle that can be rewound. It keeps a copy now and then, and the reader's inputs, and reaches
/// any tick by playing on from the copy before it.
class Timeline {
 public:
  /// Ticks between copies: the most that a seek has to play.
  static constexpr int checkpoint_interval = 125;

  /// `reach` is how many ticks back it can go, which is what bounds its memory.
  Timeline(const Scene& scene, int reach);
  /// It reaches 200,000 ticks back, and less far with more than ten bots.
  explicit Timeline(const Scene& scene);

  /// Goes no further back than `earliest`. Beyond `latest`, it plays on.
  void seek(int tick);

  /// Abandons whatever was played beyond the present tick.
  void cut();

  // Inputs act on the present tick, and abandon whatever was played beyond it.
  void edit(const Scene& scene, std::vector<int> placed);
  void steer(int bot, const ManualControl& manual);

  // A script's orders are inputs too, so a replay needs no script.
  void order_drive(int bot, const std::optional<ScriptOrder>& order);
  void order_radar(int bot, Angle turn);
  void order_aim(int bot, const std::optional<AimOrder>& aim);
  /// Kept only if it changes something, as it does not while a robot waits for a move to end.
  void order_robot(int bot, const RobotCommand& command);

  /// A copy of the battle as it was on a tick from `earliest` to `latest`.
  [[nodiscard]] Battle battle_at(int tick) const;

  /// Plays a copy on until the bot has reached that waypoint (if not negative), its round is over,
  /// or `most_ticks` have passed. The orders of a script or a robot are known only as far as
  /// `latest`.
  [[nodiscard]] Forecast forecast(int bot, int waypoint, int most_ticks) const;

  [[nodiscard]] const Battle& battle() const { return battle_; }
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] int tick() const { return battle_.tick(); }
  [[nodiscard]] int earliest() const { return checkpoints_.front().tick(); }
  [[nodiscard]] int latest() const { return history_.latest(); }

 private:
  struct Edit {
    std::shared_ptr<const Scene> scene;
    std::vector<int> placed;
  };

  struct Steer {
    int bot;
    ManualControl manual;
  };

  template <typename Order>
  struct Scripted {
    int bot;
    std::optional<Order> order;
  };

  struct RadarOrder {
    int bot;
    Angle turn;
  };

  struct RobotOrder {
    int bot;
    RobotCommand command;
  };

  struct Input {
    int tick;
    std::variant<Edit, Steer, Scripted<ScriptOrder>, Scripted<AimOrder>, RadarOrder, RobotOrder>
        action;

    void apply_to(Battle& battle) const;
  };

  [[nodiscard]] const Battle& last_checkpoint_by(int tick) const;
  void add(Input input);
  void apply_inputs(Battle& battle) const;
  void replay(Battle& battle, int tick) const;
  void play_new_tick();

  int reach_;
  Battle battle_;
  std::deque<Battle> checkpoints_;  ///< Each from before the inputs of its tick.
  /// Checkpoints too, left close together by the last few replays. To explain a tick is to go back
  /// for each shot then in the air, and a reader's next step is seldom far.
  mutable std::deque<Battle> recent_;
  std::deque<Input> inputs_;
  History history_;
};

}  // namespace tanklab
