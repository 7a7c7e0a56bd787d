#include "movement/shielding/shield.hpp"

#include <utility>

#include "tuning/champion.hpp"

namespace tanklab {

void Shield::observe(const Battlefield& field, const Observation& seen, int enemy,
                     double max_speed) {
  trial_.observe(seen);
  const std::optional<PlannedAnswer> due = std::exchange(planned_, std::nullopt);
  if (!trial_.shields()) {
    order_.reset();
    return;
  }
  waves_.observe(field, seen, enemy, trial_);
  const std::optional<Scan>& known = waves_.enemy();
  if (!known) {
    order_ = ShieldOrder{.tick = seen.tick, .gun_turn = Angle{}};
    return;
  }
  const Tick now{field, seen.tick, seen.self, *known, max_speed};
  away_ = !can_stand(now) || (away_ && sidestep(now, false).risk > tuning.shield_most_risk);
  if (away_ && !trial_.has_proved_itself()) {
    trial_.leave_round();
  }
  if (away_ || !trial_.shields()) {
    order_.reset();
    return;
  }
  decide(now, due);
}

void Shield::commit(bool obeyed) {
  if (order_ && !obeyed) {
    trial_.leave_round();
  }
}

void Shield::follow_placing() {
  planned_.reset();
  if (order_) {
    order_ = ShieldOrder{.tick = order_->tick, .gun_turn = Angle{}};
  }
  std::erase_if(waves_.in_air(), [](const ShieldWave& wave) { return wave.answer.has_value(); });
}

void Shield::lose_track() {
  waves_.lose_track();
  away_ = false;
  order_.reset();
  planned_.reset();
}

bool Shield::can_stand(const Tick& now) const {
  const Motion& enemy = now.enemy.motion;
  const Vec2 to_bot = now.self.motion.position - enemy.position;
  const double range = std::max(length(to_bot), 1.0);
  const double approach =
      std::max(enemy.speed * dot(direction(enemy.heading), to_bot) / range, 0.0);
  const EnemyGun& gun = waves_.gun();
  const double least_range = away_ ? tuning.shield_return_range : tuning.shield_least_range;
  const bool has_room = range - approach * tuning.shield_warning_ticks > least_range;
  const bool leads = now.self.energy > now.enemy.energy + 1;
  // Against a wall it could not step out of a bullet's line.
  const bool can_step =
      now.field.arena.clearance(now.self.motion.position) > half_bot + tuning.shield_steps.back();
  return has_room && can_step &&
         (leads || -gun.ticks_until_cool() < tuning.shield_longest_silence) &&
         now.self.energy * waves_.usual_power() > now.enemy.energy * tuning.shield_usual_power;
}

/// A gun that saw the bot drive may have aimed ahead of it.
std::vector<ExpectedBullet> Shield::bullets(bool only_loose) const {
  std::vector<ExpectedBullet> bullets;
  for (const ShieldWave& wave : waves_.in_air()) {
    if (only_loose && !wave.loose) {
      continue;
    }
    const ExpectedBullet straight = wave.on(waves_.heading_of(wave));
    bullets.push_back(straight);
    if (std::abs(wave.target.speed) > least_driving_speed) {
      const double across = cross(straight.forward, direction(wave.target.heading));
      const Angle lead{across * wave.target.speed / straight.speed};
      bullets.push_back(wave.on(waves_.heading_of(wave) + lead));
    }
  }
  return bullets;
}

Sidestep Shield::sidestep(const Tick& now, bool only_loose) const {
  return plan_sidestep(now.self.motion, now.tick, now.field.arena.inset(half_bot), now.max_speed,
                       bullets(only_loose));
}

bool Shield::needs_answer(const ShieldWave& wave, Vec2 position) const {
  const double aside = cross(position - wave.shot.origin, direction(waves_.heading_of(wave)));
  return !wave.loose && !wave.answer && std::abs(aside) < half_diagonal + tuning.shield_clearance;
}

/// A bullet is left to the tracks if the gun cannot be ready for it.
void Shield::give_up_late_waves(const Tick& now) {
  const Vec2 position = now.self.motion.position;
  const double cooling = now.field.gun_cooling_rate;
  const double reload = std::ceil(heat_of_shot(min_fire_power) / cooling);
  double wait = order_ && order_->fire_power > 0
                    ? reload
                    : std::max(std::ceil(now.self.gun_heat / cooling), 1.0);
  for (ShieldWave& wave : waves_.in_air()) {
    const double flight =
        (distance(wave.shot.origin, position) - half_diagonal) / bullet_speed(wave.shot.power);
    const double left = flight - (now.tick - wave.shot.fire_tick);
    const bool waits = needs_answer(wave, position);
    wave.loose = wave.loose || (waits && left < wait + 1);
    wait += waits && !wave.loose ? reload : 0;
  }
}

/// The least step and power that leave room for the enemy's usual error, or else the most room.
std::optional<Shield::PlannedAnswer> Shield::plan_answer(const Tick& now, const ShieldWave& wave,
                                                         Angle turn) const {
  const Angle expected = waves_.heading_of(wave);
  const ExpectedBullet bullet = wave.on(expected);
  const double wanted =
      std::max(waves_.rules().error() * tuning.shield_error_margin, tuning.shield_least_leeway);
  const double affordable = wave.shot.power * now.self.energy / (now.enemy.energy + 1) / 2;
  constexpr double rounding = 1e-12;
  std::optional<PlannedAnswer> best;
  for (const double size : tuning.shield_steps) {
    for (const double power : tuning.shield_powers) {
      for (const double step : {size, -size}) {
        const Vec2 from = predict(Rules::classic, now.self.motion, {step, turn}).position;
        const std::optional<Interception> shot = intercept(bullet, from, now.tick + 1, power);
        if (shot && power <= std::max(affordable, min_fire_power) && power < now.self.energy &&
            shot->leeway > rounding &&
            std::abs(turn_between(now.self.gun_heading, shot->heading).degrees()) <
                max_gun_turn_degrees - std::abs(turn.degrees()) &&
            (!best || shot->leeway > best->shot.leeway * 1.01)) {
          best = {wave.shot.fire_tick, expected, step, *shot};
        }
      }
      if (best && best->shot.leeway >= wanted) {
        return best;
      }
    }
  }
  return best;
}

/// The enemy's next bullet could still be met after a shot of the bot's own.
bool Shield::can_spare_gun(const Tick& now) const {
  const int until_cool = waves_.gun().ticks_until_cool();
  const double range = distance(now.self.motion.position, now.enemy.motion.position);
  const double flight = range / bullet_speed(waves_.gun().last_power());
  const bool has_time = -until_cool > tuning.shield_patience ||
                        (trial_.enemy_has_scored() && flight > tuning.shield_spare_flight);
  return has_time && now.self.energy > now.enemy.energy + tuning.shield_energy_lead;
}

void Shield::decide(const Tick& now, const std::optional<PlannedAnswer>& due) {
  const Motion& motion = now.self.motion;
  std::vector<ShieldWave>& waves = waves_.in_air();
  ShieldOrder& order = order_.emplace(ShieldOrder{.tick = now.tick});
  for (ShieldWave& wave : waves) {
    if (due && due->wave == wave.shot.fire_tick && now.self.gun_heat == 0) {
      wave.answer = due->shot;
      wave.answered = due->expected;
      order.fire_power = due->shot.power;
    }
  }
  give_up_late_waves(now);

  const Angle to_enemy = bearing(motion.position, now.enemy.motion.position);
  const auto next = std::ranges::find_if(
      waves, [&](const ShieldWave& wave) { return needs_answer(wave, motion.position); });
  Angle aim = next == waves.end() ? to_enemy : bearing(motion.position, next->shot.origin);

  if (std::abs(motion.speed) > least_driving_speed || sidestep(now, true).ticks > 0) {
    const Sidestep step = sidestep(now, false);
    order.drive.speed = step.speed;
    order.ticks_of_driving = step.ticks;
  } else if (due && due->step != 0) {
    order.drive.speed = -due->step;
    order.ticks_of_driving = 1;
  } else {
    // Side on to the enemy, either way round, it can leave a bullet's line soonest.
    const Angle side_on = (turn_between(motion.heading, to_enemy + quarter_turn) * 2).shortest();
    order.drive.turn = (side_on * 0.5).limited_to(max_turn(motion.speed));
    if (next != waves.end() && order.fire_power == 0 &&
        now.self.gun_heat <= now.field.gun_cooling_rate) {
      order.drive.turn = order.drive.turn.limited_to(Angle::from_degrees(4));
      planned_ = plan_answer(now, *next, order.drive.turn);
    }
    if (planned_) {
      order.drive.speed = planned_->step;
      order.ticks_of_driving = 1;
      aim = planned_->shot.heading;
    }
  }

  if (!can_spare_gun(now) || next != waves.end() || order.fire_power > 0) {
    order.gun_turn = turn_between(now.self.gun_heading, aim);
  }
}

}  // namespace tanklab
