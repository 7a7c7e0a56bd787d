#pragma once

#include "movement/circling.hpp"
#include "movement/route.hpp"

namespace tanklab {

/// Circles the enemy at its preferred distance, and reverses at random.
class Orbit {
 public:
  static constexpr std::string_view name = "orbit";

  Intent decide(const MovementContext& context, Random& random) {
    if (!context.enemy) {
      return search_.roam(context, random, Purpose::search);
    }
    if (random.chance(context.movement->reversal_chance) && circling_.side) {
      circling_.side = opposite(*circling_.side);
    }
    return circle_enemy(context, *context.enemy, circling_);
  }

  void interrupt(Interruption /*cause*/) { search_.give_up_destination(); }

 private:
  Circling circling_;
  Roaming search_;
};

}  // namespace tanklab
