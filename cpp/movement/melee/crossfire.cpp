#include "movement/melee/crossfire.hpp"

#include "movement/melee/crowding.hpp"
#include "tuning/champion.hpp"

namespace tanklab {
namespace {

/// After a longer gap between scans, nobody can tell when a shot left.
constexpr int longest_scan_gap = 2 * ticks_a_sweep;

/// A wave's time is a guess, so its bullet may turn up this many ticks early or late.
constexpr double most_timing_error = 6;

/// A bot that is less likely than this to be the target adds no danger worth the work.
constexpr double least_target_chance = 0.02;

}  // namespace

Crossfire::Shooter& Crossfire::shooter(int bot) {
  if (bot >= std::ssize(shooters_)) {
    shooters_.resize(bot + 1);
  }
  return shooters_[bot];
}

void Crossfire::observe(const MovementContext& context, const Observation& seen) {
  own_track_.insert(own_track_.begin(), seen.self.motion);
  if (std::ssize(own_track_) > longest_scan_gap + 4) {
    own_track_.pop_back();
  }
  for (const BulletEvent& event : seen.bullet_events) {
    note_bullet(event, seen.tick);
  }
  for (const int bot : seen.collisions) {
    if (std::optional<Contact>& last = shooter(bot).last) {
      last->energy -= ram_damage;
    }
  }
  for (const Scan& scan : seen.scans) {
    look_for_shot(context, scan);
    shooter(scan.bot).last = Contact{scan, seen.tick};
  }
  std::erase_if(waves_, [&](const MeleeWave& wave) {
    return wave.gap_to(context.position(), seen.tick) < -most_timing_error * wave.speed();
  });
}

void Crossfire::lose_track() {
  for (Shooter& enemy : shooters_) {
    enemy.last.reset();
  }
  own_track_.clear();
  waves_.clear();
}

void Crossfire::note_bullet(const BulletEvent& event, int tick) {
  Shooter& enemy = shooter(event.enemy);
  if (enemy.last && event.kind != BulletEvent::Kind::hit_bullet) {
    enemy.last->energy += event.kind == BulletEvent::Kind::hit_enemy ? -bullet_damage(event.power)
                                                                     : hit_reward(event.power);
  }
  if (event.kind == BulletEvent::Kind::hit_enemy) {
    return;
  }
  auto found = waves_.end();
  double least = most_timing_error;
  for (auto wave = waves_.begin(); wave != waves_.end(); ++wave) {
    const double error = std::abs(wave->gap_to(event.position, tick)) / wave->speed();
    if (wave->enemy() == event.enemy && error < least) {
      least = error;
      found = wave;
    }
  }
  if (found != waves_.end()) {
    found->teach(enemy.habits, event.heading);
    waves_.erase(found);
  }
}

/// Other bots' hits change an enemy's energy too, so any change may hide a shot.
void Crossfire::look_for_shot(const MovementContext& context, const Scan& scan) {
  constexpr double rounding = 1e-6;
  Shooter& enemy = shooter(scan.bot);
  if (!enemy.last || context.tick - enemy.last->tick > longest_scan_gap) {
    return;
  }
  const Contact& last = *enemy.last;
  const double drop = last.energy - scan.energy;
  const bool plain = drop > min_fire_power - rounding && drop < max_fire_power + rounding;
  const int latest = context.tick - 1;
  const bool was_cool = enemy.cool_tick <= latest;
  if (!plain && (!was_cool || std::abs(drop) < min_fire_power)) {
    return;
  }
  const int earliest = std::min(std::max(last.tick, enemy.cool_tick), latest);
  if (plain) {
    enemy.power = drop;
    const double ticks = heat_of_shot(drop) / context.field->gun_cooling_rate;
    enemy.cool_tick = earliest + static_cast<int>(std::ceil(ticks - rounding));
  }
  const int fire_tick = (earliest + latest) / 2;
  const double along = 1.0 * (fire_tick - last.tick) / std::max(1, context.tick - last.tick);
  const Vec2 origin = last.motion.position + (scan.motion.position - last.motion.position) * along;
  add_wave(context, scan.bot, {origin, fire_tick, enemy.power},
           plain && was_cool ? 1 : tuning.melee_hidden_shot);
}

void Crossfire::add_wave(const MovementContext& context, int enemy, const InferredShot& shot,
                         double certainty) {
  // It aimed a tick before it fired, on a scan that was about a tick old.
  const auto own_motion = [&](int ticks_before_shot) -> const Motion& {
    const int ago = context.tick - shot.fire_tick + ticks_before_shot;
    return own_track_[std::min<std::size_t>(ago, own_track_.size() - 1)];
  };
  const Motion& target = own_motion(2);
  MeleeWave wave(enemy, shot, target, turn_between(own_motion(3).heading, target.heading),
                 context.field->arena.inset(half_bot));

  const auto draw_to = [&](const Contact& other) {
    return other.bot == enemy ? 0 : draw_of(squared_length(other.motion.position - shot.origin));
  };
  const std::span<const Contact> contacts = context.radar->contacts().all();
  const double own_draw =
      tuning.melee_wave_own_draw * draw_of(squared_length(target.position - shot.origin));
  double draws = own_draw;
  for (const Contact& other : contacts) {
    draws += draw_to(other);
  }
  // Some guns pick a target by more than its range.
  const double anyway = tuning.melee_any_target / static_cast<double>(contacts.size() + 1);
  wave.add_aim_at_us(shooter(enemy).habits, certainty * (anyway + (1 - anyway) * own_draw / draws));
  for (const Contact& other : contacts) {
    if (const double chance = draw_to(other) / draws; chance > least_target_chance) {
      wave.add_aim_at(other.motion.position, certainty * chance * tuning.melee_stray_weight);
    }
  }
  waves_.push_back(wave);
}

}  // namespace tanklab
