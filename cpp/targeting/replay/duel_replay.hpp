#pragma once

#include "targeting/replay/log_replay.hpp"

namespace tanklab {

/// A recorded duel with one of our guns in the shooter's place, which can be asked about any tick.
/// Ticks count from the start of the battle.
class DuelReplay {
 public:
  static constexpr int profile_bins = 25;

  DuelReplay(const Battlefield& field, int enemy, GunSettings settings);

  /// Each row has its `battle_tick`, and these rise.
  void add(const LogRow& row);
  [[nodiscard]] const std::vector<LogRow>& rows() const { return rows_; }

  /// Plays on as far as that tick. If a shot left on it, returns where our gun would have fired.
  Angle play_to(int tick);

  /// Our gun on seeing that tick. If the duel has no row for it, it has its records but no target.
  [[nodiscard]] GunSnapshot gun_at(int tick);

  /// How many of the waves played so far broke at each GuessFactor from -1 to 1.
  [[nodiscard]] std::vector<double> profile(bool real_only) const;

 private:
  /// Rows between copies of the gun.
  static constexpr std::size_t stride = 250;

  struct Cursor {
    std::size_t played = 0;
    LogReplay replay;
  };

  /// How many rows there are up to and including that tick.
  [[nodiscard]] std::size_t rows_through(int tick) const;
  [[nodiscard]] int tick_of(std::size_t row) const { return rows_[row].battle_tick.value_or(0); }
  [[nodiscard]] Cursor start() const;

  Battlefield field_;
  int enemy_;
  GunSettings settings_;
  std::vector<LogRow> rows_;
  std::vector<Angle> headings_;  ///< By row.
  Cursor front_;
  Cursor viewed_;
  std::vector<Cursor> checkpoints_;
};

}  // namespace tanklab
