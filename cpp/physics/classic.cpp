#include "physics/classic.hpp"

#include <span>
#include <utility>

#include "physics/beam.hpp"

namespace tanklab {
namespace {

/// For how many ticks, this one included, no two of these bullets can meet.
int ticks_without_a_clash(std::span<const Bullet> bullets) {
  constexpr double two_steps = 2 * bullet_speed(0) + 1;
  double least = radar_range * radar_range;
  for (auto a = bullets.begin(); a != bullets.end(); ++a) {
    for (auto b = a + 1; b != bullets.end(); ++b) {
      if (a->owner != b->owner) {
        least = std::min(least, squared_length(a->position - b->position));
      }
    }
  }
  return static_cast<int>(std::sqrt(least) / two_steps);
}

}  // namespace

ClassicCommand Classic::word(const Orders& orders) {
  // Far enough that the engine never plans to brake, so the speed cap alone sets the speed.
  constexpr double far = 100;
  const double speed = orders.drive.speed;
  return {.ahead = speed == 0 ? 0 : std::copysign(far, speed),
          .turn_right = -orders.drive.turn.degrees(),
          .turn_gun_right = -orders.gun_turn.degrees(),
          .turn_radar_right = -orders.radar_turn.degrees(),
          .max_speed = std::abs(speed),
          .fire = orders.fire_power > 0 ? std::optional(orders.fire_power) : std::nullopt};
}

void Classic::admit(const Tank& tank, const Adjustments& adjustments) {
  controls_[tank.id] = {.adjusts = adjustments,
                        .radar_forward = forward(tank.radar_heading),
                        .box = box_at(tank.position)};
}

void Classic::command(const Tank& tank, const Command& command) {
  Controls& controls = controls_[tank.id];
  const auto replace = [](double& turn_left, std::optional<double> degrees) {
    turn_left = degrees ? Angle::from_degrees(*degrees).radians : turn_left;
  };
  if (command.max_speed) {
    controls.max_speed = std::min(std::abs(*command.max_speed), top_speed);
  }
  if (command.max_turn_rate) {
    replace(controls.max_turn, std::min(std::abs(*command.max_turn_rate), 10.0));
  }
  // A disabled bot cannot drive, but its gun and radar still turn.
  if (tank.energy > 0) {
    controls.distance_left = command.ahead.value_or(controls.distance_left);
    replace(controls.body_turn_left, command.turn_right);
  }
  replace(controls.gun_turn_left, command.turn_gun_right);
  replace(controls.radar_turn_left, command.turn_radar_right);
  controls.fire = command.fire;
}

void Classic::play_tick(Round& round) {
  const int living_before = round.living();

  robot_events_.clear();
  round.for_living([&](Tank& tank) {
    fire(round, tank);
    if (controls_[tank.id].has(RobotCommand::removed)) {
      kill_if_drained(round, tank);
    }
  });
  if (round.tick >= next_clash_) {
    next_clash_ = round.tick + ticks_without_a_clash(round.bullets);
  }
  const bool may_clash = round.tick >= next_clash_;
  for (Bullet& bullet : round.bullets) {
    if (!bullet.spent) {
      fly(round, bullet);
    }
    if (!bullet.spent && may_clash) {
      clash_with_others(round, bullet);
    }
  }
  round.remove_spent_bullets();

  const bool idle = round.punishes_idling();
  round.for_living([&](Tank& tank) {
    update_body(round, tank);
    if (idle) {
      punish_idling(round, tank);
    }
  });

  round.for_living([&](const Tank& tank) {
    if (tank.rammed) {
      controls_[tank.id].box = box_at(tank.position);
    }
  });

  const int living = round.living();
  round.ended = living <= 1 && !round.setup.practice;
  round.for_living([&](Tank& tank) {
    tank.card.survive(living_before - living);
    scan(round, tank);
    if (round.ended) {
      tank.card.outlast(static_cast<int>(round.tanks.size()) - 1);
    }
  });
  ++round.idle_ticks;
}

void Classic::set_energy(Tank& tank, double energy) {
  tank.energy = energy;
  if (energy < 0.01) {
    tank.energy = 0;
    controls_[tank.id].distance_left = 0;
    controls_[tank.id].body_turn_left = 0;
  }
}

void Classic::charge(Round& round, Tank& tank, double cost) {
  const double left = tank.energy - cost;
  add_loss(round, tank.energy - left);
  set_energy(tank, left);
}

/// Every 10 units of energy lost in fighting put off the penalty for idling.
void Classic::add_loss(Round& round, double loss) {
  loss_pool_ += loss;
  while (loss_pool_ >= 10) {
    loss_pool_ -= 10;
    round.idle_ticks = 0;
  }
}

bool Classic::kill_if_drained(Round& round, Tank& tank) {
  if (tank.energy > 0 || round.setup.practice) {
    return false;
  }
  tank.alive = false;
  add_loss(round, 10);
  round.report(Event::Kind::death, tank);
  return true;
}

void Classic::fire(Round& round, Tank& tank) {
  const std::optional<double> request = std::exchange(controls_[tank.id].fire, std::nullopt);
  if (!request || tank.gun_heat > 0 || tank.energy == 0) {
    return;
  }
  const double power = std::min(tank.energy, std::clamp(*request, min_fire_power, max_fire_power));
  charge(round, tank, power);
  next_clash_ = 0;
  const double heading = heading_of_shot(tank);
  round.launch(tank, power, to_angle(heading), forward(heading));
  round.bullets.back().compass_heading = heading;
}

void Classic::fly(Round& round, Bullet& bullet) {
  bullet.previous = bullet.position;
  bullet.position = bullet.position + bullet.forward * bullet_speed(bullet.power);
  const Segment step{bullet.previous, bullet.position};

  // The wall comes first, so a bullet can miss a bot that stands by it.
  constexpr double radius = 3;
  if (round.setup.arena.clearance(bullet.position) <= radius) {
    bullet.spent = true;
    tell({bullet.owner, RobotEvent::Kind::bullet_missed}, bullet, bullet.position);
    return;
  }
  for (Tank& tank : round.tanks) {
    if (bullet.is_near(tank.position) && tank.solid() && tank.id != bullet.owner &&
        touches(step, controls_[tank.id].box)) {
      strike(round, bullet, tank);
      return;
    }
  }
}

void Classic::clash_with_others(Round& round, Bullet& bullet) {
  for (Bullet& other : round.bullets) {
    if (other.owner != bullet.owner && bullet.is_near(other.position) && !other.spent &&
        crosses({bullet.previous, bullet.position}, {other.previous, other.position})) {
      round.clash(bullet, other);
      tell_of_clash(bullet, other);
      tell_of_clash(other, bullet);
      return;
    }
  }
}

void Classic::strike(Round& round, Bullet& bullet, Tank& victim) {
  Tank& owner = round.tanks[bullet.owner];
  const double damage = bullet_damage(bullet.power);
  bullet.spent = true;
  round.report(Event::Kind::hit, bullet, victim.id);
  owner.card.hit(victim.id, damage, victim.energy);
  charge(round, victim, damage);
  if (kill_if_drained(round, victim)) {
    owner.card.kill_by_bullet(victim.id);
  }
  if (owner.alive && !controls_[owner.id].has(RobotCommand::drained)) {
    set_energy(owner, owner.energy + hit_reward(bullet.power));
  }
  const double bearing = bullet.compass_heading + pi - victim.heading;
  tell({victim.id, RobotEvent::Kind::hit_by_bullet, owner.id, bearing}, bullet, bullet.position);
  tell({owner.id, RobotEvent::Kind::bullet_hit, victim.id, 0, victim.energy}, bullet,
       bullet.position);
}

void Classic::punish_idling(Round& round, Tank& tank) {
  if (!kill_if_drained(round, tank)) {
    const double left = tank.energy - 0.1;
    set_energy(tank, left < 0.1 ? 0 : left);
  }
}

void Classic::scan(const Round& round, Tank& tank) {
  Controls& controls = controls_[tank.id];
  if (!controls.moved) {
    return;
  }
  const Vec2 now = forward(tank.radar_heading);
  const Vec2 before = std::exchange(controls.radar_forward, now);
  const Beam beam =
      controls.sweep > 0 ? Beam{tank.position, now, before} : Beam{tank.position, before, now};
  for (const Tank& other : round.tanks) {
    tank.scanned[other.id] =
        other.solid() && other.id != tank.id && beam.sees(controls_[other.id].box);
  }
}

}  // namespace tanklab
