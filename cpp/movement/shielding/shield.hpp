#pragma once

#include "movement/explain/shield_report.hpp"
#include "movement/shielding/shield_order.hpp"
#include "movement/shielding/shield_waves.hpp"
#include "movement/shielding/sidestep.hpp"

namespace tanklab {

/// Bullet shielding: it stands still, which makes the enemy's aim easy to tell, and shoots the
/// enemy's bullets down. It steps aside from one that it misses. For classic duels only.
/// Each tick: `observe` once, and `commit` once.
class Shield {
 public:
  void observe(const Battlefield& field, const Observation& seen, int enemy, double max_speed);

  /// Null while the surfer and the gun have the bot.
  [[nodiscard]] const ShieldOrder* order() const { return order_ ? &*order_ : nullptr; }

  /// `obeyed` is false if something else had the tracks. The surfer then has the rest of the round.
  void commit(bool obeyed);

  /// For a new round. What it has learned stays.
  void lose_track();
  /// A reader has moved the bot, so a shot that it had aimed would miss.
  void follow_placing();

  [[nodiscard]] ShieldReport explain(const Motion& bot) const;

 private:
  /// A shot that is aimed on one tick and fired on the next.
  struct PlannedAnswer {
    int wave = 0;  ///< Its fire tick.
    Angle expected;
    double step = 0;  ///< It fires from so far out of the bullet's line, and then steps back.
    Interception shot;
  };

  /// What one call of `observe` works from.
  struct Tick {
    const Battlefield& field;
    int tick;
    const OwnState& self;
    const Scan& enemy;
    double max_speed;
  };

  [[nodiscard]] bool can_stand(const Tick& now) const;
  [[nodiscard]] bool can_spare_gun(const Tick& now) const;
  [[nodiscard]] std::vector<ExpectedBullet> bullets(bool only_loose) const;
  [[nodiscard]] Sidestep sidestep(const Tick& now, bool only_loose) const;
  [[nodiscard]] bool needs_answer(const ShieldWave& wave, Vec2 position) const;
  [[nodiscard]] std::optional<PlannedAnswer> plan_answer(const Tick& now, const ShieldWave& wave,
                                                         Angle turn) const;
  void give_up_late_waves(const Tick& now);
  void decide(const Tick& now, const std::optional<PlannedAnswer>& due);

  ShieldTrial trial_;
  ShieldWaves waves_;
  std::optional<ShieldOrder> order_;
  std::optional<PlannedAnswer> planned_;
  bool away_ = false;  ///< The surfer has the bot until it is safe to stand again.
};

}  // namespace tanklab
