#pragma once

#include "targeting/explain/gun_view.hpp"
#include "targeting/explain/melee_shot.hpp"

// What a gun can say about itself. Nothing here is called in a headless run.
namespace tanklab {

/// A copy of a gun on one tick, with all that it decides from.
struct GunSnapshot {
  Gunner gunner;
  Observation seen;
  GunContext context;
  GunSettings settings;
  std::optional<MeleeShotReport> melee;  ///< While the melee gun aims in the gunner's place.
};

struct VoteReport {
  std::uint32_t record = 0;
  int tick = 0;  ///< On which its situation was seen.
  double distance = 0;
  double weight = 0;  ///< As a share of all the votes.
  double guess_factor = 0;
  double low = 0;  ///< The ends of its span, as GuessFactors.
  double high = 0;
  Vec2 position;  ///< Where it says that the enemy will be.
};

struct DensityReport {
  double guess_factor = 0;
  Angle heading;
  double height = 0;  ///< 1 at the peak.
};

/// Why a shot on the next tick would be aimed where it is.
struct ShotReport {
  int target = 0;
  std::string_view method;  ///< The name of the gun that aims, which may be a fallback.
  bool fallback = false;
  bool anti_surfer = false;  ///< That gun aims, and not the main one.
  int virtual_gun = -1;      ///< The one that aims, if not negative.
  bool for_shadows = false;  ///< It aims off the peak, to cast a shadow for its surfer.
  int records = 0;           ///< That it may use.
  int examined = 0;
  WaveView wave;
  double bullet_speed = 0;
  Vec2 enemy;
  Angle heading;
  double guess_factor = 0;
  double support = 0;            ///< The share of the votes that this heading would hit.
  std::vector<double> features;  ///< Raw, in the order of the catalogue.
  std::vector<VoteReport> votes;
  std::vector<DensityReport> density;
  std::vector<Vec2> path;
};

/// Where the enemy really was when a wave broke.
struct Outcome {
  int tick = 0;
  Vec2 position;
  double guess_factor = 0;
  double low = 0;  ///< The GuessFactors that would have hit, as far as is known yet.
  double high = 0;
  std::optional<std::uint32_t> record;  ///< Once the wave has passed.
};

/// Empty if it has no gun, or has lost its target.
[[nodiscard]] std::optional<ShotReport> explain_shot(const GunSnapshot& moment);

[[nodiscard]] bool is_flying(const GunSnapshot& moment, int fire_tick);

/// Empty until that wave has broken. Its GuessFactors are on the scale of the view's own angles.
[[nodiscard]] std::optional<Outcome> outcome_of(const GunSnapshot& now, int target,
                                                const WaveView& wave);

/// For each record in the range: its raw values of those features, then its plain GuessFactor.
[[nodiscard]] std::vector<float> measure_records(const RecordLog& log, Window range,
                                                 std::span<const int> features);

}  // namespace tanklab
