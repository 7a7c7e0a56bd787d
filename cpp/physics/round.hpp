#pragma once

#include <bitset>
#include <vector>

#include "geometry/rect.hpp"
#include "physics/event.hpp"
#include "physics/score.hpp"

// The state that both rulebooks play on. Its headings are in the rulebook's own unit (compass
// radians in classic, degrees in Tank Royale), because each engine compares them exactly.
namespace tanklab {

struct Setup {
  Rect arena;
  double gun_cooling_rate = default_gun_cooling_rate;
  int inactivity_time = default_inactivity_time;
  bool practice = false;  ///< Low energy is refilled, nobody dies, and idling is free.
};

struct Tank {
  int id = 0;
  Vec2 position;
  double heading = 0;
  double gun_heading = 0;
  double radar_heading = 0;
  double speed = 0;
  double gun_heat = start_gun_heat;
  double energy = start_energy;
  bool alive = true;
  bool ghost = false;
  bool hit_wall = false;  ///< In the last tick; likewise the next two.
  bool rammed = false;
  std::bitset<max_bots> scanned;
  ScoreCard card;

  /// Whether bullets, radars and other bots can meet it.
  [[nodiscard]] bool solid() const { return alive && !ghost; }
};

struct Bullet {
  int owner = 0;
  int fire_tick = 0;
  double power = 0;
  Angle heading;
  Vec2 forward;  ///< The unit step, worked out from the rulebook's own heading.
  Vec2 origin;
  Vec2 position;
  Vec2 previous;
  bool spent = false;
  double compass_heading = 0;  ///< Classic only. A robot is told it to the last bit.

  /// A quick test that spares most of the exact ones: nothing further off can meet it this tick.
  [[nodiscard]] bool is_near(Vec2 point) const {
    return squared_length(point - position) < 64 * 64;
  }
};

struct Round {
  Setup setup;
  int first_tick = 0;
  int tick = 0;  ///< From the start of the battle.
  std::vector<Tank> tanks;
  std::vector<Bullet> bullets;
  std::vector<Event> events;  ///< Of the last tick.
  int idle_ticks = 0;
  bool ended = false;

  [[nodiscard]] bool punishes_idling() const {
    return !setup.practice && idle_ticks > setup.inactivity_time;
  }

  [[nodiscard]] int living() const {
    return static_cast<int>(std::ranges::count(tanks, true, &Tank::alive));
  }

  /// A bot that dies along the way is left out from then on.
  void for_living(auto&& act) {
    for (Tank& tank : tanks) {
      if (tank.alive) {
        act(tank);
      }
    }
  }

  void report(Event::Kind kind, const Tank& tank, int other = -1, double amount = 0) {
    events.push_back({tick, kind, tank.id, other, tank.position, amount});
  }

  void report(Event::Kind kind, const Bullet& bullet, int other = -1) {
    events.push_back({tick, kind, bullet.owner, other, bullet.position, bullet.power,
                      bullet.fire_tick, bullet.heading});
  }

  /// The order was given on seeing the tick before this one, and the bullet is named for that.
  void launch(Tank& tank, double power, Angle heading, Vec2 forward) {
    tank.gun_heat = heat_of_shot(power);
    const Vec2 muzzle = tank.position;
    bullets.push_back({tank.id, tick - 1, power, heading, forward, muzzle, muzzle, muzzle});
    report(Event::Kind::shot, bullets.back());
  }

  void clash(Bullet& a, Bullet& b) {
    a.spent = b.spent = true;
    report(Event::Kind::bullet_lost, a, b.owner);
    report(Event::Kind::bullet_lost, b, a.owner);
  }

  void remove_spent_bullets() {
    std::erase_if(bullets, [](const Bullet& bullet) { return bullet.spent; });
  }
};

/// Which of a bot's parts keep their heading when the part beneath them turns.
struct Adjustments {
  bool gun_for_body = true;
  bool radar_for_gun = true;
  bool radar_for_body = true;
  bool fire_assist =
      false;  ///< Tank Royale only: with gun and radar aligned, aim at the last scan.
};

}  // namespace tanklab
