#include "targeting/replay/shot_judge.hpp"

namespace tanklab {

void ShotJudge::play(const LogRow& row, std::optional<Angle> ours, const RecordedAim& theirs) {
  if (last_ && (last_->round != row.round || last_->tick + 1 != row.tick)) {
    // Nobody knows where the enemy went, so every flight ends here.
    settled_ = verdict();
    unsettled_.clear();
  }
  last_ = row;

  const int tick = row.battle_tick.value_or(row.tick);
  if (ours) {
    const double speed = bullet_speed(row.fire_power);
    Unsettled shot{flights_.size(), {}, theirs.hit};
    flights_.push_back({tick, row.position, *ours, speed});
    if (theirs.heading) {
      shot.theirs = Flight{tick, row.position, *theirs.heading, speed};
    }
    unsettled_.push_back(shot);
  }

  for (Unsettled& shot : unsettled_) {
    flights_[shot.ours].pass(field_, tick, row.enemy.position);
    if (shot.theirs) {
      shot.theirs->pass(field_, tick, row.enemy.position);
    }
  }
  std::erase_if(unsettled_, [&](const Unsettled& shot) {
    const bool settled = flights_[shot.ours].settled() && (!shot.theirs || shot.theirs->settled());
    if (settled) {
      count(shot, settled_);
    }
    return settled;
  });
}

Verdict ShotJudge::verdict() const {
  Verdict verdict = settled_;
  for (const Unsettled& shot : unsettled_) {
    count(shot, verdict);
  }
  return verdict;
}

void ShotJudge::count(const Unsettled& shot, Verdict& verdict) const {
  const Flight& ours = flights_[shot.ours];
  if (!ours.judged) {
    return;
  }
  ++verdict.shots;
  verdict.hits += ours.hit ? 1 : 0;
  const std::optional<bool> theirs = shot.theirs ? shot.theirs->hit : shot.reported_hit;
  if (theirs && verdict.recorded_hits) {
    *verdict.recorded_hits += *theirs ? 1 : 0;
  } else {
    verdict.recorded_hits.reset();
  }
}

}  // namespace tanklab
