#include <tuple>
#include <utility>

#include "physics/classic.hpp"

namespace tanklab {
namespace {

constexpr double negligible = 1e-5;

/// Works off as much of a turn as the limit allows, and returns that much.
double take_turn(double& turn_left, double limit) {
  const double step = std::clamp(turn_left, -limit, limit);
  turn_left -= step;
  return step;
}

double snapped_to_axis(double heading) {
  const double axis = std::nearbyint(heading * (2 / pi)) * (pi / 2);
  if (std::abs(heading - axis) >= negligible) {
    return heading;
  }
  return axis == 2 * pi ? 0 : axis;
}

double speed_for_distance(double speed, double distance_left, double max_speed) {
  const double side = distance_left < 0 ? -1 : 1;
  const double goal = std::min(max_speed, arrival_speed(side * distance_left));
  return side * classic_speed_towards(side * speed, goal);
}

/// The step back along a heading that covers `overrun`. In a corner, the longer of the two decides.
Vec2 back_along_path(Vec2 overrun, double heading) {
  if (std::fmod(heading, pi / 2) == 0) {
    return overrun;
  }
  const double slope = std::tan(heading);
  const Vec2 for_x{overrun.x, overrun.x / slope};
  const Vec2 for_y{overrun.y * slope, overrun.y};
  return std::abs(for_x.y) > std::abs(for_y.y) ? for_x : for_y;
}

}  // namespace

/// The engine keeps the corner in 32-bit floats, which decides some grazing hits.
Rect Classic::box_at(Vec2 centre) {
  const Vec2 low{static_cast<float>(centre.x - half_bot), static_cast<float>(centre.y - half_bot)};
  return {low, low + Vec2{2 * half_bot, 2 * half_bot}};
}

void Classic::update_body(Round& round, Tank& tank) {
  Controls& controls = controls_[tank.id];
  const auto pose = [&tank] {
    return std::tuple(tank.position, tank.heading, tank.gun_heading, tank.radar_heading);
  };
  const auto before = pose();
  const double radar_before = tank.radar_heading;
  const bool radar_began_with_gun = tank.gun_heading == radar_before;

  tank.gun_heat = std::max(0.0, tank.gun_heat - round.setup.gun_cooling_rate);
  if (!tank.rammed && controls.body_turn_left != 0) {
    turn_body(tank, controls);
  }
  turn_gun_and_radar(tank, controls);
  move(tank, controls);
  collide_with_walls(round, tank);
  collide_with_bots(round, tank);

  controls.moved = pose() != before;
  controls.sweep = Angle{tank.radar_heading - radar_before}.shortest().radians;
  if (controls.robot) {
    finish_robot_move(tank, controls, radar_began_with_gun);
  }
}

void Classic::turn_body(Tank& tank, Controls& controls) {
  const double share = 0.4 + 0.6 * (1 - std::abs(tank.speed) / top_speed);
  const double limit = std::min(controls.max_turn, share * Angle::from_degrees(10).radians);
  const double step = take_turn(controls.body_turn_left, limit);
  tank.heading = wrap(tank.heading + step, 2 * pi);
  tank.gun_heading += step;
  tank.radar_heading += step;
  // Adjusting only adds to a part's own turn, so it uses up that part's rate.
  controls.gun_turn_left -= controls.adjusts.gun_for_body ? step : 0;
  controls.radar_turn_left -= controls.adjusts.radar_for_body ? step : 0;
  if (controls.body_turn_left == 0) {
    tank.heading = snapped_to_axis(tank.heading);
  }
}

void Classic::turn_gun_and_radar(Tank& tank, Controls& controls) {
  const double gun_step =
      take_turn(controls.gun_turn_left, Angle::from_degrees(max_gun_turn_degrees).radians);
  controls.radar_turn_left -= controls.adjusts.radar_for_gun ? gun_step : 0;
  const double radar_step =
      take_turn(controls.radar_turn_left, Angle::from_degrees(max_radar_turn_degrees).radians);
  tank.gun_heading = wrap(tank.gun_heading + gun_step, 2 * pi);
  tank.radar_heading = wrap(tank.radar_heading + gun_step + radar_step, 2 * pi);
}

void Classic::move(Tank& tank, Controls& controls) {
  double left = controls.distance_left;
  tank.speed = speed_for_distance(tank.speed, left, controls.max_speed);
  // A bot that could not stop in time forgets the way back, but only if its speed lands on 0.
  if (std::abs(tank.speed) < negligible && controls.overshooting) {
    left = 0;
    controls.overshooting = false;
  }
  if (left * tank.speed >= 0) {
    controls.overshooting = braking_distance(rules, tank.speed) > std::abs(left);
  }
  controls.distance_left = left - tank.speed;
  if (tank.speed != 0) {
    if (std::exchange(controls.last_heading, tank.heading) != tank.heading) {
      controls.body_forward = forward(tank.heading);
    }
    tank.position = tank.position + controls.body_forward * tank.speed;
    controls.box = box_at(tank.position);
  }
}

void Classic::collide_with_walls(Round& round, Tank& tank) {
  const Rect floor = round.setup.arena.inset(half_bot);
  tank.hit_wall = !floor.contains(tank.position);
  if (!tank.hit_wall) {
    return;
  }
  const Vec2 way_back = floor.clamp(tank.position) - tank.position;
  tank.position = floor.clamp(tank.position + back_along_path(way_back, tank.heading));
  tell_of_wall(tank, way_back);
  round.report(Event::Kind::wall, tank, -1, std::abs(tank.speed));

  if (!is_robot(tank.id) || controls_[tank.id].has(RobotCommand::advanced)) {
    set_energy(tank, tank.energy - wall_damage(tank.speed));
  }
  tank.speed = 0;
  controls_[tank.id].distance_left = 0;
  controls_[tank.id].box = box_at(tank.position);
}

void Classic::collide_with_bots(Round& round, Tank& tank) {
  Controls& controls = controls_[tank.id];
  tank.rammed = false;
  for (Tank& other : round.tanks) {
    if (other.id == tank.id || !tank.solid() || !other.solid() ||
        !controls.box.overlaps(controls_[other.id].box)) {
      continue;
    }
    const Vec2 offset = other.position - tank.position;
    const Angle bearing_offset{arc_tangent(offset.x, offset.y) - tank.heading};
    if (!drives_into(tank.speed, bearing_offset)) {
      continue;
    }
    // The move is undone, but bots that move later in this tick still meet the box where it went.
    tank.position = tank.position - forward(tank.heading) * tank.speed;
    tank.speed = 0;
    tank.rammed = true;
    controls.distance_left = 0;
    round.report(Event::Kind::ram, tank, other.id);
    tank.card.ram(other.id);
    charge(round, tank, ram_damage);
    charge(round, other, ram_damage);
    if (kill_if_drained(round, other)) {
      tank.card.kill_by_ram(other.id);
    }
    tell_of_ram(tank, other, offset);
  }
}

}  // namespace tanklab
