#pragma once

#include <vector>

#include "geometry/rect.hpp"

namespace tanklab {

/// What an enemy or a wall does to an anti-gravity bot.
struct Push {
  static constexpr int wall = -1;

  int bot = wall;
  Vec2 source;
  Vec2 force;
};

/// A point that a minimum-risk bot has scored.
struct Candidate {
  Vec2 position;
  double risk = 0;
};

/// What a melee movement makes of the whole floor, for drawing.
struct FieldView {
  std::vector<Push> pushes;
  std::vector<Candidate> candidates;
  /// The danger at evenly spaced points from wall to wall, in rows from the south-west corner.
  std::vector<float> danger;
  int columns = 0;
};

/// Measures the danger all over the arena.
[[nodiscard]] FieldView survey(const Rect& arena, auto&& danger_at) {
  constexpr int cells_along_longer_side = 40;
  const Vec2 size = arena.high;
  const double cell = std::max(size.x, size.y) / cells_along_longer_side;
  const int rows = 1 + static_cast<int>(std::ceil(size.y / cell));
  FieldView view{.columns = 1 + static_cast<int>(std::ceil(size.x / cell))};
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < view.columns; ++column) {
      const Vec2 point{size.x * column / (view.columns - 1), size.y * row / (rows - 1)};
      view.danger.push_back(static_cast<float>(danger_at(point)));
    }
  }
  return view;
}

}  // namespace tanklab
