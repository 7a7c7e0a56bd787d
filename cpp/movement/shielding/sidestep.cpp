#include "movement/shielding/sidestep.hpp"

#include <limits>

#include "tuning/champion.hpp"

namespace tanklab {
namespace {

/// Infinite if it would touch a wall.
double risk_of(const Sidestep& step, const Motion& now, int first_tick, const Rect& floor,
               std::span<const ExpectedBullet> bullets) {
  const Vec2 facing = direction(now.heading);
  const auto drive = [&](Motion& at, int tick) {
    const double ordered = tick - first_tick < step.ticks ? step.speed : 0;
    at.speed = next_speed(Rules::classic, at.speed, ordered);
    at.position = at.position + facing * at.speed;
  };
  Motion end = now;
  for (int tick = first_tick; tick < first_tick + step.ticks || end.speed != 0; ++tick) {
    drive(end, tick);
  }
  if (step.ticks > 0 && floor.clearance(end.position) < 1) {
    return std::numeric_limits<double>::infinity();
  }

  double risk = 0;
  for (const ExpectedBullet& bullet : bullets) {
    const double reach = half_bot * (std::abs(bullet.forward.x) + std::abs(bullet.forward.y));
    double gap = radar_range;
    Motion at = now;
    for (int tick = first_tick;; drive(at, tick++)) {
      const double level = dot(at.position - bullet.origin, bullet.forward);
      if (bullet.flown(tick) > level + reach) {
        break;
      }
      if (bullet.flown(tick + 1) > level - reach) {
        gap = std::min(gap, std::abs(cross(at.position - bullet.origin, bullet.forward)) - reach);
      }
    }
    const double clear = gap / tuning.shield_clearance;
    risk += gap < 0 ? 1 - gap / 100 : 0.5 / (1 + clear * clear);
  }
  return risk;
}

}  // namespace

Sidestep plan_sidestep(const Motion& now, int tick, const Rect& floor, double max_speed,
                       std::span<const ExpectedBullet> bullets) {
  constexpr int most_ticks = 16;
  const auto cost = [](const Sidestep& it) { return it.risk + tuning.shield_tick_cost * it.ticks; };
  Sidestep best{.risk = risk_of({}, now, tick, floor, bullets)};
  // Of two that are as good, the one towards the middle leaves room for the next.
  const double first = std::copysign(1, dot(direction(now.heading), floor.centre() - now.position));
  for (int ticks = 1; ticks <= most_ticks && cost({0, ticks}) < cost(best); ++ticks) {
    for (const double way : {first, -first}) {
      Sidestep step{way * max_speed, ticks};
      step.risk = risk_of(step, now, tick, floor, bullets);
      best = cost(step) < cost(best) - 1e-3 ? step : best;
    }
  }
  return best;
}

}  // namespace tanklab
