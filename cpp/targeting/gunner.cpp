#include "targeting/gunner.hpp"

#include "geometry/sort_by.hpp"
#include "targeting/guns/shadow_casting.hpp"

namespace tanklab {
namespace {

/// A bot that fires the last of its energy is disabled.
double spare_energy(const OwnState& self) { return self.energy - min_fire_power; }

bool sends_virtual_waves(const GunSettings& settings) {
  return settings.waves == WaveRate::every_tick &&
         (settings.learns() || std::ranges::any_of(settings.virtual_guns, &AimSettings::learns));
}

}  // namespace

[[gnu::cold]] Gunner::Gunner(const Battlefield& field) : field_(field) {
  enemies_.reserve(field.bots);
  for (int bot = 0; bot < field.bots; ++bot) {
    enemies_.emplace_back(field);
  }
}

void Gunner::observe(const Observation& seen, int target, const GunSettings& settings) {
  if (settings.type == GunType::none) {
    lose_track();
    return;
  }
  const bool notes = takes_notes(settings);
  if (settings.power != PowerRule::fixed || notes) {
    duel_.observe(field_, seen, target);
  }
  for (int bot = 0; bot < std::ssize(enemies_); ++bot) {
    const Sighting* const last = enemies_[bot].last();
    if (last != nullptr && seen.tick - last->tick > Tracker::longest_gap) {
      lose(bot);
    }
  }
  for (const Scan& scan : seen.scans) {
    Tracker& enemy = enemies_[scan.bot];
    if (!notes) {
      enemy.see_position(scan, seen.tick);
      continue;
    }
    const bool seen_before = enemy.last() != nullptr && enemy.last()->tick == seen.tick - 1;
    enemy.see(scan, seen.tick, seen.self.motion.position);
    advance_waves(scan, seen.tick, seen_before);
  }
  for (const int bot : seen.deaths) {
    lose(bot);
  }
}

void Gunner::advance_waves(const Scan& scan, int tick, bool seen_before) {
  const Vec2 position = scan.motion.position;
  RecordLog& log = enemies_[scan.bot].log;
  for (std::size_t index = waves_.size(); index-- > 0;) {
    FlyingWave& flying = waves_[index];
    const Wave& wave = flying.wave;
    if (tick < flying.clear_until || flying.target != scan.bot) {
      continue;
    }
    if (!wave.reaches(position, tick)) {
      const double gap = distance(wave.origin, position) - wave.radius(tick + 1);
      flying.clear_until = tick + static_cast<int>(gap / (wave.speed + top_speed));
      continue;
    }
    if (!flying.broken && (seen_before || !wave.reaches(position, tick - 1))) {
      flying.broken = true;
      flying.record.break_tick = tick;
      flying.record.offset = wave.offset_of(position);
    }
    if (flying.broken) {
      if (!wave.has_passed(position, tick)) {
        continue;
      }
      log.add_record(flying.record);
      if (!flying.virtual_bullets.empty()) {
        virtual_guns_.judge(flying.virtual_bullets, log.crossing(flying.record).span);
      }
      if (flying.both) {
        choices_[scan.bot].judge(*flying.both, log.crossing(flying.record).span);
      }
    }
    // It has passed, or it broke while the enemy was unseen.
    if (&flying != &waves_.back()) {
      flying = std::move(waves_.back());
    }
    waves_.pop_back();
  }
}

const Sighting* Gunner::target_of(const GunContext& context, const GunSettings& settings) const {
  const bool aims = context.target >= 0 && settings.type != GunType::none;
  return aims ? enemies_[context.target].last() : nullptr;
}

std::optional<Situation> Gunner::situation(const Observation& seen, const GunContext& context,
                                           const GunSettings& settings) const {
  const Sighting* const enemy = target_of(context, settings);
  if (enemy == nullptr) {
    return std::nullopt;
  }
  return Situation{*enemy, context.next_position, next_power(seen.self, settings)};
}

double Gunner::next_power(const OwnState& self, const GunSettings& settings) const {
  // Weighing the powers takes a while, so between shots the last one stands in.
  const bool stands =
      settings.power == PowerRule::adaptive && (!is_about_to_cool(self) || power_due(self) > 0);
  const double wanted = stands ? last_power_ : choose_power(settings, duel_, self.energy);
  return std::max(min_fire_power, std::min(wanted, spare_energy(self)));
}

const AimSettings& Gunner::gun_in_use(int bot, const GunSettings& settings) const {
  const int best = virtual_gun_in_use(settings);
  return best < 0 ? own_gun(bot, settings) : settings.virtual_guns[best];
}

const AimSettings& Gunner::own_gun(int bot, const GunSettings& settings) const {
  if (settings.has_two_guns() && choices_[bot].prefers_anti_surfer()) {
    return anti_surfer_gun();
  }
  return settings;
}

ChosenAim Gunner::take_aim(const Situation& now, const Observation& seen, const GunContext& context,
                           const GunSettings& settings, AimReasons* why) const {
  AimReasons for_shadows;
  AimReasons* const reasons = why == nullptr && context.to_shadow ? &for_shadows : why;
  const Aim peak = aim(now, log(context.target), gun_in_use(context.target, settings), reasons);
  if (!context.to_shadow || reasons->method != AimMethod::neighbors) {
    return {peak, peak.offset};
  }
  const double hit_rate = duel_.own.hit_rate(now.power, now.range());
  return {
      aim_for_shadows(now, peak, reasons->curve, hit_rate, *context.to_shadow, seen.self.gun_heading),
      peak.offset};
}

PlannedShot Gunner::plan_shot(const Situation& now, const Observation& seen,
                              const GunContext& context, const GunSettings& settings) const {
  const ChosenAim chosen = take_aim(now, seen, context, settings);
  PlannedShot shot{chosen.heading, chosen.offset, now.bot_width() * 0.05, now.power};
  if (settings.has_two_guns()) {
    const auto peak_of = [&](const AimSettings& gun) {
      const bool in_use = &gun == &gun_in_use(context.target, settings);
      return in_use ? chosen.peak : aim(now, log(context.target), gun).offset;
    };
    shot.both = {peak_of(settings), peak_of(anti_surfer_gun())};
  }
  return shot;
}

bool Gunner::may_cast_shadows(const OwnState& self, const GunSettings& settings) const {
  return settings.casts_shadows() && is_about_to_cool(self) && power_due(self) == 0 &&
         spare_energy(self) >= min_fire_power;
}

double Gunner::power_due(const OwnState& self) const {
  const bool due = plan_ && self.gun_heat == 0 && plan_->power <= spare_energy(self) &&
                   turn_between(self.gun_heading, plan_->heading).magnitude() <= plan_->tolerance;
  return due ? plan_->power : 0;
}

GunDecision Gunner::follow_order(const Observation& seen, const GunContext& context) const {
  GunDecision decision{.fire_power = power_due(seen.self)};
  decision.target = seen.scan_of(context.target) == nullptr ? -1 : context.target;
  if (order_) {
    decision.turn = turn_between(seen.self.gun_heading, order_->heading);
  }
  if (order_ && order_->power > 0) {
    const double most = std::clamp(spare_energy(seen.self), min_fire_power, max_fire_power);
    const double power = std::clamp(order_->power, min_fire_power, most);
    decision.plan = PlannedShot{order_->heading, {}, Angle::from_degrees(0.1), power};
  }
  return decision;
}

GunDecision Gunner::decide(const Observation& seen, const GunContext& context,
                           const GunSettings& settings) const {
  if (settings.type == GunType::script) {
    return follow_order(seen, context);
  }
  const Sighting* const enemy = target_of(context, settings);
  if (enemy == nullptr) {
    return {};
  }
  const OwnState& self = seen.self;
  GunDecision decision{.fire_power = power_due(self)};

  // Only the tick before a shot needs a search. Until then, the last offset is a good guess.
  const bool in_sight = enemy->tick == seen.tick;
  if (in_sight && decision.fire_power == 0 && is_about_to_cool(self)) {
    const Situation now{*enemy, context.next_position, next_power(self, settings)};
    if (now.power <= spare_energy(self)) {
      decision.plan = plan_shot(now, seen, context, settings);
    }
  }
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
  if (aimed_ && aimed_->sighting.tick == seen.tick - 1 &&
      (fires || sends_virtual_waves(settings))) {
    launch(seen, *aimed_, decision.fire_power, settings);
  }
  if (fires) {
    last_shot_ = seen.tick;
    duel_.add_own_shot(decision.fire_power);
  }
  plan_ = decision.plan;
  if (plan_) {
    // From the middle, the gun can reach the most shadows in one tick.
    last_offset_ = settings.casts_shadows() ? Angle{} : plan_->offset;
    last_power_ = plan_->power;
  }
  aimed_.reset();
  const bool aims_wave = decision.target >= 0 && takes_notes(settings);
  if (const Sighting* enemy = aims_wave ? enemies_[decision.target].last() : nullptr) {
    aimed_ = AimedTarget{decision.target, *enemy};
    if (!settings.virtual_guns.empty()) {
      aimed_->log = log(decision.target);
    }
  }
}

void Gunner::launch(const Observation& seen, const AimedTarget& aimed, double fire_power,
                    const GunSettings& settings) {
  Situation now{aimed.sighting, seen.self.motion.position, fire_power};
  if (fire_power == 0) {
    const auto until_cool =
        static_cast<int>(std::floor(seen.self.gun_heat / field_.gun_cooling_rate + 0.5));
    const int since_shot = last_shot_ ? seen.tick - *last_shot_ : until_cool;
    now.power = next_power(seen.self, settings);
    now.virtuality = std::max(1, std::min(since_shot, until_cool));
  }
  FlyingWave& flying = waves_.emplace_back(FlyingWave{now.wave(), aimed.target, false, {now}});
  if (now.is_real() && plan_) {
    flying.both = plan_->both;
  }
  if (now.is_real() && aimed.log) {
    // The bullet may be another gun's.
    const Angle own = settings.fire_best
                          ? aim(now, *aimed.log, own_gun(aimed.target, settings)).offset
                          : flying.wave.offset_of(project(now.origin, seen.self.gun_heading, 1));
    flying.virtual_bullets = virtual_guns_.fire(now, *aimed.log, own, settings.virtual_guns);
  }
}

void Gunner::lose(int bot) {
  enemies_[bot].lose();
  std::erase_if(waves_, [&](const FlyingWave& flying) { return flying.target == bot; });
  if (aimed_ && aimed_->target == bot) {
    aimed_.reset();
    plan_.reset();
  }
}

void Gunner::lose_track() {
  for (Tracker& enemy : enemies_) {
    enemy.lose();
  }
  duel_.lose_track();
  waves_.clear();
  aimed_.reset();
  plan_.reset();
}

void Gunner::switch_to(Rules rules) {
  field_.rules = rules;
  for (Tracker& enemy : enemies_) {
    enemy.log.switch_to(rules);
  }
}

[[gnu::cold]] GunView Gunner::view(const Observation& seen, const GunContext& context,
                                   const GunSettings& settings) const {
  GunView view;
  if (const std::optional<Situation> now = situation(seen, context, settings)) {
    view.aim = AimLine{now->origin, take_aim(*now, seen, context, settings).heading, now->range()};
  }
  if (view.aim && settings.type == GunType::script) {
    view.aim->heading = order_ ? order_->heading : seen.self.gun_heading;
  }
  for (const FlyingWave& flying : waves_) {
    view.waves.push_back(
        view_of(flying.record.situation, seen.tick, settings, log(flying.target).field()));
  }
  sort_by(view.waves, &WaveView::fire_tick);
  return view;
}

WaveView view_of(const Situation& situation, int tick, const AimSettings& settings,
                 const Battlefield& field) {
  const Wave wave = situation.wave();
  const Escape escape = escape_of(situation, settings.escape_in_use(), field);
  return {wave.fire_tick,
          wave.origin,
          std::max(0.0, wave.radius(tick)),
          wave.heading_at({}),
          escape.onward * wave.lateral_direction,
          -escape.back * wave.lateral_direction,
          situation.is_real()};
}

}  // namespace tanklab
