#pragma once

#include <optional>
#include <span>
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
  int enemy = -1;     ///< Only in a melee. Otherwise it is the report's.
  int fire_tick = 0;  ///< Its energy drop showed on the tick after.
  Vec2 origin;
  double radius = 0;
  double speed = 0;
  double power = 0;       ///< The size of the drop.
  bool foreseen = false;  ///< From the heat of the enemy's gun, before any drop.
  double ticks_away = 0;  ///< From the centre of a bot that follows the path taken.
  Angle bearing;          ///< Of the surfer when the enemy aimed: GuessFactor 0.
  Angle onward;           ///< The signed turn from there to GuessFactor +1.
  Arc arc;
  /// The chance that the bullet arrives in each of the equal slices of `arc`. Shadows are gaps.
  std::vector<double> danger;
  std::vector<ShadowReport> shadows;
  std::optional<Arc> crossing;  ///< What the body covers of it on the path taken, if it is dodged.
  double chance = 0;            ///< Of a hit there.
};

/// What a tank is seen to do on one tick.
enum class Dodge : std::uint8_t {
  go_on,        ///< It goes the same way as before, and no slower.
  brake,        ///< It loses speed.
  stop,         ///< It comes to rest.
  wait,         ///< It stays at rest.
  turn_back,    ///< It goes the other way along its tracks.
  forwards,     ///< It sets off from rest.
  backwards,    ///< Likewise.
  swing_round,  ///< It may not back up, so it steers for a heading that is behind it.
  hit_wall,
};

struct LaterDodge {
  Dodge dodge = Dodge::go_on;
  int ticks = 0;  ///< From the present one.
};

/// A path from where the surfer is on the present tick.
struct PathReport {
  Dodge dodge = Dodge::go_on;       ///< On the next tick.
  std::optional<LaterDodge> later;  ///< The first change from that.
  std::vector<Vec2> points;         ///< One for each coming tick.
  double chance = 0;                ///< Of a hit by any of the waves that it crosses.
  double cost = 0;  ///< What the surfer makes least. It also counts coming too near.
  bool taken = false;
};

struct DodgeReport {
  int enemy = 0;          ///< In a melee, the one whose wave is next, or else the radar's target.
  int weighed_at = 0;     ///< The tick on which the path taken was chosen. A plan holds a while.
  int paths_weighed = 0;  ///< On that tick.
  bool chased = false;    ///< It takes the enemy for a rammer.
  double flattening = 0;  ///< From 0 to 1: how far it avoids its own habits.
  bool melee = false;     ///< It weighs the waves of all the enemies, and how near they are.
  std::vector<EnemyWaveReport> waves;  ///< The next to break comes first.
  std::vector<PathReport> paths;       ///< The one taken, and the best others that are open to it.
};

/// A tank after one tick of a path.
struct PathTick {
  Vec2 position;
  double speed = 0;
  bool swings_round = false;
  bool hits_wall = false;
};

/// Fills in the points and the dodges, from how the tank moves and not from its orders.
[[nodiscard]] PathReport describe_path(double speed_now, std::span<const PathTick> ticks);

/// Works out when each wave will reach a bot that is here and follows the path taken, and sorts
/// them.
void time_waves(DodgeReport& report, Vec2 position, int tick);

/// An offset is positive on the side that `onward` is.
[[nodiscard]] inline Arc arc_between(Angle bearing, Angle onward, Angle low, Angle high) {
  return onward.radians < 0 ? Arc{bearing - high, bearing - low}
                            : Arc{bearing + low, bearing + high};
}

}  // namespace tanklab
