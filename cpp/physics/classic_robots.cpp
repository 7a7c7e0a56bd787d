#include "physics/classic.hpp"

namespace tanklab {
namespace {

constexpr double droid_bonus = 20;

double zero_if_nan(double value) { return std::isnan(value) ? 0 : value; }

}  // namespace

void Classic::command(Round& round, Tank& tank, const RobotCommand& command) {
  Controls& controls = controls_[tank.id];
  const RobotCommand before = controls.robot.value_or(RobotCommand{});
  if (command.has(RobotCommand::droid) && !before.has(RobotCommand::droid) &&
      round.tick == round.first_tick) {
    tank.energy += droid_bonus;
  }
  if (command.has(RobotCommand::drained) && !before.has(RobotCommand::drained)) {
    controls.drained_energy = tank.energy;
    charge(round, tank, tank.energy);
  } else if (before.has(RobotCommand::drained) && !command.has(RobotCommand::drained)) {
    // Only a robot that was started again can take that back.
    tank.energy = controls.drained_energy;
  }

  // In the game, a part that is told to turn by NaN does not turn at all, not even to hold steady.
  const bool gun_turns = !std::isnan(command.gun_turn_left);
  const bool radar_turns = !std::isnan(command.radar_turn_left);
  controls.adjusts = {.gun_for_body = gun_turns && command.has(RobotCommand::gun_for_body),
                      .radar_for_gun = radar_turns && command.has(RobotCommand::radar_for_gun),
                      .radar_for_body = radar_turns && command.has(RobotCommand::radar_for_body)};
  controls.distance_left = zero_if_nan(command.distance_left);
  controls.body_turn_left = zero_if_nan(command.body_turn_left);
  controls.gun_turn_left = zero_if_nan(command.gun_turn_left);
  controls.radar_turn_left = zero_if_nan(command.radar_turn_left);
  controls.max_speed = std::fmin(std::abs(command.max_speed), top_speed);
  controls.max_turn = std::fmin(std::abs(command.max_turn), Angle::from_degrees(10).radians);
  controls.fire = command.fire_power > 0 ? std::optional(command.fire_power) : std::nullopt;
  controls.robot = command;
}

RobotCommand Classic::standing_command(int bot) const {
  const Controls& controls = controls_[bot];
  RobotCommand command = controls.robot.value_or(RobotCommand{});
  const auto work_off = [](double& asked, double left) {
    asked = std::isnan(asked) ? asked : left;
  };
  command.distance_left = controls.distance_left;
  work_off(command.body_turn_left, controls.body_turn_left);
  work_off(command.gun_turn_left, controls.gun_turn_left);
  work_off(command.radar_turn_left, controls.radar_turn_left);
  return command;
}

void Classic::follow_placing(const Tank& tank) {
  controls_[tank.id].radar_forward = forward(tank.radar_heading);
  controls_[tank.id].box = box_at(tank.position);
}

double Classic::heading_of_shot(const Tank& tank) const {
  const std::optional<RobotCommand>& robot = controls_[tank.id].robot;
  if (robot && robot->has(RobotCommand::assisted) && controls_[tank.id].radar_was_with_gun &&
      std::abs(robot->assisted_heading) <= 2 * pi) {
    return robot->assisted_heading;
  }
  return tank.gun_heading;
}

/// Decides whether it scans, and forgets what it asked for this tick alone.
void Classic::finish_robot_move(const Tank& tank, Controls& controls, bool radar_began_with_gun) {
  controls.moved = controls.moved || controls.has(RobotCommand::rescan);
  controls.radar_was_with_gun =
      controls.moved && radar_began_with_gun && tank.gun_heading == tank.radar_heading;
  controls.moved = controls.moved && !controls.has(RobotCommand::droid);
  if (controls.robot) {
    controls.robot->flags &= ~(RobotCommand::rescan | RobotCommand::assisted);
    controls.robot->fire_power = controls.robot->assisted_heading = 0;
  }
}

void Classic::tell(const RobotEvent& event) {
  if (controls_[event.bot].robot) {
    robot_events_.push_back(event);
  }
}

void Classic::tell(RobotEvent event, const Bullet& bullet, Vec2 position) {
  event.fire_tick = bullet.fire_tick;
  event.position = position;
  event.heading = bullet.compass_heading;
  event.power = bullet.power;
  tell(event);
}

void Classic::tell_of_clash(const Bullet& own, const Bullet& met) {
  tell({own.owner, RobotEvent::Kind::bullet_hit_bullet, met.owner}, own, own.previous);
  tell({own.owner, RobotEvent::Kind::other_bullet, met.owner}, met, met.previous);
}

/// In a corner, it is told of the wall above or below it.
void Classic::tell_of_wall(const Tank& tank, Vec2 way_back) {
  const double side_wall = way_back.x > 0 ? 3 * pi / 2 : pi / 2;
  const double end_wall = way_back.y > 0 ? pi : 0;
  const double wall = way_back.y == 0 ? side_wall : end_wall;
  tell({tank.id, RobotEvent::Kind::hit_wall, 0, wall - tank.heading});
}

void Classic::tell_of_ram(const Tank& tank, const Tank& other, Vec2 offset) {
  if (controls_[tank.id].robot || controls_[other.id].robot) {
    const double towards = std::atan2(offset.x, offset.y);
    tell({tank.id, RobotEvent::Kind::rammed, other.id, towards - tank.heading, other.energy});
    tell({other.id, RobotEvent::Kind::was_rammed, tank.id, pi + towards - other.heading,
          tank.energy});
  }
}

}  // namespace tanklab
