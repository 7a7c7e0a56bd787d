#pragma once

#include "targeting/gun_selector.hpp"
#include "targeting/gun_waves.hpp"
#include "targeting/power_rule.hpp"
#include "waves/waves_to_shadow.hpp"

namespace tanklab {

/// What the rest of a bot tells its gun.
struct GunContext {
  int target = -1;       ///< The enemy that the radar is locked on, if not negative.
  Vec2 next_position;    ///< Where the bot will be after the coming tick.
  Angle target_bearing;  ///< From there. Only `decide` needs it.
  std::shared_ptr<const WavesToShadow> to_shadow;  ///< From its surfer, if `may_cast_shadows`.
};

/// What the gun wants of the coming tick.
struct GunDecision {
  Angle turn;             ///< Relative to the floor.
  double fire_power = 0;  ///< 0 holds fire.
  int target = -1;        ///< The enemy that the next wave is for, if it is in sight.
  std::optional<PlannedShot> plan;
};

/// Joins the waves, the power rule and the choice of gun. It aims a shot a tick ahead, and fires
/// once the gun is on that heading. A copy is a checkpoint: it shares the logs.
/// Each tick: `observe` once, `decide` any number of times, then `commit` once.
class Gunner {
 public:
  explicit Gunner(const Battlefield& field) : field_(field), waves_(field), selector_(field.bots) {}

  void observe(const Observation& seen, int target, const GunSettings& settings);

  /// Whether it may aim a shot on this tick, and would weigh its shadows.
  [[nodiscard]] bool may_cast_shadows(const OwnState& self, const GunSettings& settings) const;

  [[nodiscard]] GunDecision decide(const Observation& seen, const GunContext& context,
                                   const GunSettings& settings) const;

  /// For a tick on which something else has the gun. Its waves go on learning.
  [[nodiscard]] static GunDecision hold_fire(const Observation& seen, const GunContext& context) {
    return {.target = seen.scan_of(context.target) == nullptr ? -1 : context.target};
  }

  void commit(const Observation& seen, const GunDecision& decision, const GunSettings& settings);

  void order(const std::optional<AimOrder>& order) { order_ = order; }
  /// For a replay, which learns of a shot only on the tick that it is fired.
  void plan(const PlannedShot& shot) { plan_ = shot; }

  /// Starts with what another gun kept of that bot, in a battle that ended on `last_tick`.
  void load_log(int bot, const Gunner& saved, int last_tick) {
    waves_.replace_log(bot, saved.log(bot).saved(last_tick));
  }

  /// For a new round, or a bot moved by hand: waves in the air teach nothing. The logs stay.
  void lose_track();
  /// While another gun aims. The next duel may be with any enemy, so its figures start again.
  void stand_by() {
    lose_track();
    power_ = {};
  }
  void switch_to(Rules rules);
  void set_cooling_rate(double rate) { field_.gun_cooling_rate = rate; }

  /// What a real shot on the next tick would be aimed from. Empty if the target is lost.
  [[nodiscard]] std::optional<Situation> situation(const Observation& seen,
                                                   const GunContext& context,
                                                   const GunSettings& settings) const;

  [[nodiscard]] ChosenAim take_aim(const Situation& now, const Observation& seen,
                                   const GunContext& context, const GunSettings& settings,
                                   AimReasons* why = nullptr) const;
  [[nodiscard]] PlannedShot plan_shot(const Situation& now, const Observation& seen,
                                      const GunContext& context, const GunSettings& settings) const;

  /// What it has kept of that bot.
  [[nodiscard]] const RecordLog& log(int bot) const { return waves_.log(bot); }
  [[nodiscard]] const std::vector<FlyingWave>& waves() const { return waves_.flying(); }
  [[nodiscard]] const GunSelector& selector() const { return selector_; }
  [[nodiscard]] const std::optional<AimOrder>& order() const { return order_; }

 private:
  [[nodiscard]] const Sighting* target_of(const GunContext& context,
                                          const GunSettings& settings) const {
    return settings.is<NoGun>() ? nullptr : waves_.last_seen(context.target);
  }
  [[nodiscard]] double power_due(const OwnState& self) const {
    return plan_ && plan_->is_due(self) ? plan_->power : 0;
  }
  /// Only the tick before a shot needs a search.
  [[nodiscard]] bool aims_a_shot(const OwnState& self) const {
    return self.gun_heat <= field_.gun_cooling_rate && power_due(self) == 0;
  }
  [[nodiscard]] double next_power(const OwnState& self, const GunSettings& settings) const {
    return power_.power(self, aims_a_shot(self), settings);
  }
  [[nodiscard]] bool keeps_track(const GunSettings& settings) const {
    return field_.watched || needs_of(settings.type) != Needs::position ||
           !settings.virtual_guns.empty();
  }

  [[nodiscard]] GunDecision follow_order(const Observation& seen, const GunContext& context) const;
  void launch_real(const OwnState& self, const MarkedEnemy& enemy, double power,
                   const GunSettings& settings);
  void launch_virtual(const Observation& seen, const MarkedEnemy& enemy,
                      const GunSettings& settings);

  Battlefield field_;
  GunWaves waves_;
  PowerRule power_;
  GunSelector selector_;
  std::optional<PlannedShot> plan_;
  std::optional<AimOrder> order_;
  Angle last_offset_;
  std::optional<int> last_shot_;
};

}  // namespace tanklab
