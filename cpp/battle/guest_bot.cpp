#include "battle/guest_bot.hpp"

#include <utility>

namespace tanklab {

GuestBot::GuestBot(Scene scene)
    : scene_(std::move(scene)),
      field_{.rules = scene_.rules,
             .arena = scene_.arena.rect(),
             .watched = false,
             .gun_cooling_rate = scene_.gun_cooling_rate},
      bot_(new_bot()) {}

void GuestBot::meet(int enemies) {
  field_.bots = enemies + 1;
  bot_ = new_bot();
}

void GuestBot::observe(int round, int living_enemies, Observation seen) {
  if (std::exchange(round_, round) != round) {
    first_tick_ = seen_.tick + 1;
    bot_.start_round();
  }
  seen_ = std::move(seen);
  seen_.living_enemies = living_enemies;
  seen_.tick = first_tick_ + seen_.round_tick;
  bot_.observe(field_, seen_, settings());
}

Orders GuestBot::act() { return bot_.commit(field_, seen_, settings()).orders; }

}  // namespace tanklab
