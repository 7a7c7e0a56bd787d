#include "movement/surfing/threats.hpp"

#include <functional>
#include <utility>

#include "tuning/champion.hpp"

namespace tanklab {

void Threats::observe(const Battlefield& field, const Observation& seen, int enemy,
                      const SurfingSettings& settings) {
  follow_edit(field, settings);
  tick_ = seen.tick;
  const Tick now{field, seen};
  const Scan* const scan = seen.scan_of(enemy);
  track_.add(seen.self.motion);
  note_own_shot(now);

  if (const std::optional<InferredShot> shot = gun_.observe(field, seen, enemy)) {
    note_enemy_shot(now, *shot);
  } else if (last_enemy_) {
    visits_.push_back({enemy_aim(track_.ago(2), seen.tick - 1, last_enemy_->motion.position,
                                 gun_.last_power(), gun_.virtuality(), field.arena)});
  }
  if (std::erase_if(threats_, [&](const Threat& threat) {
        return threat.foreseen && threat.aim.wave.fire_tick < seen.tick;
      }) > 0) {
    ++revision_;
  }

  for (const BulletEvent& event : seen.bullet_events) {
    if (event.kind != BulletEvent::Kind::hit_by_enemy) {
      end_own_bullet(now, event);
    }
    if (event.kind != BulletEvent::Kind::hit_enemy) {
      find_bullet(now, event);
    }
  }
  advance_waves(now);

  last_self_ = seen.self;
  last_enemy_.reset();
  if (scan != nullptr) {
    enemy_course_.add(*scan, seen.self.motion.position);
    last_enemy_ = *scan;
    foresee_shot(field);
  }
}

void Threats::lose_track() {
  gun_.lose_track();
  track_ = {};
  last_self_.reset();
  last_enemy_.reset();
  threats_.clear();
  visits_.clear();
  own_bullets_.clear();
  ++revision_;
}

void Threats::follow_edit(const Battlefield& field, const SurfingSettings& settings) {
  if (settings == settings_) {
    return;
  }
  const SurfingSettings before = std::exchange(settings_, settings);
  const bool neighbors_switched = before.danger_by_neighbors != settings.danger_by_neighbors;
  for (Threat& threat : threats_) {
    if (neighbors_switched) {
      model_.reread_bullets(threat.aim, settings, threat.predictions.change());
    }
    if (neighbors_switched || before.flattener != settings.flattener) {
      model_.reread_habits(threat.aim, settings, threat.predictions.change());
      threat.chances = model_.chances(*threat.predictions, settings);
    }
    apply_shadows(threat);
  }
  if (settings.gun_heat_waves) {
    foresee_shot(field);
  } else if (std::erase_if(threats_, std::mem_fn(&Threat::foreseen)) > 0) {
    ++revision_;
  }
}

/// No bot could make that jump, so it teaches nothing, and covers none of a wave.
void Threats::follow_placing(const Battlefield& field, const OwnState& self) {
  last_self_ = self;
  visits_.clear();
  for (Threat& threat : threats_) {
    threat.crossed = {threat.aim.wave, field};
    threat.crossed.add(self.motion.position, tick_);
  }
  ++revision_;
}

void Threats::take_over(const Battlefield& field, int tick, const SurfingSettings& settings,
                        std::span<const ShotInAir> shots) {
  tick_ = tick;
  settings_ = settings;
  for (const auto& [shot, motion] : shots) {
    const OwnSighting target{motion.position,
                             direction(motion.heading) * std::copysign(1, motion.speed),
                             std::abs(motion.speed)};
    const EnemyAim aim = enemy_aim(target, shot.fire_tick, shot.origin, shot.power, 0, field.arena);
    add_threat(field, aim, target, shot.power, read_predictions(field, aim, target));
  }
}

/// Its own gun's heat gives a shot away, whoever ordered it.
void Threats::note_own_shot(const Tick& now) {
  std::erase_if(own_bullets_, [&](const OwnBullet& bullet) {
    return !now.field.arena.contains(bullet.position(now.seen.tick));
  });
  if (!last_self_ || now.seen.self.gun_heat <= last_self_->gun_heat) {
    return;
  }
  const double cooled = now.field.rules == Rules::classic ? now.field.gun_cooling_rate : 0;
  const double power = 5 * (now.seen.self.gun_heat + cooled - 1);
  own_bullets_.push_back({now.seen.tick - 1, last_self_->motion.position,
                          direction(last_self_->gun_heading), bullet_speed(power)});
  for (Threat& threat : threats_) {
    cast_shadows(own_bullets_.back(), threat.aim.wave, now.field.rules, threat.shadows);
    apply_shadows(threat);
  }
}

void Threats::end_own_bullet(const Tick& now, const BulletEvent& event) {
  const auto gap = [&](const OwnBullet& bullet) {
    return distance(bullet.position(now.seen.tick), event.position);
  };
  const auto ended = std::ranges::min_element(own_bullets_, {}, gap);
  if (ended == own_bullets_.end() || gap(*ended) > 4 * half_bot) {
    return;
  }
  const auto never_cast = [&](const Shadow& shadow) {
    return shadow.bullet == ended->fire_tick && shadow.tick >= now.seen.tick;
  };
  for (Threat& threat : threats_) {
    if (std::erase_if(threat.shadows, never_cast) > 0) {
      apply_shadows(threat);
    }
  }
  own_bullets_.erase(ended);
}

void Threats::find_bullet(const Tick& now, const BulletEvent& event) {
  const auto found = std::ranges::find_if(threats_, [&](const Threat& threat) {
    const Wave& wave = threat.aim.wave;
    const double gap = wave.radius(now.seen.tick) - distance(wave.origin, event.position);
    return !threat.foreseen && std::abs(threat.power - event.power) < 0.15 &&
           std::abs(gap) < 2.5 * wave.speed;
  });
  if (found == threats_.end()) {
    return;
  }
  const Wave& wave = found->aim.wave;
  if (learns_) {
    const Angle offset = wave.offset_of(project(wave.origin, event.heading, 100));
    model_.add_bullet(found->aim, *found->predictions, offset);
    aim_rules_.add_bullet(found->rule_aims, offset);
  }
  threats_.erase(found);
  ++revision_;
  for (Threat& threat : threats_) {
    model_.reread_bullets(threat.aim, settings_, threat.predictions.change());
    threat.chances = model_.chances(*threat.predictions, settings_);
    apply_shadows(threat);
  }
}

void Threats::note_enemy_shot(const Tick& now, const InferredShot& shot) {
  // The drop shows a tick after the shot, which was aimed a tick before that.
  const OwnSighting& target = track_.ago(2);
  const EnemyAim aim =
      enemy_aim(target, shot.fire_tick, shot.origin, shot.power, 0, now.field.arena);
  visits_.push_back({aim, true});

  std::optional<Threat> foreseen;
  if (!threats_.empty() && threats_.back().foreseen) {
    foreseen = std::move(threats_.back());
    threats_.pop_back();
  }
  if (foreseen && (foreseen->aim.wave.fire_tick != shot.fire_tick ||
                   foreseen->aim.wave.lateral_direction != aim.wave.lateral_direction ||
                   std::abs(foreseen->power - shot.power) >= 0.1)) {
    foreseen.reset();
  }
  const int revision = revision_;
  Threat& threat =
      add_threat(now.field, aim, target, shot.power,
                 foreseen ? foreseen->predictions : read_predictions(now.field, aim, target));
  threat.crossed.add(track_.ago(1).position, shot.fire_tick);
  if (foreseen && std::abs(foreseen->power - shot.power) < 0.01 &&
      distance(foreseen->aim.wave.origin, shot.origin) < tuning.wave_origin_error) {
    revision_ = revision;  // The plan already allows for it.
  }
}

/// A gun that is about to be cool will fire, aimed on what its radar shows now.
void Threats::foresee_shot(const Battlefield& field) {
  const int wait = gun_.ticks_until_cool();
  if (!settings_.gun_heat_waves || wait > 1 || wait < -tuning.wave_longest_wait || !last_enemy_ ||
      last_enemy_->energy < min_fire_power || (!threats_.empty() && threats_.back().foreseen)) {
    return;
  }
  const int ahead = std::max(wait, 0);
  const Motion& motion = last_enemy_->motion;
  const Vec2 origin = project(motion.position, motion.heading, motion.speed * ahead);
  const double power = std::min(gun_.last_power(), last_enemy_->energy);
  const OwnSighting& target = track_.ago(1 - ahead);
  const EnemyAim aim = enemy_aim(target, tick_ + ahead, origin, power, 0, field.arena);
  add_threat(field, aim, target, power, read_predictions(field, aim, target)).foreseen = true;
}

int Threats::next_unforeseen_shot(const Battlefield& field) const {
  return !threats_.empty() && threats_.back().foreseen
             ? threats_.back().aim.wave.fire_tick + gun_.ticks_between_shots(field)
             : tick_ + gun_.ticks_until_cool();
}

void Threats::advance_waves(const Tick& now) {
  const Vec2 position = now.seen.self.motion.position;
  const int tick = now.seen.tick;
  std::erase_if(visits_, [&](const Visit& visit) {
    const bool breaks = visit.aim.wave.reaches(position, tick);
    if (breaks && learns_) {
      model_.add_visit(visit.aim, visit.aim.wave.offset_of(position), visit.real);
    }
    return breaks;
  });

  const auto has_passed = [&](const Threat& threat) {
    return threat.aim.wave.has_passed(position, tick);
  };
  for (Threat& threat : threats_) {
    if (!has_passed(threat)) {
      threat.crossed.add(position, tick);
    } else if (const std::optional<HitSpan> span = threat.crossed.span(); span && learns_) {
      aim_rules_.add_miss(threat.rule_aims, *span);
      threat.shadows.push_back({*span, 1});
      model_.add_miss(threat.aim, *threat.predictions, threat.shadows);
    }
  }
  std::erase_if(threats_, has_passed);
}

CopyOnWrite<Predictions> Threats::read_predictions(const Battlefield& field, const EnemyAim& aim,
                                                   const OwnSighting& target) const {
  CopyOnWrite<Predictions> predictions;
  predictions.change() = model_.predictions(aim, target, field.arena, settings_);
  return predictions;
}

Threat& Threats::add_threat(const Battlefield& field, const EnemyAim& aim,
                            const OwnSighting& target, double power,
                            CopyOnWrite<Predictions> predictions) {
  Threat& threat = threats_.emplace_back(Threat{.aim = aim,
                                                .target = target,
                                                .power = power,
                                                .crossed = {aim.wave, field},
                                                .predictions = std::move(predictions)});
  // The newest scan is from the tick of the shot, unless that is still to come.
  const Vec2 aimed_from = aim.wave.fire_tick > tick_ ? enemy_course_.last.motion.position
                                                     : enemy_course_.position_before;
  for (int rule = 0; rule < aim_rule_count; ++rule) {
    threat.rule_aims[rule] = aim_by_rule(static_cast<AimRule>(rule), aim.wave, aimed_from, target,
                                         field.arena.inset(half_bot));
  }
  for (const OwnBullet& bullet : own_bullets_) {
    cast_shadows(bullet, aim.wave, field.rules, threat.shadows);
  }
  threat.chances = model_.chances(*threat.predictions, settings_);
  apply_shadows(threat);
  return threat;
}

void Threats::apply_shadows(Threat& threat) {
  const auto trusted =
      std::span(threat.shadows).first(settings_.shadows ? threat.shadows.size() : 0);
  threat.danger = std::make_shared<const WaveDanger>(threat.aim.wave, threat.chances, trusted);
  ++revision_;
}

}  // namespace tanklab
