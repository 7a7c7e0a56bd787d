#include "targeting/gunner.hpp"

#include "targeting/champion/shadow_casting.hpp"

namespace tanklab {
namespace {

bool sends_virtual_waves(const GunSettings& settings) {
  return settings.waves == WaveRate::every_tick &&
         (settings.learns() || std::ranges::any_of(settings.virtual_guns, &Gun::learns));
}

}  // namespace

void Gunner::observe(const Observation& seen, int target, const GunSettings& settings) {
  if (settings.is<NoGun>()) {
    lose_track();
    return;
  }
  power_.observe(field_, seen, target, settings);
  const bool was_marked = waves_.marked().has_value();
  for (const PassedWave& wave : waves_.observe(seen, keeps_track(settings))) {
    selector_.judge(wave.virtual_bullets, wave.target, wave.span);
  }
  if (was_marked && !waves_.marked()) {
    plan_.reset();  // Its enemy is lost or dead.
  }
}

std::optional<Situation> Gunner::situation(const Observation& seen, const GunContext& context,
                                           const GunSettings& settings) const {
  const Sighting* const enemy = target_of(context, settings);
  if (enemy == nullptr) {
    return std::nullopt;
  }
  return Situation{*enemy, context.next_position, next_power(seen.self, settings)};
}

ChosenAim Gunner::take_aim(const Situation& now, const Observation& seen, const GunContext& context,
                           const GunSettings& settings, AimReasons* why) const {
  const Gun& gun = selector_.gun_in_use(context.target, settings);
  if (context.to_shadow) {
    return aim_for_shadows(gun, now, log(context.target),
                           {*context.to_shadow, power_.hit_rate(now), seen.self.gun_heading}, why);
  }
  const Aim peak = gun.aim(now, log(context.target), why);
  return {peak, peak.offset};
}

PlannedShot Gunner::plan_shot(const Situation& now, const Observation& seen,
                              const GunContext& context, const GunSettings& settings) const {
  const ChosenAim chosen = take_aim(now, seen, context, settings);
  return {chosen.heading, chosen.offset, now.bot_width() * 0.05, now.power,
          selector_.aim_both(now, context.target, log(context.target), chosen.peak, settings)};
}

bool Gunner::may_cast_shadows(const OwnState& self, const GunSettings& settings) const {
  return settings.casts_shadows() && aims_a_shot(self) && spare_energy(self) >= min_fire_power;
}

GunDecision Gunner::follow_order(const Observation& seen, const GunContext& context) const {
  GunDecision decision{.fire_power = power_due(seen.self)};
  decision.target = seen.scan_of(context.target) == nullptr ? -1 : context.target;
  if (order_) {
    decision.turn = turn_between(seen.self.gun_heading, order_->heading);
    decision.plan = ScriptGun::plan(*order_, seen.self);
  }
  return decision;
}

GunDecision Gunner::decide(const Observation& seen, const GunContext& context,
                           const GunSettings& settings) const {
  if (settings.is<ScriptGun>()) {
    return follow_order(seen, context);
  }
  const Sighting* const enemy = target_of(context, settings);
  if (enemy == nullptr) {
    return {};
  }
  const OwnState& self = seen.self;
  GunDecision decision{.fire_power = power_due(self)};

  const bool in_sight = enemy->tick == seen.tick;
  if (in_sight && aims_a_shot(self)) {
    const Situation now{*enemy, context.next_position, next_power(self, settings)};
    if (now.power <= spare_energy(self)) {
      decision.plan = plan_shot(now, seen, context, settings);
    }
  }
  // Until a shot is aimed, the last offset is a good guess.
  const bool clockwise = goes_clockwise(*enemy, context.next_position, enemy->clockwise);
  const Angle guess = context.target_bearing + (clockwise ? -last_offset_ : last_offset_);
  const Angle heading = decision.plan ? decision.plan->heading : guess;
  decision.turn = turn_between(self.gun_heading, heading);
  decision.target = in_sight ? context.target : -1;
  return decision;
}

void Gunner::commit(const Observation& seen, const GunDecision& decision,
                    const GunSettings& settings) {
  const bool fires = decision.fire_power > 0;
  if (const auto& enemy = waves_.marked(); enemy && enemy->sighting.tick == seen.tick - 1) {
    if (fires) {
      launch_real(seen.self, *enemy, decision.fire_power, settings);
    } else if (sends_virtual_waves(settings)) {
      launch_virtual(seen, *enemy, settings);
    }
  }
  if (fires) {
    last_shot_ = seen.tick;
    power_.note_shot(decision.fire_power);
  }
  plan_ = decision.plan;
  if (plan_) {
    // From the middle, the gun can reach the most shadows in one tick.
    last_offset_ = settings.casts_shadows() ? Angle{} : plan_->offset;
    power_.note_plan(plan_->power);
  }
  waves_.mark(keeps_track(settings) ? decision.target : -1, !settings.virtual_guns.empty());
}

void Gunner::launch_real(const OwnState& self, const MarkedEnemy& enemy, double power,
                         const GunSettings& settings) {
  const Situation now{enemy.sighting, self.motion.position, power};
  VirtualBullets bullets{.both = plan_ ? plan_->both : std::nullopt};
  if (enemy.log) {
    const Angle fired = now.wave().offset_of(project(now.origin, self.gun_heading, 1));
    bullets.of_virtual_guns =
        selector_.fire_virtual_guns(now, enemy.target, *enemy.log, fired, settings);
  }
  waves_.launch(now, enemy.target, std::move(bullets));
}

void Gunner::launch_virtual(const Observation& seen, const MarkedEnemy& enemy,
                            const GunSettings& settings) {
  const OwnState& self = seen.self;
  const auto until_cool =
      static_cast<int>(std::floor(self.gun_heat / field_.gun_cooling_rate + 0.5));
  const int since_shot = last_shot_ ? seen.tick - *last_shot_ : until_cool;
  const int virtuality = std::max(1, std::min(since_shot, until_cool));
  waves_.launch({enemy.sighting, self.motion.position, next_power(self, settings), virtuality},
                enemy.target);
}

void Gunner::lose_track() {
  waves_.lose_track();
  power_.lose_track();
  plan_.reset();
}

void Gunner::switch_to(Rules rules) {
  field_.rules = rules;
  waves_.switch_to(rules);
}

}  // namespace tanklab
