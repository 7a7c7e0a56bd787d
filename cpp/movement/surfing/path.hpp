#pragma once

#include "movement/smoothing.hpp"
#include "physics/observation.hpp"

namespace tanklab {

/// What the surfer does on one tick of a path: go either way round the enemy, or brake.
enum class Move : std::int8_t { clockwise = -1, stop = 0, counterclockwise = 1 };

/// Against a rammer it does not orbit. It drives forwards, backs up or brakes, and meanwhile goes
/// straight or turns hard to either side.
inline constexpr int manoeuvre_count = 9;

/// The unit step of a turn. The series is good to a hundred-millionth for the 10° of one tick.
[[nodiscard]] inline Vec2 small_turn(double radians) {
  const double square = radians * radians;
  return {1 - square * (1.0 / 2 - square * (1.0 / 24)),
          radians * (1 - square * (1.0 / 6 - square * (1.0 / 120)))};
}

/// The surfer on one tick of an imagined path.
struct Pose {
  int tick = 0;
  Vec2 position;
  Vec2 facing;  ///< A unit step, which spares the search all its trigonometry.
  double speed = 0;
  Side side = Side::counterclockwise;  ///< The way that it last went round.
  Vec2 enemy;
  Move move = Move::stop;  ///< The move or the manoeuvre that led here, and its order.
  std::uint8_t manoeuvre = 0;
  bool stunned = false;  ///< A classic bot that has just rammed another cannot turn.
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

  bool operator==(const PathPredictor&) const = default;

  /// One tick on.
  void advance(Pose& pose, Move move) const;
  /// Moves the body by that order. If a wall is in the way it brakes, or else brakes straight.
  void drive(Pose& pose, Drive order) const;

  /// One tick on, by one of the manoeuvres. Going straight, it follows any wall that it meets.
  void make_manoeuvre(Pose& pose, int manoeuvre) const;

 private:
  [[nodiscard]] Vec2 off_walls(Vec2 course, Vec2 position, double side) const;
  [[nodiscard]] Vec2 desired_course(const Pose& pose) const;
  [[nodiscard]] bool try_drive(Pose& pose, Drive order) const;
};

}  // namespace tanklab
