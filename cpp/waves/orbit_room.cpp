#include "waves/orbit_room.hpp"

#include <array>

namespace tanklab {

double orbit_room(const Wave& wave, const Rect& arena, int side) {
  // A little wider than the floor, so that a bot against a wall is still inside it.
  const Rect floor = arena.inset(half_bot - 1);
  const std::array gaps{floor.high.x - wave.origin.x, floor.high.y - wave.origin.y,
                        wave.origin.x - floor.low.x, wave.origin.y - floor.low.y};
  const Angle widest = max_escape_angle(wave.speed);
  const double range = std::max(half_bot, length(wave.to_enemy));
  Angle to_wall = -wave.heading_at({});
  double room = 1.5;
  for (const double gap : gaps) {
    if (std::abs(gap) < range) {
      const double turn = to_wall.radians * wave.lateral_direction * side - std::acos(gap / range);
      room = std::min(room, wrap(turn, 2 * pi) / widest.radians);
    }
    to_wall = to_wall + quarter_turn;
  }
  return room;
}

}  // namespace tanklab
