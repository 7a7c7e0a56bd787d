#pragma once

#include <span>
#include <variant>

#include "physics/classic.hpp"
#include "physics/state.hpp"
#include "physics/tank_royale.hpp"

namespace tanklab {

/// Where a bot stands at rest.
struct Start {
  double x = 0;
  double y = 0;
  double heading = 0;  ///< Degrees, in the convention of the rules.

  bool operator==(const Start&) const = default;
};

struct Entrant {
  Start start;
  Adjustments adjustments;
  bool ghost = false;
  double energy = start_energy;
};

/// One round under either rulebook. It takes orders, and tells each bot what it may know.
class World {
 public:
  World(Rules rules, const Setup& setup, std::span<const Entrant> entrants, int first_tick = 0);

  [[nodiscard]] Rules rules() const;
  [[nodiscard]] const Round& round() const { return round_; }
  [[nodiscard]] OwnState own_state(int bot) const;
  [[nodiscard]] State state() const;

  /// Fills `seen` again, so that its lists keep their memory from tick to tick.
  void observe(int bot, Observation& seen) const;

  /// Tank Royale's bots first see tick 1, so nothing is ordered before it.
  [[nodiscard]] bool takes_orders() const {
    return rules() == Rules::classic || round_.tick > round_.first_tick;
  }

  void order(int bot, const Orders& orders);

  /// A command in the game's own words. The other game's is refused with an exception.
  void command(int bot, const ClassicCommand& command);
  void command(int bot, const RoyaleCommand& command);

  /// Under Tank Royale's rules a robot stands still.
  void command(int bot, const RobotCommand& command);
  /// Null under Tank Royale's rules.
  [[nodiscard]] const Classic* classic() const { return std::get_if<Classic>(&rulebook_); }
  void inherit_losses(const World& last_round);

  void play_tick();

  // A reader's changes to a round in progress.
  /// What was scanned of the bot, or by it, was scanned at its old place, and so no longer counts.
  void place(int bot, const Start& start, bool keeps_radar_heading = false);
  void set_ghost(int bot, bool ghost);
  void set_energy(int bot, double energy);
  void set_gun_cooling_rate(double rate) { round_.setup.gun_cooling_rate = rate; }
  void set_inactivity_time(int ticks) { round_.setup.inactivity_time = ticks; }
  void drop_orders(int bot) { admit(round_.tanks[bot], {}); }
  void switch_to(Rules next);

 private:
  [[nodiscard]] Angle to_angle(double heading) const;
  [[nodiscard]] double to_degrees(double heading) const;
  [[nodiscard]] Motion motion_of(const Tank& tank) const;
  [[nodiscard]] Vec2 free_spot_near(const Tank& tank, Vec2 wanted) const;
  void stand(Tank& tank, const Start& start, const Adjustments& adjustments);
  void admit(const Tank& tank, const Adjustments& adjustments);
  void admit_placed(const Tank& tank, const Adjustments& adjustments);

  Round round_;
  std::variant<Classic, TankRoyale> rulebook_;
};

/// Tank Royale's places, by total. Ties share one, and all are 0 until somebody has scored.
[[nodiscard]] int rank_of(const Round& round, int bot);

}  // namespace tanklab
