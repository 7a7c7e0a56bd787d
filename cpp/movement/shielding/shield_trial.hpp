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
  /// The bot stayed where it was, and a bullet that it had missed went by.
  void note_wide();
  /// It stayed and was hit. `explained` if a rule of aim accounts for that bullet.
  void note_hit(bool explained);
  /// The surfer has the rest of this round.
  void leave_round();

  /// It chooses as each round starts, and may give up at any time.
  [[nodiscard]] bool shields() const {
    return shields_ && !left_round_ && (credit_ > 0 || is_worth_a_hit());
  }
  /// Whether it stays for a bullet that it has missed. The first hit shows how the enemy aims,
  /// and any move teaches the enemy's gun to aim somewhere else.
  [[nodiscard]] bool stays() const;
  [[nodiscard]] bool has_proved_itself() const;
  /// Until the enemy has scored, the bot's share is whole, however little it scores itself.
  [[nodiscard]] bool enemy_has_scored() const { return shielding_.enemys + surfing_.enemys > 0; }

  [[nodiscard]] int stopped() const { return stopped_; }
  [[nodiscard]] int missed() const { return missed_; }

 private:
  /// The score of the rounds that began in one way.
  struct Points {
    double own = 0;
    double enemys = 0;
  };

  void start_round();
  /// Whether it has worked so well that a rare hit costs less than teaching the enemy's gun.
  [[nodiscard]] bool is_worth_a_hit() const;

  Points shielding_;
  Points surfing_;
  bool shields_ = true;
  bool left_round_ = false;
  bool won_ = true;
  double credit_ = 0;  ///< A miss costs 1, and a stopped bullet gives a little back.
  int stopped_ = 0;
  int missed_ = 0;
  int failed_rounds_ = 0;  ///< In a row.
  int wide_ = 0;
  int hits_ = 0;
};

}  // namespace tanklab
