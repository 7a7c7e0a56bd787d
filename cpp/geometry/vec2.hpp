#pragma once

#include <cmath>

#include "geometry/angle.hpp"
#include "geometry/trigonometry.hpp"

namespace tanklab {

/// A point or a step on the floor. The origin is the bottom-left corner, and y points up.
struct Vec2 {
  double x = 0;
  double y = 0;

  constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
  constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
  constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
  constexpr bool operator==(const Vec2&) const = default;
};

[[nodiscard]] constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

/// Positive when `b` points counter-clockwise of `a`.
[[nodiscard]] constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/// `v` turned by the angle that the unit step `turn` points along.
[[nodiscard]] constexpr Vec2 rotated(Vec2 v, Vec2 turn) {
  return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

[[nodiscard]] constexpr double squared_length(Vec2 v) { return dot(v, v); }
[[nodiscard]] inline double length(Vec2 v) { return std::sqrt(squared_length(v)); }
[[nodiscard]] inline double distance(Vec2 a, Vec2 b) { return length(b - a); }

/// The unit step from one point to another, or a shorter one if they are less than a unit apart.
[[nodiscard]] inline Vec2 step_towards(Vec2 from, Vec2 to) {
  return (to - from) * (1 / std::max(distance(from, to), 1.0));
}

/// The unit step along a heading.
[[nodiscard]] inline Vec2 direction(Angle heading) {
  const auto [sine, cosine] = sine_and_cosine(heading.radians);
  return {cosine, sine};
}

[[nodiscard]] inline Angle bearing(Vec2 from, Vec2 to) {
  return {arc_tangent(to.y - from.y, to.x - from.x)};
}

/// The point `units` along `heading`.
[[nodiscard]] inline Vec2 project(Vec2 from, Angle heading, double units) {
  return from + direction(heading) * units;
}

}  // namespace tanklab
