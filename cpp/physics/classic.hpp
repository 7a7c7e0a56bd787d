#pragma once

#include <optional>
#include <vector>

#include "physics/observation.hpp"
#include "physics/robot.hpp"
#include "physics/round.hpp"

namespace tanklab {

/// An AdvancedRobot's calls in one tick. Degrees, clockwise. An amount replaces what remained.
struct ClassicCommand {
  std::optional<double> ahead;
  std::optional<double> turn_right;
  std::optional<double> turn_gun_right;
  std::optional<double> turn_radar_right;
  std::optional<double> max_speed;
  std::optional<double> max_turn_rate;
  std::optional<double> fire;
};

/// Classic Robocode 1.11.1, quirks included. The order of operations is the engine's own.
class Classic {
 public:
  using Command = ClassicCommand;
  static constexpr Rules rules = Rules::classic;

  explicit Classic(std::size_t bots) : controls_(bots) {}

  // Headings are compass radians: 0 is north, and clockwise is positive.
  [[nodiscard]] static Angle to_angle(double heading) { return {pi / 2 - heading}; }
  [[nodiscard]] static double to_degrees(double heading) { return Angle{heading}.degrees(); }
  [[nodiscard]] static double from_degrees(double degrees) {
    return wrap(Angle::from_degrees(degrees).radians, 2 * pi);
  }

  [[nodiscard]] static Command word(const Orders& orders);

  /// Takes on a tank as it stands, with no orders left over.
  void admit(const Tank& tank, const Adjustments& adjustments);
  void command(const Tank& tank, const Command& command);
  void play_tick(Round& round);

  // For robots. A bot is one from its first such command, until it is admitted again.
  void command(Round& round, Tank& tank, const RobotCommand& command);
  /// The command that would change nothing.
  [[nodiscard]] RobotCommand standing_command(int bot) const;
  [[nodiscard]] bool is_robot(int bot) const { return controls_[bot].robot.has_value(); }
  /// Of the last tick.
  [[nodiscard]] const std::vector<RobotEvent>& robot_events() const { return robot_events_; }
  /// Takes on a tank as it stands, and keeps its orders.
  void follow_placing(const Tank& tank);
  /// The game never empties its count of lost energy, not even between rounds.
  void inherit_losses(const Classic& last_round) { loss_pool_ = last_round.loss_pool_; }

 private:
  /// One bot's unfinished orders, and what the engine remembers of its last move.
  struct Controls {
    Adjustments adjusts;
    double distance_left = 0;
    double body_turn_left = 0;
    double gun_turn_left = 0;
    double radar_turn_left = 0;
    double max_speed = top_speed;
    double max_turn = Angle::from_degrees(10).radians;
    std::optional<double> fire;
    bool overshooting = false;
    bool moved = false;  ///< It moved or turned in this tick; only then does it scan.
    double sweep = 0;
    double last_heading = 0;  ///< That it moved along, and the unit step of that heading.
    Vec2 body_forward{0, 1};
    Vec2 radar_forward;
    Rect box;  ///< Stored, not derived: a rammer's lags until every bot has moved.

    std::optional<RobotCommand> robot;  ///< Its last command.
    bool radar_was_with_gun = false;    ///< All through the last tick, in which it scanned.
    double drained_energy = 0;

    [[nodiscard]] bool has(RobotCommand::Flag flag) const { return robot && robot->has(flag); }
  };

  // classic.cpp: the tick, energy and bullets.
  void set_energy(Tank& tank, double energy);
  void charge(Round& round, Tank& tank, double cost);
  void add_loss(Round& round, double loss);
  bool kill_if_drained(Round& round, Tank& tank);
  void fire(Round& round, Tank& tank);
  void fly(Round& round, Bullet& bullet);
  void clash_with_others(Round& round, Bullet& bullet);
  void strike(Round& round, Bullet& bullet, Tank& victim);
  void punish_idling(Round& round, Tank& tank);
  void scan(const Round& round, Tank& tank);

  // classic_bodies.cpp: how one bot turns, moves and collides.
  void update_body(Round& round, Tank& tank);
  static void turn_body(Tank& tank, Controls& controls);
  static void turn_gun_and_radar(Tank& tank, Controls& controls);
  static void move(Tank& tank, Controls& controls);
  void collide_with_walls(Round& round, Tank& tank);
  void collide_with_bots(Round& round, Tank& tank);

  // classic_robots.cpp: what only robots can ask, and what they are told.
  [[nodiscard]] double heading_of_shot(const Tank& tank) const;
  static void finish_robot_move(const Tank& tank, Controls& controls, bool radar_began_with_gun);
  void tell(const RobotEvent& event);
  void tell(RobotEvent event, const Bullet& bullet, Vec2 position);
  void tell_of_clash(const Bullet& own, const Bullet& met);
  void tell_of_wall(const Tank& tank, Vec2 way_back);
  void tell_of_ram(const Tank& tank, const Tank& other, Vec2 offset);

  [[nodiscard]] static Rect box_at(Vec2 centre);
  [[nodiscard]] static Vec2 forward(double heading) {
    const Vec2 mirrored = direction({heading});
    return {mirrored.y, mirrored.x};
  }

  std::vector<Controls> controls_;  ///< By bot.
  std::vector<RobotEvent> robot_events_;
  double loss_pool_ = 0;
  int next_clash_ = 0;  ///< No two bullets can meet before this tick.
};

}  // namespace tanklab
