#pragma once

#include "targeting/explain/report.hpp"

namespace tanklab {

/// One row of a gun log: a tick of a recorded duel, as the shooter saw it.
struct LogRow {
  int round = 0;
  int tick = 0;  ///< From the start of the round.
  Vec2 position;
  Motion enemy;
  double fire_power = 0;           ///< 0 if no bullet left from this position.
  std::optional<int> battle_tick;  ///< Absent: the rows are counted.
};

/// Aims a recorded gun's shots again with one of ours, by feeding a Gunner as a battle would.
class LogReplay {
 public:
  /// `enemy` is the number that the gun knows its enemy by.
  LogReplay(const Battlefield& field, GunSettings settings, int enemy = 1);

  /// For a firing row, returns where our gun would have fired. It is aimed before the row is
  /// read, knowing only the shooter's own position and power from it.
  std::optional<Angle> play(const LogRow& row);

  [[nodiscard]] const Gunner& gunner() const { return gunner_; }
  [[nodiscard]] const RecordLog& log() const { return gunner_.log(enemy_); }

  /// The gun as it takes aim for the next row, of which it knows only the shooter's part.
  [[nodiscard]] GunSnapshot moment(const LogRow& next) const;

 private:
  [[nodiscard]] PlannedShot aim_from(Vec2 position) const;

  Rect arena_;
  int enemy_;
  GunSettings settings_;
  Gunner gunner_;
  Observation seen_;
  std::optional<int> round_;
};

}  // namespace tanklab
