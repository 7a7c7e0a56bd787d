#pragma once

#include <optional>
#include <vector>

#include "physics/observation.hpp"
#include "physics/round.hpp"

namespace tanklab {

/// A bot's intent. Degrees a tick, counter-clockwise. The speed and rates hold until changed.
struct RoyaleCommand {
  std::optional<double> target_speed;
  std::optional<double> turn_rate;
  std::optional<double> gun_turn_rate;
  std::optional<double> radar_turn_rate;
  std::optional<double> fire;
  bool rescan = false;
};

/// Robocode Tank Royale 1.1.0, quirks included. The order of operations is the server's own.
class TankRoyale {
 public:
  using Command = RoyaleCommand;
  static constexpr Rules rules = Rules::tank_royale;

  explicit TankRoyale(std::size_t bots) : controls_(bots) {}

  // Headings are degrees: 0 is east, and counter-clockwise is positive.
  [[nodiscard]] static Angle to_angle(double heading) { return Angle::from_degrees(heading); }
  [[nodiscard]] static double to_degrees(double heading) { return heading; }
  [[nodiscard]] static double from_degrees(double degrees) { return wrap(degrees, 360); }

  [[nodiscard]] static Command word(const Orders& orders);

  /// Takes on a tank as it stands, with no orders left over.
  void admit(const Tank& tank, const Adjustments& adjustments);
  void command(const Tank& tank, const Command& command);
  void play_tick(Round& round);

 private:
  struct Controls {
    Adjustments adjusts;
    double target_speed = 0;
    double turn_rate = 0;
    double gun_turn_rate = 0;
    double radar_turn_rate = 0;
    double fire = 0;
    bool rescan = false;
    bool turned = false;
    double sweep = 0;
    Vec2 start;                   ///< Where it stood when the tick began.
    std::optional<Vec2> scanned;  ///< Where it saw a bot in the last tick, for fire assist.
  };

  // tank_royale.cpp: the tick, guns, scans, bullets and deaths.
  void cool_or_fire(Round& round, Tank& tank);
  void scan(const Round& round, Tank& tank);

  // tank_royale_bodies.cpp: how the bots move, turn and collide.
  void move_and_turn(Tank& tank);
  void collide_with_walls(Round& round, Tank& tank);
  void collide_with_bots(Round& round);
  [[nodiscard]] Vec2 pulled_back(const Round& round, const Tank& tank) const;

  [[nodiscard]] static bool enabled(const Tank& tank) { return tank.energy >= 1e-6; }

  std::vector<Controls> controls_;  ///< By bot.
};

}  // namespace tanklab
