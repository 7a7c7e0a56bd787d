#pragma once

#include <vector>

#include "physics/round.hpp"

namespace tanklab {

/// One bot's totals since the battle began.
struct Tally {
  double score = 0;
  int wins = 0;
  int shots = 0;
  int hits = 0;
  int wall_hits = 0;
  double mean_speed = 0;  ///< Over the ticks that it lived.
  Score points;           ///< The score, by category.
};

class Statistics {
 public:
  explicit Statistics(std::size_t bots) : bots_(bots) {}

  /// Call after each tick that was played.
  void count(const Round& round);

  /// The round in progress counts towards the score too.
  [[nodiscard]] Tally tally(const Round& round, int bot) const;
  [[nodiscard]] int rounds_ended() const { return rounds_ended_; }

 private:
  struct Totals {
    Tally tally;
    double travelled = 0;
    int ticks_lived = 0;
    int last_hit_fired_at = -1;
  };

  std::vector<Totals> bots_;
  int rounds_ended_ = 0;
};

/// The sole survivor of a round that has ended, or -1.
[[nodiscard]] int winner_of(const Round& round);

}  // namespace tanklab
