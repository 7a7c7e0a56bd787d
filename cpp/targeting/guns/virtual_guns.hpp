#pragma once

#include "targeting/guns/aim.hpp"

namespace tanklab {

/// A gun's totals once so many shots of the battle had been judged.
struct ScorePoint {
  int shot = 0;
  double hit_rate = 0;
};

struct GunScore {
  int shots = 0;
  int hits = 0;
  std::vector<ScorePoint> history;  ///< Thinned out as it grows.
};

/// Scores guns on the shots that the real one fires, by whether their bullets would have hit.
class VirtualGuns {
 public:
  struct Bullet {
    int gun = 0;
    Angle offset;
  };

  /// The real gun fired at `fired`. A gun that is new to the list starts from nothing.
  [[nodiscard]] std::vector<Bullet> fire(const Situation& now, const RecordLog& log, Angle fired,
                                         const std::vector<AimSettings>& guns);

  void judge(const std::vector<Bullet>& bullets, const HitSpan& span);

  /// The real gun's, then one for each of `guns`.
  [[nodiscard]] std::vector<GunScore> scores(const std::vector<AimSettings>& guns) const;

 private:
  struct Entry {
    int id = 0;
    AimSettings settings;
    GunScore score;
    int stride = 1;  ///< Shots from one point of the history to the next.
  };

  [[nodiscard]] const Entry* find(const AimSettings& gun) const;

  std::vector<Entry> entries_{1};  ///< The first is the real gun, whatever its settings.
  int last_id_ = 0;
  int judged_ = 0;
};

}  // namespace tanklab
