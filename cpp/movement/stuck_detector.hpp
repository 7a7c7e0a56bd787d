#pragma once

#include <optional>

#include "physics/motion.hpp"

namespace tanklab {

/// Notices a bot that is going nowhere.
class StuckDetector {
 public:
  void observe(const Motion& motion) {
    undone_moves_ = motion.speed != 0 && motion.position == position_ ? undone_moves_ + 1 : 0;
    position_ = motion.position;
  }

  /// Call on each tick on which the bot should be getting somewhere.
  void expect_progress(double max_speed, std::optional<Vec2> destination) {
    // Both are smaller than the tightest circle at that speed.
    const double spot = 4 * std::min(max_speed, 1.0);
    const double patch = 4 * max_speed;
    on_spot_.count(position_, spot);
    // A short swing is meant to stay in one patch.
    const bool near = destination && squared_length(*destination - position_) < patch * patch;
    in_patch_.count(position_, near ? spot : patch);
  }

  void reset() { on_spot_ = in_patch_ = {position_}; }

  /// Tank Royale undoes a move that grazes another bot, but calls it no ram and leaves the speed,
  /// so the same move would be undone for ever. A bump from behind undoes one, so it takes two.
  [[nodiscard]] bool is_caught_on_a_bot() const { return undone_moves_ >= 2; }

  /// By a wall, the guard or its own rules: at a standstill, or shaking to and fro.
  [[nodiscard]] bool is_pinned() const { return on_spot_.ticks > 60 || in_patch_.ticks > 300; }

 private:
  struct Stay {
    Vec2 centre;
    int ticks = 0;

    void count(Vec2 position, double radius) {
      *this = squared_length(position - centre) < radius * radius ? Stay{centre, ticks + 1}
                                                                  : Stay{position};
    }
  };

  Vec2 position_;
  int undone_moves_ = 0;
  Stay on_spot_;
  Stay in_patch_;
};

}  // namespace tanklab
