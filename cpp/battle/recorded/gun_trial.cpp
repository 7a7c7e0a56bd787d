#include "battle/recorded/gun_trial.hpp"

namespace tanklab {
namespace {

RecordedAim aim_of(Rules rules, const RecordedShot& shot) {
  RecordedAim aim;
  if (shot.heading) {
    aim.heading = from_game_degrees(rules, *shot.heading);
  }
  if (shot.outcome != RecordedShot::Outcome::unknown) {
    aim.hit = shot.outcome == RecordedShot::Outcome::hit;
  }
  return aim;
}

}  // namespace

GunTrial::GunTrial(const RecordedBattle& battle, int shooter, int enemy,
                   const GunSettings& settings)
    : shooter_(shooter),
      enemy_(enemy),
      replay_(battle.field(), enemy, settings),
      judge_(battle.field()) {}

void GunTrial::follow(const RecordedBattle& battle, int last) {
  for (; taken_ <= last; ++taken_) {
    const int tick = taken_;
    const RecordedPose& self = battle.pose(tick, shooter_);
    const RecordedPose& enemy = battle.pose(tick, enemy_);
    if (!self.alive || !enemy.alive || battle.is_held(tick)) {
      continue;
    }
    LogRow row{battle.round_at(tick), battle.round_tick_at(tick), self.motion.position,
               enemy.motion};
    row.battle_tick = tick;
    for (const RecordedShot& shot : battle.shots_fired(tick, tick)) {
      if (shot.owner == shooter_ && shot.target == enemy_ && shot.power > 0 &&
          row.fire_power == 0) {
        row.fire_power = shot.power.value_or(0);
        aims_.push_back(aim_of(battle.field().rules, shot));
      }
    }
    replay_.add(row);
  }
}

void GunTrial::play(int ticks) {
  played_ += std::min(ticks, taken_ - played_);
  const std::vector<LogRow>& rows = replay_.rows();
  for (; rows_played_ < rows.size() && rows[rows_played_].battle_tick < played_; ++rows_played_) {
    const LogRow& row = rows[rows_played_];
    const Angle heading = replay_.play_to(row.battle_tick.value_or(0));
    if (row.fire_power > 0) {
      judge_.play(row, heading, aims_[judge_.flights().size()]);
    } else {
      judge_.play(row, std::nullopt, {});
    }
  }
}

}  // namespace tanklab
