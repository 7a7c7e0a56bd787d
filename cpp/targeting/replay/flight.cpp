#include "targeting/replay/flight.hpp"

#include "geometry/segment.hpp"

namespace tanklab {

void Flight::pass(const Battlefield& field, int tick, Vec2 enemy) {
  constexpr double classic_bullet_radius = 3;
  const Segment stretch{position_at(tick), position_at(tick + 1)};
  if (flying && field.rules == Rules::classic) {
    // Bullets move before bots do, and meet walls before they meet bots.
    const bool inside = field.arena.clearance(stretch.end) > classic_bullet_radius;
    hit = inside && touches(stretch, Rect::around(enemy, half_bot));
    flying = inside && !hit;
    end_tick = tick + 1;
  } else if (flying && tick > fire_tick) {
    // Bots move first, and a bullet then hits whatever lies on its coming step.
    const bool inside = field.arena.clearance(stretch.start) > 0;
    hit = inside && touches(stretch, enemy, half_bot);
    flying = inside && !hit;
    end_tick = flying ? tick + 1 : tick;
  }
  const Vec2 apart = enemy - origin;
  const Vec2 far_corner{std::abs(apart.x) + half_bot, std::abs(apart.y) + half_bot};
  judged = judged || speed * (tick - fire_tick) > distance({}, far_corner);
}

}  // namespace tanklab
