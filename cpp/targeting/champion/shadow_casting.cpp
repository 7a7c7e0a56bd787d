#include "targeting/champion/shadow_casting.hpp"

#include "tuning/champion.hpp"

namespace tanklab {
namespace {

Aim best_heading(const Situation& now, const Aim& peak, std::span<const CurvePoint> curve,
                 const ShadowCasting& casting) {
  const Wave wave = now.wave();
  const double hit_worth = casting.hit_rate * (bullet_damage(now.power) + hit_reward(now.power));
  const auto worth = [&](const Aim& aim, double height) {
    const OwnBullet bullet{wave.fire_tick, wave.origin, direction(aim.heading), wave.speed};
    const bool late = turn_between(casting.gun_heading, aim.heading).magnitude() >
                      Angle::from_degrees(tuning.shadow_sure_turn);
    return (hit_worth * height + tuning.shadow_weight * casting.to_shadow.worth(bullet)) *
           (late ? tuning.shadow_late_share : 1);
  };

  const double top = std::ranges::max(curve, {}, &CurvePoint::height).height;
  Aim best = peak;
  double most = worth(peak, 1);
  for (std::size_t point = 0; point < curve.size();
       point += static_cast<std::size_t>(tuning.shadow_curve_stride)) {
    const Aim aim = Aim::along(wave, curve[point].offset);
    if (const double value = worth(aim, curve[point].height / top); value > most) {
      most = value;
      best = aim;
    }
  }
  return best;
}

}  // namespace

ChosenAim aim_for_shadows(const Gun& gun, const Situation& now, const RecordLog& log,
                          const ShadowCasting& casting, AimReasons* why) {
  AimReasons own_reasons;
  AimReasons& reasons = why == nullptr ? own_reasons : *why;
  const Aim peak = gun.aim(now, log, &reasons);
  return {reasons.votes.empty() ? peak : best_heading(now, peak, reasons.curve, casting),
          peak.offset};
}

}  // namespace tanklab
