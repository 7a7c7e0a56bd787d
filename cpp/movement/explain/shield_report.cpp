#include "movement/shielding/shield.hpp"

namespace tanklab {

ShieldReport Shield::explain(const Motion& bot) const {
  ShieldReport report{.rule = waves_.rules().best(),
                      .has_gun = order_ && order_->gun_turn,
                      .stopped = trial_.stopped(),
                      .missed = trial_.missed()};
  const auto reach = [&](bool applies, ShieldStage stage) {
    report.stage = applies ? std::max(report.stage, stage) : report.stage;
  };
  for (const ShieldWave& wave : waves_.in_air()) {
    ShieldedBullet& bullet = report.bullets.emplace_back(
        ShieldedBullet{wave.shot.fire_tick, wave.shot.origin, waves_.heading_of(wave),
                       bullet_speed(wave.shot.power)});
    const bool aimed_at = planned_ && planned_->wave == wave.shot.fire_tick;
    const std::optional<Interception> shot = aimed_at ? planned_->shot : wave.answer;
    if (shot && !wave.missed) {
      bullet.heading = bearing(bullet.origin, shot->meeting);
      bullet.meeting = shot->meeting;
      bullet.meeting_tick = shot->tick;
    }
    reach(wave.answer && !wave.missed, ShieldStage::watching);
    reach(wave.missed && !wave.loose, ShieldStage::staying);
    reach(needs_answer(wave, bot.position), ShieldStage::readying);
    reach(aimed_at, ShieldStage::aiming);
  }
  const double fastest = std::max(std::abs(bot.speed), order_ ? std::abs(order_->drive.speed) : 0);
  reach(fastest > least_driving_speed, ShieldStage::sidestepping);
  return report;
}

}  // namespace tanklab
