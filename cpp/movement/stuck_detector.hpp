#pragma once

#include "physics/motion.hpp"

namespace tanklab {

/// Notices a bot that has speed but goes nowhere. Tank Royale undoes a move that grazes another
/// bot, but calls it no ram and leaves the speed, so the same move would be undone for ever.
class StuckDetector {
 public:
  void observe(const Motion& motion) {
    ticks_ = motion.speed != 0 && motion.position == last_position_ ? ticks_ + 1 : 0;
    last_position_ = motion.position;
  }

  /// A bump from behind undoes one move, so it takes two.
  [[nodiscard]] bool holds() const { return ticks_ >= 2; }

 private:
  Vec2 last_position_;
  int ticks_ = 0;
};

}  // namespace tanklab
