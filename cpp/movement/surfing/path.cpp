#include "movement/surfing/path.hpp"

#include "tuning/champion.hpp"

namespace tanklab {
namespace {

/// Wall smoothing in closed form: the course turns to `side` until its probe ends on the margin.
bool turn_from_wall(Vec2& course, Vec2 outward, double gap, double probe, double side) {
  const double room = gap - tuning.path_wall_margin;
  const double towards = dot(course, outward);
  if (room >= 0 && towards * probe <= room + 1e-9) {
    return false;
  }
  // From within the margin, it leaves steeply.
  const double allowed = room < 0 ? room / (3 * tuning.path_wall_margin) : room / probe;
  if (towards <= allowed + 1e-9) {
    return false;
  }
  course = rotated(outward, {allowed, side * std::sqrt(1 - allowed * allowed)});
  return true;
}

}  // namespace

Vec2 PathPredictor::desired_course(const Pose& pose) const {
  const Vec2 away = pose.position - pose.enemy;
  const double range = length(away);
  if (range < 1) {
    return pose.facing;
  }
  const double side = sign_of(pose.side);
  const double lean = std::max(retreat * (1 - range / distance), -tuning.path_most_lean_in);
  const Vec2 course = rotated(away, {lean, side}) * (1 / (range * std::sqrt(1 + lean * lean)));
  return off_walls(course, pose.position, side);
}

[[gnu::always_inline]] inline Vec2 PathPredictor::off_walls(Vec2 course, Vec2 position,
                                                            double side) const {
  const Vec2 to_high = floor.high - position;
  const Vec2 to_low = position - floor.low;
  const auto off_sides = [&] {
    return to_high.x < to_low.x ? turn_from_wall(course, {1, 0}, to_high.x, wall_probe, side)
                                : turn_from_wall(course, {-1, 0}, to_low.x, wall_probe, side);
  };
  const auto off_ends = [&] {
    return to_high.y < to_low.y ? turn_from_wall(course, {0, 1}, to_high.y, wall_probe, side)
                                : turn_from_wall(course, {0, -1}, to_low.y, wall_probe, side);
  };
  // In a corner, turning from one wall can lead into the other.
  off_sides();
  if (off_ends()) {
    off_sides();
  }
  return course;
}

/// Refuses an order after which the bot could not brake before a wall, as the guard would.
[[gnu::always_inline]] inline bool PathPredictor::try_drive(Pose& pose, Drive order) const {
  const bool classic = rules == Rules::classic;
  const double next = next_speed(rules, pose.speed, order.speed);
  const Angle turned = order.turn.limited_to(max_turn(classic ? pose.speed : next));
  const Vec2 facing = rotated(pose.facing, small_turn(turned.radians));
  const Vec2 position = pose.position + (classic ? facing : pose.facing) * next;
  const Vec2 rest = position + facing * std::copysign(braking_distance(rules, next), next);
  const bool last_resort = order.speed == 0 && order.turn.radians == 0;
  if (next != 0 && !last_resort &&
      std::min(floor.clearance(position), floor.clearance(rest)) < 0.05) {
    return false;
  }
  pose.position = position;
  pose.facing = facing;
  pose.speed = next;
  pose.drive = {order.speed, turned};
  return true;
}

void PathPredictor::drive(Pose& pose, Drive order) const {
  while (!try_drive(pose, order)) {
    order = {0, order.speed == 0 ? Angle{} : order.turn};
  }
}

void PathPredictor::advance(Pose& pose, Move move) const {
  if (move != Move::stop) {
    pose.side = static_cast<Side>(move);
  }
  const Vec2 course = desired_course(pose);
  const double gear = dot(pose.facing, course) < 0 ? -1 : 1;
  // The sine is as good as the angle, for a turn small enough to be made in one tick.
  const double turn = cross(pose.facing, course) * gear;
  // A Tank Royale bot stops dead, which is quicker than ordering it into reverse.
  const bool stops = move == Move::stop || (rules == Rules::tank_royale && pose.speed * gear < 0);
  drive(pose, {stops ? 0 : gear * max_speed, {turn}});
  pose.move = move;
  ++pose.tick;
}

void PathPredictor::make_manoeuvre(Pose& pose, int manoeuvre) const {
  constexpr std::array signs{1.0, -1.0, 0.0};
  const double gear = signs[manoeuvre / 3];
  double turn = signs[(manoeuvre + 2) % 3];
  if (turn == 0 && gear != 0) {
    const Vec2 travel = pose.facing * gear;
    const double inwards = cross(travel, floor.centre() - pose.position) < 0 ? -1 : 1;
    turn = cross(travel, off_walls(travel, pose.position, inwards));
  }
  drive(pose, {gear * max_speed, {pose.stunned ? 0 : turn}});
  pose.stunned = false;
  pose.manoeuvre = static_cast<std::uint8_t>(manoeuvre);
  ++pose.tick;
}

}  // namespace tanklab
