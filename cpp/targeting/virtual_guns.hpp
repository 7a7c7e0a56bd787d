#pragma once

#include "targeting/gun.hpp"
#include "targeting/virtual_bullets.hpp"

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

  [[nodiscard]] double hit_rate() const { return static_cast<double>(hits) / std::max(shots, 1); }
};

/// Scores guns on the shots that the bot fires, by whether their bullets would have hit.
class VirtualGuns {
 public:
  /// The bot's own gun aimed at `own`. A gun that is new to the list starts from nothing.
  [[nodiscard]] std::vector<VirtualBullet> fire(const Situation& now, const RecordLog& log,
                                                Angle own, const std::vector<Gun>& guns);

  void judge(const std::vector<VirtualBullet>& bullets, const HitSpan& span);

  /// Which of `guns` has the best hit rate, if that is better than the own gun's. Otherwise -1.
  [[nodiscard]] int best(const std::vector<Gun>& guns) const;

  /// The own gun's, then one for each of `guns`.
  [[nodiscard]] std::vector<GunScore> scores(const std::vector<Gun>& guns) const;

 private:
  struct Entry {
    int id = 0;
    Gun gun;
    GunScore score;
    int stride = 1;  ///< Shots from one point of the history to the next.
  };

  [[nodiscard]] const Entry* find(const Gun& gun) const;

  std::vector<Entry> entries_{1};  ///< The first is the own gun, whatever its settings.
  int last_id_ = 0;
  int judged_ = 0;
};

}  // namespace tanklab
