#include "targeting/aiming/prediction.hpp"

namespace tanklab {

Aim aim_by_prediction(const Situation& now, Angle turn, const Rect& arena, AimReasons* why) {
  const Wave wave = now.wave();
  // A hair wider than the floor, or a bot that follows a wall would seem to have hit it.
  const Rect floor = arena.inset(half_bot - 0.1);
  const Vec2 spin = direction(turn);
  Vec2 position = now.enemy.position;
  Vec2 step = now.enemy.course * now.enemy.speed;
  for (int tick = now.enemy.tick; !wave.reaches(position, tick); ++tick) {
    step = rotated(step, spin);
    if (!floor.contains(position + step)) {
      break;
    }
    position = position + step;
    if (why != nullptr) {
      why->path.push_back(position);
    }
  }
  return Aim::along(wave, wave.offset_of(position));
}

}  // namespace tanklab
