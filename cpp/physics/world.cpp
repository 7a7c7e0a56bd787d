#include "physics/world.hpp"

#include <utility>

namespace tanklab {
namespace {

/// In practice, energy below this is refilled. It leaves room for the hardest hit and a shot.
constexpr double low_energy = 20;

[[gnu::cold]] std::variant<Classic, TankRoyale> rulebook_for(Rules rules, std::size_t bots) {
  if (rules == Rules::classic) {
    return Classic(bots);
  }
  return TankRoyale(bots);
}

void tell(const Event& event, int bot, Observation& seen) {
  const auto add_bullet = [&](BulletEvent::Kind kind, int enemy) {
    seen.bullet_events.push_back({kind, enemy, event.position, event.heading, event.amount});
  };
  const bool by_bot = event.bot == bot;
  const bool to_bot = event.other == bot;
  if (event.kind == Event::Kind::death) {
    seen.deaths.push_back(event.bot);
  } else if (event.kind == Event::Kind::ram && (by_bot || to_bot)) {
    seen.collisions.push_back(by_bot ? event.other : event.bot);
  } else if (event.kind == Event::Kind::hit && by_bot) {
    add_bullet(BulletEvent::Kind::hit_enemy, event.other);
  } else if (event.kind == Event::Kind::hit && to_bot) {
    add_bullet(BulletEvent::Kind::hit_by_enemy, event.bot);
  } else if (event.kind == Event::Kind::bullet_lost && to_bot && !by_bot) {
    add_bullet(BulletEvent::Kind::hit_bullet, event.bot);
  }
}

}  // namespace

World::World(Rules rules, const Setup& setup, std::span<const Entrant> entrants, int first_tick)
    : round_{.setup = setup, .first_tick = first_tick, .tick = first_tick},
      rulebook_(rulebook_for(rules, entrants.size())) {
  for (const Entrant& entrant : entrants) {
    const int id = static_cast<int>(round_.tanks.size());
    round_.tanks.push_back({.id = id, .energy = entrant.energy, .ghost = entrant.ghost});
    stand(round_.tanks.back(), entrant.start, entrant.adjustments);
  }
}

Rules World::rules() const {
  return std::holds_alternative<Classic>(rulebook_) ? Classic::rules : TankRoyale::rules;
}

Angle World::to_angle(double heading) const {
  return rules() == Rules::classic ? Classic::to_angle(heading) : TankRoyale::to_angle(heading);
}

double World::to_degrees(double heading) const {
  const bool classic = rules() == Rules::classic;
  return remainder_of(classic ? Classic::to_degrees(heading) : TankRoyale::to_degrees(heading),
                      360);
}

Motion World::motion_of(const Tank& tank) const {
  return {tank.position, to_angle(tank.heading), tank.speed};
}

OwnState World::own_state(int bot) const {
  const Tank& tank = round_.tanks[bot];
  return {motion_of(tank),
          to_angle(tank.gun_heading),
          to_angle(tank.radar_heading),
          tank.gun_heat,
          tank.energy,
          tank.hit_wall,
          tank.rammed};
}

[[gnu::cold]] State World::state() const {
  State state{.tick = round_.tick};
  for (const Tank& tank : round_.tanks) {
    state.bots.push_back({tank.position.x, tank.position.y, to_degrees(tank.heading), tank.speed,
                          to_degrees(tank.gun_heading), to_degrees(tank.radar_heading),
                          tank.gun_heat, tank.energy, tank.alive});
    for (const Tank& other : round_.tanks) {
      if (tank.scanned[other.id]) {
        state.bots.back().scanned.push_back(other.id);
      }
    }
  }
  for (const Bullet& bullet : round_.bullets) {
    state.bullets.push_back({bullet.owner, bullet.position.x, bullet.position.y,
                             game_degrees(rules(), bullet.heading), bullet.power});
  }
  return state;
}

void World::observe(int bot, Observation& seen) const {
  seen.tick = round_.tick;
  seen.round_tick = round_.tick - round_.first_tick;
  seen.self = own_state(bot);
  seen.scans.clear();
  seen.bullet_events.clear();
  seen.collisions.clear();
  seen.deaths.clear();
  for (const Tank& other : round_.tanks) {
    if (round_.tanks[bot].scanned[other.id] && other.alive) {
      seen.scans.push_back({other.id, motion_of(other), other.energy});
    }
  }
  for (const Event& event : round_.events) {
    tell(event, bot, seen);
  }
}

void World::order(int bot, const Orders& orders) {
  if (!takes_orders()) {
    return;
  }
  if (rules() == Rules::classic) {
    command(bot, Classic::word(orders));
  } else {
    command(bot, TankRoyale::word(orders));
  }
}

void World::command(int bot, const ClassicCommand& command) {
  std::get<Classic>(rulebook_).command(round_.tanks[bot], command);
}

void World::command(int bot, const RoyaleCommand& command) {
  std::get<TankRoyale>(rulebook_).command(round_.tanks[bot], command);
}

void World::command(int bot, const RobotCommand& command) {
  auto* rulebook = std::get_if<Classic>(&rulebook_);
  if (rulebook != nullptr && round_.tanks[bot].alive) {
    rulebook->command(round_, round_.tanks[bot], command);
  }
}

void World::inherit_losses(const World& last_round) {
  auto* rulebook = std::get_if<Classic>(&rulebook_);
  if (const Classic* before = last_round.classic(); rulebook != nullptr && before != nullptr) {
    rulebook->inherit_losses(*before);
  }
}

void World::play_tick() {
  ++round_.tick;
  round_.events.clear();
  for (Tank& tank : round_.tanks) {
    tank.scanned.reset();
  }
  std::visit([this](auto& rulebook) { rulebook.play_tick(round_); }, rulebook_);
  for (Tank& tank : round_.tanks) {
    if (round_.setup.practice && tank.energy < low_energy) {
      tank.energy = start_energy;
    }
  }
}

void World::place(int bot, const Start& start, bool keeps_radar_heading) {
  Tank& tank = round_.tanks[bot];
  const double radar_heading = tank.radar_heading;
  stand(tank, start, {});
  if (keeps_radar_heading) {
    tank.radar_heading = radar_heading;
    admit_placed(tank, {});
  }
  tank.scanned.reset();
  for (Tank& other : round_.tanks) {
    other.scanned.reset(bot);
  }
}

void World::set_ghost(int bot, bool ghost) {
  Tank& tank = round_.tanks[bot];
  if (std::exchange(tank.ghost, ghost) && free_spot_near(tank, tank.position) != tank.position) {
    place(bot, {tank.position.x, tank.position.y, to_degrees(tank.heading)});
  }
}

void World::set_energy(int bot, double energy) {
  if (round_.tanks[bot].alive) {
    round_.tanks[bot].energy = energy;
  }
}

void World::switch_to(Rules next) {
  if (next == rules()) {
    return;
  }
  const auto convert = [&](double& heading) {
    const double degrees = 90 - to_degrees(heading);
    heading =
        next == Rules::classic ? Classic::from_degrees(degrees) : TankRoyale::from_degrees(degrees);
  };
  for (Tank& tank : round_.tanks) {
    convert(tank.heading);
    convert(tank.gun_heading);
    convert(tank.radar_heading);
  }
  for (Bullet& bullet : round_.bullets) {
    bullet.compass_heading = wrap(pi / 2 - bullet.heading.radians, 2 * pi);
  }
  rulebook_ = rulebook_for(next, round_.tanks.size());
  for (Tank& tank : round_.tanks) {
    tank.position = free_spot_near(tank, tank.position);
    admit(tank, {});
  }
}

/// Overlapping bots would be stuck for good, so one that is put on another goes beside it.
Vec2 World::free_spot_near(const Tank& tank, Vec2 wanted) const {
  const Rect floor = round_.setup.arena.inset(half_bot);
  const auto is_free = [&](Vec2 spot) {
    return std::ranges::none_of(round_.tanks, [&](const Tank& other) {
      const bool overlapping =
          rules() == Rules::classic
              ? Rect::around(spot, half_bot).overlaps(Rect::around(other.position, half_bot))
              : distance(spot, other.position) <= 2 * half_bot;
      return other.id != tank.id && tank.solid() && other.solid() && overlapping;
    });
  };
  // By then the spiral has covered any arena that is small enough to be full.
  constexpr int most_tries = 20'000;
  Vec2 spot = wanted;
  for (int tries = 1; !is_free(spot); ++tries) {
    if (tries > most_tries) {
      return wanted;
    }
    // A spiral, which the golden angle spreads evenly.
    constexpr Angle golden = Angle::from_degrees(137.5);
    spot = floor.clamp(project(wanted, golden * tries, 4 * std::sqrt(tries)));
  }
  return spot;
}

void World::stand(Tank& tank, const Start& start, const Adjustments& adjustments) {
  tank.position = free_spot_near(tank, {start.x, start.y});
  tank.heading = rules() == Rules::classic ? Classic::from_degrees(start.heading)
                                           : TankRoyale::from_degrees(start.heading);
  tank.gun_heading = tank.radar_heading = tank.heading;
  tank.speed = 0;
  tank.hit_wall = tank.rammed = false;
  admit_placed(tank, adjustments);
}

/// A robot keeps its orders, because one that is waiting for them to end cannot give them again.
void World::admit_placed(const Tank& tank, const Adjustments& adjustments) {
  auto* rulebook = std::get_if<Classic>(&rulebook_);
  if (rulebook != nullptr && rulebook->is_robot(tank.id)) {
    rulebook->follow_placing(tank);
  } else {
    admit(tank, adjustments);
  }
}

void World::admit(const Tank& tank, const Adjustments& adjustments) {
  std::visit([&](auto& rulebook) { rulebook.admit(tank, adjustments); }, rulebook_);
}

int rank_of(const Round& round, int bot) {
  const auto above = [&round](double total) {
    return std::ranges::count_if(
        round.tanks, [total](const Tank& tank) { return tank.card.score().total() > total; });
  };
  return above(0) == 0 ? 0 : 1 + static_cast<int>(above(round.tanks[bot].card.score().total()));
}

}  // namespace tanklab
