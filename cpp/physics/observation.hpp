#pragma once

#include <optional>
#include <vector>

#include "geometry/rect.hpp"
#include "physics/motion.hpp"

// All that a bot may know and order. Movement and guns see only these types, never the world.
namespace tanklab {

/// What a bot is told before a battle.
struct Battlefield {
  Rules rules = Rules::classic;
  Rect arena;
  int bots = 2;
  /// False when nothing will be drawn or edited, so a bot may skip notes that it never acts on.
  bool watched = true;
  double gun_cooling_rate = default_gun_cooling_rate;
};

struct OwnState {
  Motion motion;
  Angle gun_heading;
  Angle radar_heading;
  double gun_heat = 0;
  double energy = 0;
  bool hit_wall = false;  ///< In this tick.
  bool rammed = false;    ///< It drove into another bot in this tick.
};

/// One tick later. A classic bot that has just rammed another cannot turn.
[[nodiscard]] inline Motion predict(Rules rules, const OwnState& self, const Drive& drive) {
  const bool stunned = self.rammed && rules == Rules::classic;
  return predict(rules, self.motion, {drive.speed, stunned ? Angle{} : drive.turn});
}

/// What the radar shows of an enemy: nothing of its gun.
struct Scan {
  int bot = 0;
  Motion motion;
  double energy = 0;
};

/// The end of a bullet that this bot fired or was hit by.
struct BulletEvent {
  enum class Kind : std::uint8_t {
    hit_enemy,
    hit_by_enemy,
    hit_bullet,  ///< Describes the enemy's bullet that one of ours met.
  };

  Kind kind = Kind::hit_enemy;
  int enemy = 0;
  Vec2 position;
  Angle heading;
  double power = 0;
};

struct Observation {
  int tick = 0;  ///< From the start of the battle.
  int round_tick = 0;
  OwnState self;
  std::vector<Scan> scans;
  std::vector<BulletEvent> bullet_events;
  std::vector<int> collisions;  ///< The bots that it rammed or was rammed by.
  std::vector<int> deaths;      ///< The bots that died in this tick.
  /// Given by a game that is played elsewhere, which may leave some `deaths` out.
  std::optional<int> living_enemies;

  [[nodiscard]] const Scan* scan_of(int bot) const {
    const auto found = std::ranges::find(scans, bot, &Scan::bot);
    return found == scans.end() ? nullptr : &*found;
  }
};

/// What a bot asks for the coming tick. Each rulebook words it as its own game's command.
struct Orders {
  Drive drive;
  Angle gun_turn;         ///< Relative to the floor, whatever the body does.
  Angle radar_turn;       ///< Likewise.
  double fire_power = 0;  ///< 0 holds fire.
};

}  // namespace tanklab
