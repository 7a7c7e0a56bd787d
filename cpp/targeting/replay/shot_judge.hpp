#pragma once

#include "targeting/replay/flight.hpp"
#include "targeting/replay/log_replay.hpp"

namespace tanklab {

/// What is known of the recorded gun's shot. Our gun is never told.
struct RecordedAim {
  std::optional<Angle> heading;
  std::optional<bool> hit;  ///< Used where there is no heading to fly.
};

/// Over the shots that were judged.
struct Verdict {
  int shots = 0;
  int hits = 0;
  std::optional<int> recorded_hits = 0;  ///< Absent if a log has no headings or outcomes.
};

/// Flies our gun's bullets and the recorded gun's through a duel, a row at a time.
class ShotJudge {
 public:
  explicit ShotJudge(const Battlefield& field) : field_(field) {}

  /// `ours` is where our gun fired, if this is a firing row.
  void play(const LogRow& row, std::optional<Angle> ours, const RecordedAim& theirs);

  [[nodiscard]] Verdict verdict() const;

  /// Our bullets, in the order of firing.
  [[nodiscard]] const std::vector<Flight>& flights() const { return flights_; }

 private:
  struct Unsettled {
    std::size_t ours = 0;
    std::optional<Flight> theirs;
    std::optional<bool> reported_hit;
  };

  void count(const Unsettled& shot, Verdict& verdict) const;

  Battlefield field_;
  std::optional<LogRow> last_;
  std::vector<Flight> flights_;
  std::vector<Unsettled> unsettled_;
  Verdict settled_;
};

}  // namespace tanklab
