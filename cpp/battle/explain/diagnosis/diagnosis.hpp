#pragma once

#include "battle/replay/history.hpp"

// The mistakes that show in what a bot did. It reads only the history, so it is the same for every
// kind of bot and battle. docs/diagnosis.md gives the rules in words.
namespace tanklab {

/// Each says what a finding's numbers mean. `cases` always counts some among `out_of`.
enum class Fault : std::uint8_t {
  /// Crashes among wall hits. `size`: their mean speed. `bars`: the crashes on the north, east,
  /// south and west walls.
  crashes,

  // Shots at fault among all. `hits` of them were on target, and `better_hits` would have been
  // with the fault mended.
  mirrored_lead,
  no_lead,      ///< `size`: the units that the mended aim is further ahead, as a mean.
  short_lead,   ///< Likewise.
  long_lead,    ///< Likewise, and so negative.
  stale_aim,    ///< `size`: how many ticks old its idea of the enemy's place is.
  aims_aside,   ///< `size`: degrees too far counter-clockwise.
  fires_early,  ///< `size`: the degrees that the gun had still to turn, as a mean.
  wild_shots,   ///< No enemy could have reached them.
  scattered,    ///< Here `better_hits` are those of a head-on or a linear gun.
  /// `cases` are turns of the gun the long way round.
  gun_turns_long_way,

  // Ticks without a look at an enemy among all. `size`: how often it lost sight. `bars`: the ticks
  // on which its last look was 0, under 4, under 8, under 16, under 32, or more ticks old.
  radar_slips,
  radar_spins,
  radar_blind,

  // Ticks at fault among all.
  stands_still,
  stuck_on_wall,
  stuck_on_enemy,

  // The hits of a simple gun among its shots. `bars`: those of a head-on, a linear and a circular
  // gun. `size`: the gun's range.
  hit_by_head_on,
  hit_by_linear,
  hit_by_circular,
  /// Swings that repeated the one before, among all. `size`: their mean length in ticks.
  oscillates,

  /// Such shots among all, of which `hits` hit. `size`: the least range that counts. `bars`: the
  /// energy that they cost, and that they gave back.
  heavy_shots,
  /// Rounds among all.
  fires_to_zero,
};

/// The shots that a finding about aim is about: by how the enemy was driving, or by its range.
enum class ShotGroup : std::uint8_t { all, clockwise, counterclockwise, backing, near, far };

/// One case of a fault.
struct Example {
  int tick = 0;
  Vec2 position;  ///< The bot's.
  Vec2 enemy;     ///< Where its enemy was. For the bot's own shot, where the enemy went.
  Vec2 bullet;    ///< Where a bullet was when it reached its target's range.
};

struct Finding {
  Fault fault{};
  ShotGroup group{};
  int cases = 0;
  int out_of = 0;
  int hits = 0;
  int better_hits = 0;
  double size = 0;
  double energy_lost = 0;
  int ticks_lost = 0;
  std::vector<float> bars;
  std::vector<Example> examples;  ///< Oldest first, and spread over the battle.
};

/// The shots at an enemy that was going one way round the gun.
struct AimProfile {
  static constexpr int bins = 15;
  /// Shots from nearer than this are near.
  static constexpr double far = 350;

  std::vector<float> aimed = std::vector<float>(bins);  ///< Shots by GuessFactor.
  std::vector<float> went = std::vector<float>(bins);
  int near_shots = 0;
  int near_hits = 0;
  int far_shots = 0;
  int far_hits = 0;
};

struct Diagnosis {
  int from = 0;   ///< The first tick that was looked at.
  int ticks = 0;  ///< Those on which the bot could act.
  int shots = 0;
  /// Without these, to have no finding is no sign of health.
  bool enough_ticks = false;
  bool enough_shots = false;
  AimProfile clockwise;
  AimProfile counterclockwise;
  std::vector<Finding> findings;
};

/// Whom to diagnose.
struct Subject {
  Rules rules{};
  ArenaSize arena;
  int bot = 0;
  std::vector<int> enemies;
  int from = 0;  ///< Earlier ticks are left out.
};

[[nodiscard]] Diagnosis diagnose(const History& history, const Subject& subject);

}  // namespace tanklab
