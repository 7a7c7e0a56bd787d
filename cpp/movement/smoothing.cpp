#include "movement/smoothing.hpp"

#include "geometry/sort_by.hpp"

namespace tanklab {
namespace {

/// A probe that ends on an edge must not be ruled out by rounding.
constexpr double edge_tolerance = 1e-9;

/// How far a point is inside one side of a rectangle; negative beyond it.
double room_to(Wall wall, const Rect& safe, Vec2 point) {
  switch (wall) {
    case Wall::east:
      return safe.high.x - point.x;
    case Wall::north:
      return safe.high.y - point.y;
    case Wall::west:
      return point.x - safe.low.x;
    default:
      return point.y - safe.low.y;
  }
}

bool is_legal(Vec2 position, Angle heading, const Smoothing& smoothing) {
  if (smoothing.tried == nullptr && smoothing.safe.clearance(position) >= smoothing.lookahead) {
    return true;  // Every heading is, so it needs no sine.
  }
  const Vec2 tip = project(position, heading, smoothing.lookahead);
  const bool legal = smoothing.safe.clearance(tip) >= -edge_tolerance;
  if (smoothing.tried != nullptr) {
    smoothing.tried->push_back({heading, tip, legal});
  }
  return legal;
}

/// Each wall rules out an arc of headings round its outward one. This hops from the end of one
/// arc to the end of the next, and gives the size of the whole turn, if it ends at all.
std::optional<Angle> least_legal_turn(Vec2 position, Angle desired, Side side,
                                      const Smoothing& smoothing) {
  Angle turned;
  // Four arcs, so a fifth hop would have been all the way round.
  for (int hops = 0; hops <= 4; ++hops) {
    const Angle heading = desired + turned * sign_of(side);
    const std::optional<Wall> wall =
        wall_crossed(smoothing.safe, project(position, heading, smoothing.lookahead));
    if (!wall) {
      return turned;
    }
    const double room = room_to(*wall, smoothing.safe, position);
    const Angle half_arc{std::acos(std::clamp(room / smoothing.lookahead, -1.0, 1.0))};
    const Angle outward = quarter_turn * static_cast<double>(*wall);
    turned = turned + half_arc - turn_between(outward, heading) * sign_of(side);
  }
  return std::nullopt;
}

/// Lists two fans of probes as one that widens to each side by turns, up to the first legal probe.
void put_in_order_of_turn(std::vector<Probe>& probes, Angle desired, Angle step) {
  sort_by(probes, [&](const Probe& probe) {
    return std::lround((probe.heading - desired).magnitude() / step);
  });
  const auto repeats = std::ranges::unique(probes, {}, &Probe::heading);
  probes.erase(repeats.begin(), repeats.end());
  const auto legal = std::ranges::find(probes, true, &Probe::legal);
  probes.erase(legal == probes.end() ? legal : legal + 1, probes.end());
}

}  // namespace

std::optional<Wall> wall_crossed(const Rect& safe, Vec2 tip) {
  for (const Wall wall : {Wall::east, Wall::north, Wall::west, Wall::south}) {
    if (room_to(wall, safe, tip) < -edge_tolerance) {
      return wall;
    }
  }
  return std::nullopt;
}

/// The textbook's loop, faults included. A positive step turns counter-clockwise. With no legal
/// heading, it keeps the desired one.
SmoothedHeading smooth_stepwise(Vec2 position, Angle desired, Angle step, int most_tries,
                                const Smoothing& smoothing) {
  for (int steps = 0; steps < most_tries; ++steps) {
    const Angle heading = desired + step * steps;
    if (is_legal(position, heading, smoothing)) {
      return {heading, true, steps};
    }
  }
  return {desired, false, most_tries};
}

SmoothedHeading smooth_by_steps(Vec2 position, Angle desired, std::optional<Side> side, Angle step,
                                const Smoothing& smoothing) {
  const int circle = tries_in_a_circle(step);
  if (side) {
    return smooth_stepwise(position, desired, step * sign_of(*side), circle, smoothing);
  }
  // Each side has half of the circle, and the right is only worth trying for a smaller turn.
  const SmoothedHeading left = smooth_stepwise(position, desired, step, circle / 2 + 1, smoothing);
  const int right_tries = std::min(left.steps, (circle + 1) / 2);
  const SmoothedHeading right = smooth_stepwise(position, desired, -step, right_tries, smoothing);
  if (smoothing.tried != nullptr) {
    put_in_order_of_turn(*smoothing.tried, desired, step);
  }
  return right.legal ? right : left;
}

SmoothedHeading smooth_exact(Vec2 position, Angle desired, std::optional<Side> side,
                             const Smoothing& smoothing) {
  if (is_legal(position, desired, smoothing)) {
    return {desired};
  }
  const Side first = side.value_or(Side::counterclockwise);
  const std::optional<Angle> turn = least_legal_turn(position, desired, first, smoothing);
  if (!turn) {
    // Inside already, it is the probe that is too long for the rectangle.
    const bool inside = smoothing.safe.contains(position);
    return {inside ? desired : bearing(position, smoothing.safe.clamp(position)), false};
  }
  Angle heading = desired + *turn * sign_of(first);
  if (!side) {
    const auto other = least_legal_turn(position, desired, Side::clockwise, smoothing);
    // A tie goes counter-clockwise, as it does in the loop.
    if (other && *other < *turn - Angle{1e-12}) {
      heading = desired - *other;
    }
  }
  if (smoothing.tried != nullptr) {
    smoothing.tried->push_back({heading, project(position, heading, smoothing.lookahead), true});
  }
  return {heading};
}

}  // namespace tanklab
