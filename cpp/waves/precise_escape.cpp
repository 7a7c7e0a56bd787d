#include "waves/precise_escape.hpp"

namespace tanklab {
namespace {

/// `side` is 1 for onward and -1 for back.
Angle flee(const Wave& wave, Motion enemy, const Battlefield& field, int side) {
  // Far enough that a wall bends the course about a turning circle early.
  constexpr double lookahead = 100;
  const Rect floor = field.arena.inset(half_bot);
  const Angle widest = max_escape_angle(wave.speed);
  // The best straight run meets the bullet's path at a right angle.
  const Vec2 run = direction(wave.heading_at((quarter_turn + widest) * side)) * lookahead;
  for (int tick = wave.fire_tick; !wave.reaches(enemy.position, tick - 1); ++tick) {
    const Vec2 goal = floor.clamp(enemy.position + run);
    const Angle turn = turn_between(enemy.heading, bearing(enemy.position, goal));
    const Drive drive = turn.magnitude() > quarter_turn
                            ? Drive{-top_speed, (turn + half_turn).shortest()}
                            : Drive{top_speed, turn};
    enemy = predict(field.rules, enemy, drive);
    enemy.position = floor.clamp(enemy.position);
  }
  // A cornered enemy has no room at all, and a GuessFactor divides by this.
  return std::clamp(wave.offset_of(enemy.position) * side, widest * 0.1, widest);
}

}  // namespace

Escape precise_escape(const Wave& wave, const Motion& enemy, const Battlefield& field) {
  return {flee(wave, enemy, field, 1), flee(wave, enemy, field, -1)};
}

}  // namespace tanklab
