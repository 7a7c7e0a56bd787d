#pragma once

#include <algorithm>

#include "geometry/vec2.hpp"

namespace tanklab {

/// An upright rectangle. Its edges count as inside.
struct Rect {
  Vec2 low;
  Vec2 high;

  constexpr bool operator==(const Rect&) const = default;

  [[nodiscard]] static constexpr Rect around(Vec2 centre, double half_side) {
    return Rect{centre, centre}.inset(-half_side);
  }

  [[nodiscard]] static constexpr Rect spanning(Vec2 a, Vec2 b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
  }

  [[nodiscard]] constexpr Rect inset(double margin) const {
    return {{low.x + margin, low.y + margin}, {high.x - margin, high.y - margin}};
  }

  [[nodiscard]] constexpr Vec2 centre() const { return (low + high) * 0.5; }

  [[nodiscard]] constexpr bool contains(Vec2 point) const {
    return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
  }

  /// The nearest point inside.
  [[nodiscard]] constexpr Vec2 clamp(Vec2 point) const {
    return {std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y)};
  }

  /// The distance to the nearest edge; negative outside.
  [[nodiscard]] constexpr double clearance(Vec2 point) const {
    const double across = std::min(point.x - low.x, high.x - point.x);
    const double along = std::min(point.y - low.y, high.y - point.y);
    return std::min(across, along);
  }

  /// Whether the two share interior: touching is not enough.
  [[nodiscard]] constexpr bool overlaps(const Rect& other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y &&
           other.low.y < high.y;
  }
};

}  // namespace tanklab
