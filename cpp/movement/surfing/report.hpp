#pragma once

#include <optional>
#include <vector>

#include "geometry/vec2.hpp"

// The answer to "why this dodge?". Nothing here is made in a headless run.
namespace tanklab {

/// A stretch of a wave, counter-clockwise from one heading to the other.
struct Arc {
  Angle from;
  Angle to;
};

struct ShadowReport {
  Arc arc;
  double strength = 0;  ///< The chance that our bullet stops an enemy's there.
  int bullet = 0;       ///< The tick on which ours was fired.
};

struct EnemyWaveReport {
  int fire_tick = 0;  ///< Its energy drop showed on the tick after.
  Vec2 origin;
  double radius = 0;
  double speed = 0;
  double power = 0;       ///< The size of the drop.
  bool foreseen = false;  ///< From the heat of the enemy's gun, before any drop.
  double ticks_away = 0;
  Angle bearing;  ///< Of the surfer when the enemy aimed: GuessFactor 0.
  Angle onward;   ///< The signed turn from there to GuessFactor +1.
  Arc arc;
  /// The chance that the bullet arrives in each of the equal slices of `arc`. Shadows are gaps.
  std::vector<double> danger;
  std::vector<ShadowReport> shadows;
  std::optional<Arc> crossing;  ///< What the body covers of it on the path taken, if that far.
  double chance = 0;            ///< Of a hit there.
};

/// How a path begins, for a bot that is going round its enemy.
enum class Dodge : std::uint8_t { go_on, stop, turn_back };

struct PathReport {
  Dodge dodge = Dodge::go_on;
  std::vector<Vec2> points;  ///< One for each tick after the one on which it was weighed.
  double chance = 0;         ///< Of a hit by any of the waves that it was weighed against.
  double cost = 0;           ///< What the surfer makes least. It also counts coming too near.
  bool taken = false;
};

struct DodgeReport {
  int enemy = 0;
  int weighed_at = 0;     ///< The tick on which the paths were weighed. A plan holds a while.
  int paths_weighed = 0;  ///< `paths` has the one taken, and the best of each kind.
  bool chased = false;    ///< It takes the enemy for a rammer.
  double flattening = 0;  ///< From 0 to 1: how far it avoids its own habits.
  std::vector<EnemyWaveReport> waves;  ///< The next to break comes first.
  std::vector<PathReport> paths;
};

/// An offset is positive on the side that `onward` is.
[[nodiscard]] inline Arc arc_between(Angle bearing, Angle onward, Angle low, Angle high) {
  return onward.radians < 0 ? Arc{bearing - high, bearing - low}
                            : Arc{bearing + low, bearing + high};
}

}  // namespace tanklab
