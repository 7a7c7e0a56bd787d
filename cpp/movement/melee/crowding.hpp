#pragma once

#include <vector>

#include "movement/steering.hpp"

namespace tanklab {

/// How strongly a gun is drawn to a bot at that squared range. Most guns pick the nearest.
[[nodiscard]] inline double draw_of(double squared_range) {
  const double nearness = 100 * 100 / std::max(squared_range, 4 * half_bot * half_bot);
  return nearness * nearness * nearness;
}

/// The risk of a place in a melee, from shots that have not yet been fired.
class Crowding {
 public:
  explicit Crowding(const MovementContext& context);

  /// `way` is the unit step along which the bot gets there. It is zero for one that stands still.
  [[nodiscard]] double operator()(Vec2 point, Vec2 way = {}) const;

 private:
  struct Enemy {
    Vec2 position;
    Vec2 line_of_fire;
    double strength = 0;
    double other_draws = 0;  ///< Of all the other bots that it could fire at.
  };

  std::vector<Enemy> enemies_;
};

}  // namespace tanklab
