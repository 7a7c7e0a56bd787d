#include "battle/statistics.hpp"

#include <utility>

namespace tanklab {

void Statistics::count(const Round& round) {
  for (const Event& event : round.events) {
    Totals& totals = bots_[event.bot];
    if (event.kind == Event::Kind::shot) {
      ++totals.tally.shots;
    } else if (event.kind == Event::Kind::wall) {
      ++totals.tally.wall_hits;
    } else if (event.kind == Event::Kind::hit) {
      // A Tank Royale bullet can strike two bots at once, but it is one shot that hit.
      const bool counted =
          std::exchange(totals.last_hit_fired_at, event.fire_tick) == event.fire_tick;
      totals.tally.hits += counted ? 0 : 1;
    }
  }
  for (const Tank& tank : round.tanks) {
    Totals& totals = bots_[tank.id];
    if (tank.alive) {
      totals.travelled += std::abs(tank.speed);
      ++totals.ticks_lived;
    }
    if (round.ended) {
      totals.tally.score += tank.card.score().total();
      totals.tally.points.add(tank.card.score());
      totals.tally.wins += winner_of(round) == tank.id ? 1 : 0;
    }
  }
  rounds_ended_ += round.ended ? 1 : 0;
}

Tally Statistics::tally(const Round& round, int bot) const {
  const Totals& totals = bots_[bot];
  Tally tally = totals.tally;
  const Score so_far = round.ended ? Score{} : round.tanks[bot].card.score();
  tally.score += so_far.total();
  tally.points.add(so_far);
  tally.mean_speed = totals.travelled / std::max(totals.ticks_lived, 1);
  return tally;
}

int winner_of(const Round& round) {
  return round.living() == 1 ? std::ranges::find(round.tanks, true, &Tank::alive)->id : -1;
}

}  // namespace tanklab
