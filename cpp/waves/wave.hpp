#pragma once

#include "geometry/vec2.hpp"
#include "physics/rules.hpp"

namespace tanklab {

/// From a bot's centre to the farthest point of its body.
inline constexpr double half_diagonal = half_bot * std::numbers::sqrt2;

/// The widest angle that a bot at full speed can open before a bullet reaches it.
[[nodiscard]] inline Angle max_escape_angle(double speed_of_bullet) {
  return {std::asin(top_speed / speed_of_bullet)};
}

/// Every bullet that could have been fired from one place on one tick.
/// An offset is a turn from the enemy's first bearing, positive the way that it was going.
struct Wave {
  int fire_tick = 0;
  Vec2 origin;
  double speed = 0;
  Vec2 to_enemy;              ///< From the origin to where the enemy was last seen.
  int lateral_direction = 1;  ///< 1 if it was going counter-clockwise round the origin, or -1.

  [[nodiscard]] double radius(int tick) const { return speed * (tick - fire_tick); }

  /// Whether the stretch that a bullet is tested on at this tick ends at or beyond the point.
  [[nodiscard]] bool reaches(Vec2 point, int tick) const {
    const double front = radius(tick + 1);
    return front * front >= squared_length(point - origin);
  }

  /// Whether that stretch cannot yet touch any part of a bot there.
  [[nodiscard]] bool is_short_of(Vec2 point, int tick) const {
    const double reach = radius(tick + 1) + half_diagonal;
    return squared_length(point - origin) > reach * reach;
  }

  /// Whether no part of a bot there is left to be hit.
  [[nodiscard]] bool has_passed(Vec2 point, int tick) const {
    const double cleared = radius(tick) - half_diagonal;
    return cleared > 0 && cleared * cleared > squared_length(point - origin);
  }

  [[nodiscard]] Angle offset_of(Vec2 point) const {
    const Vec2 ray = point - origin;
    return {arc_tangent(cross(to_enemy, ray) * lateral_direction, dot(to_enemy, ray))};
  }

  [[nodiscard]] Angle enemy_bearing() const { return bearing({}, to_enemy); }

  [[nodiscard]] Angle heading_at(Angle offset) const {
    return enemy_bearing() + offset * lateral_direction;
  }
};

/// The offsets of GuessFactors +1 and -1. Both are positive.
struct Escape {
  Angle onward;
  Angle back;

  [[nodiscard]] static Escape plain(const Wave& wave) {
    const Angle widest = max_escape_angle(wave.speed);
    return {widest, widest};
  }

  [[nodiscard]] double guess_factor(Angle offset) const {
    return offset / (offset.radians < 0 ? back : onward);
  }

  [[nodiscard]] Angle offset(double guess_factor) const {
    return (guess_factor < 0 ? back : onward) * guess_factor;
  }
};

}  // namespace tanklab
