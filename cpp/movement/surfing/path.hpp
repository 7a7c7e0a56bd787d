#pragma once

#include "movement/smoothing.hpp"
#include "physics/observation.hpp"

namespace tanklab {

/// What the surfer does on one tick of a path: go either way round the enemy, or brake.
enum class Move : std::int8_t { clockwise = -1, stop = 0, counterclockwise = 1 };

/// The surfer on one tick of an imagined path.
struct Pose {
  int tick = 0;
  Vec2 position;
  Vec2 facing;  ///< A unit step, which spares the search all its trigonometry.
  double speed = 0;
  Side side = Side::counterclockwise;  ///< The way that it last went round.
  Vec2 enemy;
  Move move = Move::stop;  ///< The move that led here, and its order.
  Drive drive;
};

/// Turns moves into orders that stay off the walls, and plays them by the rules of motion.
struct PathPredictor {
  Rules rules = Rules::classic;
  Rect floor;  ///< Where a bot's centre can be.
  double max_speed = top_speed;
  double distance = 0;
  double retreat = 0;
  double wall_probe = 0;
  double chase_speed = 0;  ///< At which the enemy is taken to drive at the surfer.

  bool operator==(const PathPredictor&) const = default;

  /// One tick on.
  void advance(Pose& pose, Move move) const;
  /// Moves the body by that order. If a wall is in the way it brakes, or else brakes straight.
  void drive(Pose& pose, Drive order) const;

 private:
  [[nodiscard]] Vec2 desired_course(const Pose& pose) const;
  [[nodiscard]] bool try_drive(Pose& pose, Drive order) const;
};

}  // namespace tanklab
