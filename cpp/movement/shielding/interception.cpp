#include "movement/shielding/interception.hpp"

namespace tanklab {

std::optional<Interception> intercept(const ExpectedBullet& bullet, Vec2 from, int fire_tick,
                                      double power) {
  // Places on the enemy's line are measured from its origin.
  const double level = dot(from - bullet.origin, bullet.forward);
  const double aside = std::abs(cross(from - bullet.origin, bullet.forward));
  const auto reached = [&](int tick) {
    const double radius = bullet_speed(power) * (tick - fire_tick);
    return level - std::sqrt(std::max(radius * radius - aside * aside, 0.0));
  };
  for (int tick = fire_tick; bullet.flown(tick + 1) < level - half_diagonal; ++tick) {
    const double low = std::max(bullet.flown(tick), reached(tick + 1));
    const double high = std::min(bullet.flown(tick + 1), reached(tick));
    if (low < high) {
      const double middle = (low + high) / 2;
      const Vec2 meeting = bullet.origin + bullet.forward * middle;
      // Two steps that lie in one line do not cross, so `aside` is what gives any leeway.
      const double leeway = (high - low) / 2 * aside / (level - middle) / middle;
      return Interception{power, bearing(from, meeting), meeting, tick + 1, leeway};
    }
  }
  return std::nullopt;
}

}  // namespace tanklab
