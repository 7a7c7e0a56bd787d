#pragma once

#include "targeting/explain/gun_view.hpp"
#include "targeting/guns/virtual_guns.hpp"
#include "targeting/tracker.hpp"

namespace tanklab {

/// What the rest of a bot tells its gun.
struct GunContext {
  int target = -1;     ///< The enemy that the radar is locked on, if not negative.
  Vec2 next_position;  ///< Where the bot will be after the coming tick.
};

/// A shot that the gun means to fire on the next tick.
struct PlannedShot {
  Angle heading;
  Angle offset;
  Angle tolerance;  ///< A gun that is further off than this holds its fire.
  double power = 0;
};

/// Where a script points the gun. It fires on the next tick, if it is then cool and on the heading.
struct AimOrder {
  Angle heading;
  double power = 0;  ///< 0 holds fire.
};

/// What the gun wants of the coming tick.
struct GunDecision {
  Angle turn;             ///< Relative to the floor.
  double fire_power = 0;  ///< 0 holds fire.
  int target = -1;        ///< The enemy that the next wave is for, if it is in sight.
  std::optional<PlannedShot> plan;
};

/// A wave on its way.
struct FlyingWave {
  Wave wave;
  int target = 0;
  bool broken = false;
  Record record;  ///< Whole once it has broken, and kept once it has passed.
  std::vector<VirtualGuns::Bullet> virtual_bullets;
  int clear_until = 0;  ///< It cannot reach the enemy before this tick, so it is not tested.
};

/// One bot's gun and all that it has learned. A copy is a checkpoint: it shares the logs.
/// Each tick: `observe` once, `decide` any number of times, then `commit` once.
class Gunner {
 public:
  explicit Gunner(const Battlefield& field);

  void observe(const Observation& seen, const GunSettings& settings);

  [[nodiscard]] GunDecision decide(const Observation& seen, const GunContext& context,
                                   const GunSettings& settings) const;

  void commit(const Observation& seen, const GunDecision& decision, const GunSettings& settings);

  void order(const std::optional<AimOrder>& order) { order_ = order; }

  /// For a new round, or a bot moved by hand: waves in the air teach nothing. The logs stay.
  void lose_track();
  void switch_to(Rules rules);

  [[nodiscard]] GunView view(const Observation& seen, const GunContext& context,
                             const GunSettings& settings) const;

  /// What a real shot on the next tick would be aimed from. Empty if the target is lost.
  [[nodiscard]] std::optional<Situation> situation(const Observation& seen,
                                                   const GunContext& context,
                                                   const GunSettings& settings) const;

  /// What it has kept of that bot.
  [[nodiscard]] const RecordLog& log(int bot) const { return enemies_[bot].log; }
  [[nodiscard]] const std::vector<FlyingWave>& waves() const { return waves_; }
  [[nodiscard]] const VirtualGuns& virtual_guns() const { return virtual_guns_; }

 private:
  /// The enemy as it was known when the coming wave was aimed.
  struct AimedTarget {
    int target = 0;
    Sighting sighting;
    std::optional<RecordLog> log;  ///< Only for virtual guns, which may know no more than it did.
  };

  [[nodiscard]] double power_due(const OwnState& self) const;
  [[nodiscard]] GunDecision follow_order(const Observation& seen, const GunContext& context) const;
  /// Head-on aim uses no waves and no history, so it keeps them only for a reader.
  [[nodiscard]] bool takes_notes(const GunSettings& settings) const {
    return watched_ || settings.type != GunType::head_on || !settings.virtual_guns.empty();
  }

  void lose(int bot);
  void advance_waves(const Scan& scan, int tick, bool seen_before);
  void launch(const Observation& seen, const AimedTarget& aimed, double fire_power,
              const GunSettings& settings);

  bool watched_;
  std::vector<Tracker> enemies_;  ///< By bot.
  std::vector<FlyingWave> waves_;
  VirtualGuns virtual_guns_;
  std::optional<AimedTarget> aimed_;
  std::optional<PlannedShot> plan_;
  std::optional<AimOrder> order_;
  Angle last_offset_;
  std::optional<int> last_shot_;
};

[[nodiscard]] WaveView view_of(const Situation& situation, int tick, const AimSettings& settings,
                               const Battlefield& field);

}  // namespace tanklab
