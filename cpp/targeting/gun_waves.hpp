#pragma once

#include "targeting/tracker.hpp"
#include "targeting/virtual_bullets.hpp"

namespace tanklab {

/// A wave on its way.
struct FlyingWave {
  Wave wave;
  int target = 0;
  bool broken = false;
  WaveRecord record;  ///< Whole once it has broken, and kept once it has passed.
  VirtualBullets virtual_bullets;
  int clear_until = 0;  ///< It cannot reach the enemy before this tick, so it is not tested.
};

/// A wave with virtual bullets, once it has passed its enemy.
struct PassedWave {
  VirtualBullets virtual_bullets;
  int target = 0;
  HitSpan span;
};

/// An enemy as it was known when the coming wave was aimed.
struct MarkedEnemy {
  int target = 0;
  Sighting sighting;
  std::optional<RecordLog> log;  ///< Only for virtual guns, which may know no more than it did.
};

/// Follows each enemy and the waves sent at it. Each wave that passes adds a record to its log.
class GunWaves {
 public:
  explicit GunWaves(const Battlefield& field);

  /// Without `keeps_track`, it notes only where each enemy is.
  [[nodiscard]] std::vector<PassedWave> observe(const Observation& seen, bool keeps_track);

  /// A wave is aimed one tick before it leaves. A target that is negative or lost gets none.
  void mark(int target, bool with_log) {
    marked_.reset();
    if (const Sighting* const enemy = last_seen(target)) {
      marked_ = MarkedEnemy{target, *enemy};
      if (with_log) {
        marked_->log = log(target);
      }
    }
  }
  void launch(const Situation& now, int target, VirtualBullets virtual_bullets = {}) {
    flying_.push_back({now.wave(), target, false, {now}, std::move(virtual_bullets)});
  }

  /// Waves in the air then teach nothing. The logs stay.
  void lose_track();
  void switch_to(Rules rules);
  void replace_log(int bot, RecordLog log) { enemies_[bot].log = std::move(log); }

  /// Null if that bot is negative or has been lost.
  [[nodiscard]] const Sighting* last_seen(int bot) const {
    return bot < 0 ? nullptr : enemies_[bot].last();
  }
  [[nodiscard]] const RecordLog& log(int bot) const { return enemies_[bot].log; }
  [[nodiscard]] const std::optional<MarkedEnemy>& marked() const { return marked_; }
  [[nodiscard]] const std::vector<FlyingWave>& flying() const { return flying_; }

 private:
  void advance(const Scan& scan, int tick, bool seen_before, std::vector<PassedWave>& passed);
  void lose(int bot);

  std::vector<Tracker> enemies_;  ///< By bot.
  std::vector<FlyingWave> flying_;
  std::optional<MarkedEnemy> marked_;
};

}  // namespace tanklab
