#pragma once

#include "physics/observation.hpp"

namespace tanklab {

/// Finds out whether shielding pays against this enemy.
class ShieldTrial {
 public:
  ShieldTrial();

  void observe(const Observation& seen);
  void note_stopped();
  void note_missed();
  /// A rule accounts for a bullet that was missed.
  void note_explained();
  void leave_round() { left_round_ = true; }

  /// It chooses as each round starts, and may give up at any time.
  [[nodiscard]] bool shields() const { return shields_ && !left_round_ && credit_ > 0; }

  /// Until the enemy has scored, the share is whole, however little the bot scores itself.
  [[nodiscard]] bool has_leaked() const { return shielding_.enemys + surfing_.enemys > first_; }

  [[nodiscard]] int stopped() const { return stopped_; }
  [[nodiscard]] int missed() const { return missed_; }

 private:
  /// The score of the rounds that began in one way.
  struct Points {
    double own = 0;
    double enemys = 0;
  };

  void start_round();

  Points shielding_;
  Points surfing_;
  double first_ = shielding_.enemys + surfing_.enemys;
  bool shields_ = true;
  bool left_round_ = false;
  bool won_ = true;
  double credit_ = 0;  ///< A miss costs 1, and a stopped bullet gives a little back.
  int stopped_ = 0;
  int missed_ = 0;
};

}  // namespace tanklab
