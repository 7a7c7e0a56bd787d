#pragma once

#include "battle/recorded/recorded_battle.hpp"
#include "targeting/replay/duel_replay.hpp"
#include "targeting/replay/shot_judge.hpp"

namespace tanklab {

/// One of our guns in the place of a recorded bot's, against one of its enemies.
class GunTrial {
 public:
  GunTrial(const RecordedBattle& battle, int shooter, int enemy, const GunSettings& settings);

  /// Takes the battle's ticks as far as `last`, whose shots must all be known.
  void follow(const RecordedBattle& battle, int last);

  /// Plays at most so many more of the ticks taken.
  void play(int ticks);

  /// How many ticks have been played.
  [[nodiscard]] int played() const { return played_; }
  [[nodiscard]] const ShotJudge& judge() const { return judge_; }
  [[nodiscard]] DuelReplay& replay() { return replay_; }

 private:
  int shooter_;
  int enemy_;
  DuelReplay replay_;
  ShotJudge judge_;
  std::vector<RecordedAim> aims_;  ///< For each firing row.
  int taken_ = 0;
  int played_ = 0;
  std::size_t rows_played_ = 0;
};

}  // namespace tanklab
