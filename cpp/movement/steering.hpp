#pragma once

#include <optional>
#include <string_view>

#include "geometry/random.hpp"
#include "movement/go_to.hpp"
#include "movement/settings.hpp"
#include "movement/shielding/shield_order.hpp"
#include "movement/smoothing.hpp"
#include "physics/observation.hpp"
#include "radar/radar.hpp"

// From what a movement style wants to the order that goes out: smooth, drive, guard.
namespace tanklab {

/// All that a movement style decides from.
struct MovementContext {
  const Battlefield* field;
  const MovementSettings* movement;
  const WallSettings* walls;
  const Radar* radar;
  int tick = 0;
  OwnState self;
  std::optional<Vec2> enemy;            ///< Where the radar last saw its target.
  const ShieldOrder* shield = nullptr;  ///< It stands in for the style's order.

  [[nodiscard]] Vec2 position() const { return self.motion.position; }
  [[nodiscard]] Rect safe() const { return field->arena.inset(walls->margin); }
};

/// Why a style has lost the controls for a while. A `jam` is a collision soon after another.
enum class Interruption : std::uint8_t { collision, jam, pinned, manual_control };

enum class Purpose : std::uint8_t {
  destination,
  arrived,
  orbit,
  waiting,
  surf,
  shield,
  pattern,
  search,
  hand,
  collision,
  freeing,
  pushed,
  least_risk,
  melee,
  script
};

/// What a movement style wants of one tick.
struct Intent {
  Purpose purpose = Purpose::waiting;
  Angle travel;
  double speed = 0;
  bool reverse = true;
  bool smooth = true;
  bool pivot = false;         ///< Finish a turn on the spot before driving off.
  std::optional<Side> orbit;  ///< The way round the enemy that it means to go.
  std::optional<Vec2> destination;
  std::optional<Approach> approach;  ///< GoTo the destination, in place of `travel` and `speed`.
  int waypoint = -1;
  bool told_to_stay = false;  ///< So it is not stuck, however long it stands.
};

enum class SmoothingResult : std::uint8_t { off, skipped, clear, turned, no_legal_heading };

struct SteeringResult {
  Purpose purpose = Purpose::waiting;
  std::optional<Vec2> destination;
  int waypoint = -1;
  Angle desired;
  Angle adjusted;
  SmoothingResult smoothing = SmoothingResult::off;
  Drive wanted;  ///< Before the guard.
  Drive ordered;
  bool guarded = false;
};

/// The way that a bot is going, which is astern when it backs.
[[nodiscard]] inline Angle travel_of(const Motion& motion) {
  return motion.speed < 0 ? motion.heading + half_turn : motion.heading;
}

/// Keeps the body's line, and drives along it at a signed speed.
[[nodiscard]] inline Intent hold_line(Purpose purpose, const Motion& motion, double speed = 0) {
  const Angle travel = travel_of({{}, motion.heading, speed == 0 ? motion.speed : speed});
  return {.purpose = purpose, .travel = travel, .speed = std::abs(speed), .smooth = false};
}

[[nodiscard]] SteeringResult steer(const Intent& intent, const MovementContext& context,
                                   std::vector<Probe>* tried = nullptr);

}  // namespace tanklab
