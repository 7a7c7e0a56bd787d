#pragma once

#include "targeting/explain/gun_view.hpp"
#include "targeting/guns/anti_surfer.hpp"
#include "targeting/guns/power.hpp"
#include "targeting/guns/virtual_guns.hpp"
#include "targeting/tracker.hpp"
#include "waves/waves_to_shadow.hpp"

namespace tanklab {

/// What the rest of a bot tells its gun.
struct GunContext {
  int target = -1;                     ///< The enemy that the radar is locked on, if not negative.
  Vec2 next_position;                  ///< Where the bot will be after the coming tick.
  Angle target_bearing;                ///< From there. Only `decide` needs it.
  std::shared_ptr<const WavesToShadow> to_shadow;  ///< From its surfer, if `may_cast_shadows`.
};

struct ChosenAim : Aim {
  Angle peak;  ///< The offset that is likeliest to hit. Shadows may have drawn the aim off it.
};

/// A shot that the gun means to fire on the next tick.
struct PlannedShot {
  Angle heading;
  Angle offset;
  Angle tolerance;  ///< A gun that is further off than this holds its fire.
  double power = 0;
  std::optional<BothAims> both;  ///< For a gun with an anti-surfer gun beside it.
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
  std::optional<BothAims> both;
  int clear_until = 0;  ///< It cannot reach the enemy before this tick, so it is not tested.
};

/// One bot's gun and all that it has learned. A copy is a checkpoint: it shares the logs.
/// Each tick: `observe` once, `decide` any number of times, then `commit` once.
class Gunner {
 public:
  explicit Gunner(const Battlefield& field);

  void observe(const Observation& seen, int target, const GunSettings& settings);

  /// Whether it may aim a shot on this tick, and would weigh its shadows.
  [[nodiscard]] bool may_cast_shadows(const OwnState& self, const GunSettings& settings) const;

  [[nodiscard]] GunDecision decide(const Observation& seen, const GunContext& context,
                                   const GunSettings& settings) const;

  void commit(const Observation& seen, const GunDecision& decision, const GunSettings& settings);

  void order(const std::optional<AimOrder>& order) { order_ = order; }
  /// For a replay, which learns of a shot only on the tick that it is fired.
  void plan(const PlannedShot& shot) { plan_ = shot; }

  /// Starts with what another gun kept of that bot, in a battle that ended on `last_tick`.
  void load_log(int bot, const Gunner& saved, int last_tick) {
    enemies_[bot].log = saved.log(bot).saved(last_tick);
  }

  /// For a new round, or a bot moved by hand: waves in the air teach nothing. The logs stay.
  void lose_track();
  void switch_to(Rules rules);
  void set_cooling_rate(double rate) { field_.gun_cooling_rate = rate; }

  [[nodiscard]] GunView view(const Observation& seen, const GunContext& context,
                             const GunSettings& settings) const;

  /// What a real shot on the next tick would be aimed from. Empty if the target is lost.
  [[nodiscard]] std::optional<Situation> situation(const Observation& seen,
                                                   const GunContext& context,
                                                   const GunSettings& settings) const;

  /// The virtual gun that is to be fired, or -1 for the bot's own.
  [[nodiscard]] int virtual_gun_in_use(const GunSettings& settings) const {
    return settings.fire_best ? virtual_guns_.best(settings.virtual_guns) : -1;
  }
  [[nodiscard]] const AimSettings& gun_in_use(int bot, const GunSettings& settings) const;

  [[nodiscard]] ChosenAim take_aim(const Situation& now, const Observation& seen,
                                   const GunContext& context, const GunSettings& settings,
                                   AimReasons* why = nullptr) const;
  [[nodiscard]] PlannedShot plan_shot(const Situation& now, const Observation& seen,
                                      const GunContext& context, const GunSettings& settings) const;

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

  /// The main gun or the anti-surfer gun, whichever has done better against that bot.
  [[nodiscard]] const AimSettings& own_gun(int bot, const GunSettings& settings) const;
  [[nodiscard]] const Sighting* target_of(const GunContext& context,
                                          const GunSettings& settings) const;
  [[nodiscard]] double next_power(const OwnState& self, const GunSettings& settings) const;
  [[nodiscard]] bool is_about_to_cool(const OwnState& self) const {
    return self.gun_heat <= field_.gun_cooling_rate;
  }
  [[nodiscard]] double power_due(const OwnState& self) const;
  [[nodiscard]] GunDecision follow_order(const Observation& seen, const GunContext& context) const;
  /// Head-on aim uses no waves and no history, so it keeps them only for a reader.
  [[nodiscard]] bool takes_notes(const GunSettings& settings) const {
    return field_.watched || settings.type != GunType::head_on || !settings.virtual_guns.empty();
  }

  void lose(int bot);
  void advance_waves(const Scan& scan, int tick, bool seen_before);
  void launch(const Observation& seen, const AimedTarget& aimed, double fire_power,
              const GunSettings& settings);

  Battlefield field_;
  std::vector<Tracker> enemies_;  ///< By bot; likewise the next.
  std::array<GunChoice, max_bots> choices_;
  DuelRecord duel_;
  std::vector<FlyingWave> waves_;
  VirtualGuns virtual_guns_;
  std::optional<AimedTarget> aimed_;
  std::optional<PlannedShot> plan_;
  std::optional<AimOrder> order_;
  Angle last_offset_;
  double last_power_ = 2;
  std::optional<int> last_shot_;
};

[[nodiscard]] WaveView view_of(const Situation& situation, int tick, const AimSettings& settings,
                               const Battlefield& field);

}  // namespace tanklab
