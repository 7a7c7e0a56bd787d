#pragma once

#include "targeting/log/record_log.hpp"

namespace tanklab {

/// Turns the scans of one enemy into sightings and a track.
class Tracker {
 public:
  /// After a longer gap between scans, the track starts again.
  static constexpr int longest_gap = 10;

  explicit Tracker(const Battlefield& field) : log(field) {}

  void see(const Scan& scan, int tick, Vec2 own_position);

  /// Notes only where the enemy is, which is all that head-on aim needs.
  void see_position(const Scan& scan, int tick) {
    tracking_ = true;
    last_.tick = tick;
    last_.position = scan.motion.position;
  }

  void lose() { tracking_ = false; }

  /// Null when it has been lost.
  [[nodiscard]] const Sighting* last() const { return tracking_ ? &last_ : nullptr; }

  RecordLog log;

 private:
  void follow(const Scan& scan, int tick);
  [[nodiscard]] float travel(std::uint32_t ticks) const;

  bool tracking_ = false;
  Sighting last_;
  Motion motion_;
  bool backing_ = false;
  std::uint32_t first_step_ = 0;  ///< Since the track last broke.
};

}  // namespace tanklab
