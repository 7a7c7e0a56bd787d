#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "geometry/rect.hpp"

// Wall smoothing: turning a heading until the point ahead along it is safe.
namespace tanklab {

enum class Side : std::int8_t { clockwise = -1, counterclockwise = 1 };

[[nodiscard]] constexpr double sign_of(Side side) { return static_cast<double>(side); }
[[nodiscard]] constexpr Side side_of(double sign) {
  return sign < 0 ? Side::clockwise : Side::counterclockwise;
}
[[nodiscard]] constexpr Side opposite(Side side) { return side_of(-sign_of(side)); }

/// In counter-clockwise order, so that each one's outward heading is that many quarter turns.
enum class Wall : std::uint8_t { east, north, west, south };

struct Probe {
  Angle heading;
  Vec2 tip;
  bool legal = false;
};

/// Where a bot may steer, and how early it starts to turn.
struct Smoothing {
  Rect safe;         ///< The arena less the margin; its edges count as inside.
  double lookahead;  ///< Units. Below the turning radius, the turn starts too late.
  std::vector<Probe>* tried = nullptr;  ///< Collects the probes, when somebody asks why.
};

struct SmoothedHeading {
  Angle heading;
  bool legal = true;  ///< False when no heading was.
  int steps = 0;      ///< That the loop turned by.
};

/// The first side that a probe's tip lies beyond, if any.
[[nodiscard]] std::optional<Wall> wall_crossed(const Rect& safe, Vec2 tip);

/// How many tries take the loop all the way round.
[[nodiscard]] inline int tries_in_a_circle(Angle step) {
  return static_cast<int>(std::ceil(full_turn / step.magnitude() - 1e-9));
}

[[nodiscard]] SmoothedHeading smooth_stepwise(Vec2 position, Angle desired, Angle step,
                                              int most_tries, const Smoothing& smoothing);

/// The loop to one side or, with no side, to both, taking the smaller turn.
[[nodiscard]] SmoothedHeading smooth_by_steps(Vec2 position, Angle desired,
                                              std::optional<Side> side, Angle step,
                                              const Smoothing& smoothing);

/// That loop's limit as its step goes to 0. With no legal heading it makes for the nearest safe
/// point.
[[nodiscard]] SmoothedHeading smooth_exact(Vec2 position, Angle desired, std::optional<Side> side,
                                           const Smoothing& smoothing);

}  // namespace tanklab
