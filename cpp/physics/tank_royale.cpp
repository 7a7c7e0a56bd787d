#include "physics/tank_royale.hpp"

#include <utility>

#include "physics/beam.hpp"

namespace tanklab {
namespace {

Vec2 position_at(const Bullet& bullet, int tick) {
  return bullet.origin + bullet.forward * (bullet_speed(bullet.power) * (tick - bullet.fire_tick));
}

/// The server tests the step that a bullet is about to make, not the one just made.
Segment coming_step(const Round& round, const Bullet& bullet) {
  return {bullet.position, position_at(bullet, round.tick + 1)};
}

void fly_bullets(Round& round) {
  for (Bullet& bullet : round.bullets) {
    bullet.previous = std::exchange(bullet.position, position_at(bullet, round.tick));
    bullet.spent = round.setup.arena.clearance(bullet.position) <= 0;
  }
  round.remove_spent_bullets();
}

void strike(Round& round, Bullet& bullet, Tank& victim) {
  Tank& owner = round.tanks[bullet.owner];
  const double damage = bullet_damage(bullet.power);
  const double energy_before = victim.energy;
  bullet.spent = true;
  victim.energy -= damage;
  owner.energy += owner.alive ? hit_reward(bullet.power) : 0;
  owner.card.hit(victim.id, damage, energy_before);
  if (energy_before >= 0 && victim.energy < 0 && !round.setup.practice) {
    owner.card.kill_by_bullet(victim.id);
  }
  round.idle_ticks = 0;
  round.report(Event::Kind::hit, bullet, victim.id);
}

/// All hits are found before anything is removed, so one bullet can make several.
void resolve_hits(Round& round) {
  for (auto bullet = round.bullets.begin(); bullet != round.bullets.end(); ++bullet) {
    const Segment step = coming_step(round, *bullet);
    for (auto other = bullet + 1; other != round.bullets.end(); ++other) {
      if (!bullet->is_near(other->position)) {
        continue;
      }
      const Segment other_step = coming_step(round, *other);
      if (crosses(step, other_step) || overlaps_in_line(step, other_step)) {
        round.clash(*bullet, *other);
      }
    }
    for (Tank& tank : round.tanks) {
      if (bullet->is_near(tank.position) && tank.solid() && tank.id != bullet->owner &&
          touches(step, tank.position, half_bot)) {
        strike(round, *bullet, tank);
      }
    }
  }
  round.remove_spent_bullets();
}

void remove_dead(Round& round) {
  std::bitset<max_bots> died;
  for (Tank& tank : round.tanks) {
    if (tank.alive && tank.energy < 0) {
      tank.alive = false;
      died.set(tank.id);
      round.report(Event::Kind::death, tank);
    }
  }
  if (died.none()) {
    return;
  }
  const int living = round.living();
  const int participants = static_cast<int>(round.tanks.size());
  for (Tank& tank : round.tanks) {
    // Survival is paid once for the tick, however many died in it.
    tank.card.survive(tank.alive ? 1 : 0);
    if ((living == 1 && tank.alive) || (living == 0 && died[tank.id])) {
      tank.card.outlast(participants - living);
    }
  }
}

}  // namespace

RoyaleCommand TankRoyale::word(const Orders& orders) {
  return {.target_speed = orders.drive.speed,
          .turn_rate = orders.drive.turn.degrees(),
          .gun_turn_rate = orders.gun_turn.degrees(),
          .radar_turn_rate = orders.radar_turn.degrees(),
          .fire = orders.fire_power > 0 ? std::optional(orders.fire_power) : std::nullopt};
}

void TankRoyale::admit(const Tank& tank, const Adjustments& adjustments) {
  controls_[tank.id] = {.adjusts = adjustments};
}

void TankRoyale::command(const Tank& tank, const Command& command) {
  Controls& controls = controls_[tank.id];
  controls.target_speed = command.target_speed.value_or(controls.target_speed);
  controls.turn_rate = command.turn_rate.value_or(controls.turn_rate);
  controls.gun_turn_rate = command.gun_turn_rate.value_or(controls.gun_turn_rate);
  controls.radar_turn_rate = command.radar_turn_rate.value_or(controls.radar_turn_rate);
  controls.fire = command.fire.value_or(0);
  controls.rescan = command.rescan;
}

void TankRoyale::play_tick(Round& round) {
  round.for_living([&](Tank& tank) {
    cool_or_fire(round, tank);
    move_and_turn(tank);
    collide_with_walls(round, tank);
  });
  collide_with_bots(round);
  // In a corner, the first pull-back can leave x outside.
  round.for_living([&](Tank& tank) { tank.position = pulled_back(round, tank); });
  round.for_living([&](Tank& tank) { scan(round, tank); });

  fly_bullets(round);
  resolve_hits(round);
  if (round.punishes_idling()) {
    round.for_living([](Tank& tank) { tank.energy -= 0.1; });
  }
  ++round.idle_ticks;

  if (!round.setup.practice) {
    remove_dead(round);
    const bool stalemate = round.bullets.empty() && std::ranges::none_of(round.tanks, enabled);
    round.ended = round.living() <= 1 || stalemate;
  }
}

void TankRoyale::cool_or_fire(Round& round, Tank& tank) {
  Controls& controls = controls_[tank.id];
  const double request = std::exchange(controls.fire, 0);
  if (tank.gun_heat != 0 || !enabled(tank)) {
    tank.gun_heat = std::max(0.0, tank.gun_heat - round.setup.gun_cooling_rate);
    return;
  }
  if (request < min_fire_power || tank.energy <= request) {
    return;
  }
  double degrees = tank.gun_heading;
  if (controls.adjusts.fire_assist && controls.scanned && tank.gun_heading == tank.radar_heading) {
    degrees = wrap(bearing(tank.position, *controls.scanned).degrees(), 360);
  }
  // The whole request is charged, even beyond the greatest power.
  tank.energy -= request;
  const Angle heading = to_angle(degrees);
  round.launch(tank, std::min(request, max_fire_power), heading, direction(heading));
}

void TankRoyale::scan(const Round& round, Tank& tank) {
  Controls& controls = controls_[tank.id];
  controls.scanned.reset();
  if (!std::exchange(controls.rescan, false) && !controls.turned &&
      tank.position == controls.start) {
    return;
  }
  const Vec2 now = direction(to_angle(tank.radar_heading));
  const Vec2 before = direction(to_angle(tank.radar_heading - controls.sweep));
  const Beam beam =
      controls.sweep > 0 ? Beam{tank.position, before, now} : Beam{tank.position, now, before};
  for (const Tank& other : round.tanks) {
    if (other.solid() && other.id != tank.id && beam.sees(other.position)) {
      tank.scanned.set(other.id);
      controls.scanned = other.position;
    }
  }
}

}  // namespace tanklab
