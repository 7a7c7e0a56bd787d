#include "waves/shadow.hpp"

namespace tanklab {

void cast_shadows(const OwnBullet& bullet, const Wave& wave, Rules rules,
                  std::vector<Shadow>& shadows) {
  const Vec2 to_origin = wave.origin - bullet.origin;
  const double to_nearest = dot(to_origin, bullet.forward);
  const double aside = cross(to_origin, bullet.forward);
  const auto flown_to_ring = [&](int tick) {
    const double radius = std::max(wave.radius(tick), 0.0);
    return to_nearest - std::sqrt(std::max(radius * radius - aside * aside, 0.0));
  };
  const auto offset_after = [&](double flown) {
    return wave.offset_of(bullet.origin + bullet.forward * flown);
  };

  // Classic moves bullets one at a time, in any order, and tests each as it moves. So steps that
  // are a tick apart meet too, but only half of the time.
  const int lag = rules == Rules::classic ? 1 : 0;
  const int first = std::max(bullet.fire_tick, wave.fire_tick) + 1 - 2 * lag;
  // They would meet soonest head-on.
  const double gap = to_nearest - wave.radius(first) - bullet.speed * (first - bullet.fire_tick);
  // A step reaches a tick ahead and a ring may be a tick early, and one more covers rounding.
  constexpr int spare_ticks = 3;
  const int apart = std::max(static_cast<int>(gap / (bullet.speed + wave.speed)) - spare_ticks, 0);
  for (int tick = std::max(first + apart, bullet.fire_tick);; ++tick) {
    const double start = bullet.speed * (tick - bullet.fire_tick);
    const double end = start + bullet.speed;
    if (start >= flown_to_ring(tick - lag)) {
      return;
    }
    if (end <= flown_to_ring(tick + lag + 1)) {
      continue;
    }
    for (int ring = tick - lag; ring <= tick + lag; ++ring) {
      const double from = std::max(start, flown_to_ring(ring + 1));
      const double to = std::min(end, flown_to_ring(ring));
      if (from < to) {
        const Angle one = offset_after(from);
        const Angle other = offset_after(to);
        const HitSpan span{std::min(one, other), std::max(one, other)};
        shadows.push_back({span, ring == tick ? 1 : 0.5, bullet.fire_tick, tick});
      }
    }
  }
}

}  // namespace tanklab
