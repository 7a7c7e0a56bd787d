#include <tuple>

#include "physics/tank_royale.hpp"

namespace tanklab {
namespace {

struct Collision {
  Tank* tank;
  Tank* other;
  bool ramming;  ///< `tank` is at fault.
};

Collision collision_of(Tank& tank, Tank& other) {
  const Angle bearing_offset =
      bearing(tank.position, other.position) - TankRoyale::to_angle(tank.heading);
  return {&tank, &other, drives_into(tank.speed, bearing_offset)};
}

/// Each touching pair twice, once from either side.
std::vector<Collision> find_collisions(std::vector<Tank>& tanks) {
  std::vector<Collision> collisions;
  for (auto a = tanks.begin(); a != tanks.end(); ++a) {
    for (auto b = a + 1; b != tanks.end(); ++b) {
      if (a->solid() && b->solid() &&
          squared_length(a->position - b->position) <= 4 * half_bot * half_bot) {
        collisions.push_back(collision_of(*a, *b));
        collisions.push_back(collision_of(*b, *a));
      }
    }
  }
  return collisions;
}

}  // namespace

void TankRoyale::move_and_turn(Tank& tank) {
  Controls& controls = controls_[tank.id];
  controls.start = tank.position;
  controls.turned = false;
  // A disabled bot stands still, but keeps its speed and sweep for when it is revived.
  if (!enabled(tank)) {
    return;
  }
  tank.speed = next_speed(rules, tank.speed, controls.target_speed);
  tank.position = project(tank.position, to_angle(tank.heading), tank.speed);

  const auto limited = [](double rate, double limit) { return std::clamp(rate, -limit, limit); };
  const double body = limited(controls.turn_rate, max_turn_degrees(tank.speed));
  const double gun_rate = limited(controls.gun_turn_rate, max_gun_turn_degrees);
  const double body_under_gun = controls.adjusts.gun_for_body ? body : 0;
  const double gun = body + gun_rate - body_under_gun;
  double radar = gun + limited(controls.radar_turn_rate, max_radar_turn_degrees);
  if (controls.adjusts.radar_for_gun) {
    radar = radar - gun_rate + body_under_gun;
  }
  radar -= controls.adjusts.radar_for_body ? body : 0;

  const std::tuple before(tank.heading, tank.gun_heading, tank.radar_heading);
  tank.heading = wrap(tank.heading + body, 360);
  tank.gun_heading = wrap(tank.gun_heading + gun, 360);
  tank.radar_heading = wrap(tank.radar_heading + radar, 360);
  controls.turned = before != std::tuple(tank.heading, tank.gun_heading, tank.radar_heading);
  controls.sweep = radar;
}

/// Back along this tick's path to the wall. Where both coordinates are out, y decides.
Vec2 TankRoyale::pulled_back(const Round& round, const Tank& tank) const {
  const Vec2 start = controls_[tank.id].start;
  const Vec2 moved = tank.position - start;
  const Vec2 limit = round.setup.arena.inset(half_bot).clamp(tank.position);
  Vec2 result = tank.position;
  if (limit.x != tank.position.x) {
    result = {limit.x, moved.x == 0 ? result.y : start.y + moved.y * (limit.x - start.x) / moved.x};
  }
  if (limit.y != tank.position.y) {
    result = {moved.y == 0 ? result.x : start.x + moved.x * (limit.y - start.y) / moved.y, limit.y};
  }
  return result;
}

void TankRoyale::collide_with_walls(Round& round, Tank& tank) {
  const Vec2 inside = pulled_back(round, tank);
  const bool touched = inside != tank.position;
  tank.position = inside;
  // No event, and no damage, straight after a tick that had one.
  tank.hit_wall = touched && !tank.hit_wall;
  if (tank.hit_wall) {
    tank.energy -= wall_damage(tank.speed);
    round.report(Event::Kind::wall, tank, -1, std::abs(tank.speed));
  }
  if (touched) {
    tank.speed = 0;
  }
}

void TankRoyale::collide_with_bots(Round& round) {
  round.for_living([](Tank& tank) { tank.rammed = false; });
  // Both bots pay and both go back, whoever was at fault.
  for (const auto [tank, other, ramming] : find_collisions(round.tanks)) {
    const double energy_before = other->energy;
    other->energy -= ram_damage;
    tank->position = controls_[tank->id].start;
    if (ramming) {
      tank->speed = 0;
      tank->rammed = true;
      tank->card.ram(other->id);
      if (energy_before >= 0 && other->energy < 0 && !round.setup.practice) {
        tank->card.kill_by_ram(other->id);
      }
      round.report(Event::Kind::ram, *tank, other->id);
    }
  }
}

}  // namespace tanklab
