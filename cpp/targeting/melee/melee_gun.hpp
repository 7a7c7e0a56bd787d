#pragma once

#include "targeting/gunner.hpp"
#include "targeting/melee/melee_tracker.hpp"

namespace tanklab {

/// A guess, as the gun sees it.
struct MeleeVote {
  int enemy = 0;
  Vec2 position;
  double weight = 0;  ///< One enemy's add up to 1.
  Vec2 way;           ///< The unit step towards it.
  double range = 0;
  double worth = 0;  ///< Of a hit on that enemy.
  double power = 0;  ///< Of the bullet that meets it there.
};

struct MeleeAim {
  std::vector<MeleeVote> votes;
  MeleeVote best;  ///< The one that it aims at.
  Angle heading;
};

/// The power of a shot at an enemy in a melee, where to outlive the others counts for the most.
[[nodiscard]] double melee_power(double range, double enemy_energy, double own_energy);

/// The champion's gun among several enemies. It guesses where each will be, and fires along the
/// heading that the most guesses lie on. It keeps its own records, apart from those of a duel.
/// Each tick: `observe` once, `decide` any number of times, then `commit` once.
class MeleeGun {
 public:
  /// What it decides from.
  struct Context {
    const Battlefield& field;
    const Observation& seen;
    const Contacts& contacts;
    Vec2 next_position;
  };

  void observe(const Battlefield& field, const Observation& seen, const Contacts& contacts);
  [[nodiscard]] GunDecision decide(const Context& context) const;
  void commit(const GunDecision& decision) { plan_ = decision.plan; }

  /// For a shot on the next tick. Empty if it has seen no enemy lately.
  [[nodiscard]] std::optional<MeleeAim> take_aim(const Context& context) const;

  /// For a new round, or a bot moved by hand. The records stay.
  void lose_track();

 private:
  /// The enemies worth aiming at, nearest first.
  [[nodiscard]] std::vector<Contact> targets(const Context& context) const;

  std::vector<MeleeTracker> enemies_;  ///< By bot.
  std::optional<PlannedShot> plan_;
};

}  // namespace tanklab
