#include "targeting/aiming/path_replay.hpp"

namespace tanklab {

bool orbits_us(const RecordLog& log, Window window) {
  constexpr std::uint32_t samples = 64;
  double cosines = 0;
  for (std::uint32_t sample = 0; sample < samples; ++sample) {
    const Situation& then = log.record(window.first + window.size() * sample / samples).situation;
    cosines += std::abs(dot(then.enemy.course, then.enemy.position - then.origin)) / then.range();
  }
  return cosines / samples < 0.38;
}

std::optional<Crossing> replay_path(const Situation& then, const Situation& now,
                                    const RecordLog& log, bool orbiting) {
  // An orbit is lined up with the line of fire, and any other path with the enemy's own course.
  const auto axis_of = [&](const Situation& situation) {
    const Vec2 line_of_fire = situation.enemy.position - situation.origin;
    return orbiting ? line_of_fire * (1 / situation.range()) : situation.enemy.course;
  };
  const Vec2 old_axis = axis_of(then);
  const Vec2 new_axis = axis_of(now);
  const Wave wave = now.wave();
  const double mirror = then.wave().lateral_direction * wave.lateral_direction;
  const Rect floor = log.field().arena.inset(half_bot);
  const auto position_at = [&](int tick) -> std::optional<Vec2> {
    const auto was = log.position(then.enemy.step, tick - now.enemy.tick);
    if (!was) {
      return std::nullopt;
    }
    const Vec2 moved = *was - then.enemy.position;
    const Vec2 along_axis{dot(old_axis, moved), cross(old_axis, moved) * mirror};
    return floor.clamp(now.enemy.position + rotated(along_axis, new_axis));
  };
  return cross_path(wave, log.field(), position_at);
}

}  // namespace tanklab
