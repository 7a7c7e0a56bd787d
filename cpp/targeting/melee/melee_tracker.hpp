#pragma once

#include "radar/contacts.hpp"
#include "targeting/melee/scan_log.hpp"

namespace tanklab {

/// Where an enemy may be when a bullet reaches it.
struct Guess {
  Vec2 position;
  double weight = 0;  ///< One enemy's add up to 1.
};

/// Learns how one enemy drives in a melee, from scans that are several ticks apart.
class MeleeTracker {
 public:
  /// After a longer gap between scans, its drive starts again.
  static constexpr int longest_gap = 2 * ticks_a_sweep;

  void see(const Battlefield& field, const Observation& seen, const Scan& scan,
           const Contacts& contacts);
  void lose() { tracking_ = false; }

  /// Whether it has seen the enemy lately enough to guess.
  [[nodiscard]] bool is_fresh(int tick) const {
    return tracking_ && tick - log_[log_.end() - 1].tick <= longest_gap;
  }

  /// A bullet that leaves on the tick after `tick`.
  struct Shot {
    Vec2 origin;
    int tick = 0;
    double speed = 0;
  };

  /// Plays forward what the enemy did after the `k` scans that are most like the newest.
  [[nodiscard]] std::vector<Guess> guesses(const Shot& shot, const Rect& floor,
                                           std::size_t k) const;

 private:
  /// Empty if that drive ends too soon, or would now lead through a wall.
  [[nodiscard]] std::optional<Vec2> replay(std::uint32_t id, const Shot& shot,
                                           const Rect& floor) const;
  /// Units a tick, as the crow flies, over about that many ticks up to this scan.
  [[nodiscard]] double pace(const LoggedScan& now, int ticks) const;

  ScanLog log_;
  bool tracking_ = false;
  bool backing_ = false;
  Motion motion_;
  int reversal_tick_ = 0;
  int braking_tick_ = 0;
};

}  // namespace tanklab
