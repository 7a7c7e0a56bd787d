#include "radar/radar.hpp"

#include <limits>

namespace tanklab {
namespace {

constexpr int ticks_a_sweep = static_cast<int>(360 / max_radar_turn_degrees);

}  // namespace

void Radar::observe(const Battlefield& field, const Observation& seen) {
  for (const Scan& scan : seen.scans) {
    contacts_[scan.bot] = {scan.motion.position, seen.tick + 2 * ticks_a_sweep};
  }
  for (const int dead : seen.deaths) {
    contacts_[dead] = {};
  }

  const Vec2 position = seen.self.motion.position;
  double nearest = std::numeric_limits<double>::infinity();
  int known = 0;
  target_ = -1;
  for (int bot = 0; bot < field.bots; ++bot) {
    if (seen.tick <= contacts_[bot].remembered_until) {
      ++known;
      const double away = squared_length(contacts_[bot].position - position);
      target_ = away < nearest ? bot : target_;
      nearest = std::min(nearest, away);
    }
  }

  // A round opens with one look all round, or the first enemy seen would pass for the nearest.
  const bool looking_round = known < field.bots - 1 && seen.round_tick <= ticks_a_sweep;
  const bool was_locked = locked_;
  locked_ = !looking_round && seen.scan_of(target_) != nullptr;
  if (was_locked && !locked_ && target_ >= 0) {
    const Angle back =
        turn_between(seen.self.radar_heading, bearing(position, contacts_[target_].position));
    sweep_side_ = std::copysign(1, back.radians);
  }
}

Angle Radar::turn(const Observation& seen, Vec2 next_position) const {
  if (!locked_) {
    return half_turn * sweep_side_;
  }
  // Passing the enemy by more than it can move keeps it in the beam. It also keeps the radar
  // turning, and a bot that is wholly at rest sees nothing.
  const Vec2 enemy = contacts_[target_].position;
  const Angle to_enemy = turn_between(seen.self.radar_heading, bearing(next_position, enemy));
  const double overshoot = half_bot / std::max(distance(next_position, enemy), 2 * half_bot);
  return to_enemy + Angle{std::copysign(overshoot, to_enemy.radians)};
}

}  // namespace tanklab
