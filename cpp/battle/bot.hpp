#pragma once

#include "battle/scene.hpp"
#include "movement/driver.hpp"
#include "movement/shielding/shield.hpp"
#include "radar/radar.hpp"
#include "targeting/melee/melee_gun.hpp"

namespace tanklab {

/// What the gun and the radar do, once the tracks have their order.
struct TurretDecision {
  GunContext gun_context;
  GunDecision aiming;
  Orders orders;
};

struct Decision : TurretDecision {
  DriveDecision driving;
};

struct CommittedOrders {
  Orders orders;
  bool guarded = false;
};

/// Radar, movement and gun, joined. All that it knows of the world comes through `observe`.
class Bot {
 public:
  Bot(const Battlefield& field, const BotSettings& settings, Random random)
      : driver_(settings.movement, random), gunner_(field) {}

  void observe(const Battlefield& field, const Observation& seen, const BotSettings& settings);

  /// Changes nothing, so it can be asked again after an edit.
  [[nodiscard]] Decision decide(const Battlefield& field, const Observation& seen,
                                const BotSettings& settings) const;
  /// Makes that same decision for good.
  CommittedOrders commit(const Battlefield& field, const Observation& seen,
                         const BotSettings& settings);

  /// Forgets where everybody is, and keeps what it has learned.
  void start_round();

  /// A script's turn for the radar, which stands in for the radar's own in the coming tick.
  void order_radar(Angle turn) { scripted_radar_turn_ = turn; }

  /// A reader has moved this bot.
  void follow_placing(const MovementContext& context) {
    radar_.turn_by_hand(context.self.radar_heading);
    driver_.follow_placing(context);
    shield_.follow_placing();
  }

  /// A reader has moved another bot. A field of danger follows at once, even while paused.
  void see_placed(const MovementContext& context, int bot, const Motion& motion);

  /// Its guns learn nothing from what is under way.
  void lose_track() {
    gunner_.lose_track();
    melee_gun_.lose_track();
  }

  [[nodiscard]] MovementContext movement_context(const Battlefield& field, const Observation& seen,
                                                 const BotSettings& settings) const {
    return {&field,
            &settings.movement,
            &settings.walls,
            &radar_,
            seen.tick,
            seen.self,
            radar_.target_position(),
            has_shield(field, settings) ? shield_.order() : nullptr};
  }

  [[nodiscard]] int target() const { return radar_.target(); }
  [[nodiscard]] const Radar& radar() const { return radar_; }
  [[nodiscard]] const Driver& driver() const { return driver_; }
  [[nodiscard]] Driver& driver() { return driver_; }
  [[nodiscard]] const Shield& shield() const { return shield_; }
  [[nodiscard]] const Gunner& gunner() const { return gunner_; }
  [[nodiscard]] Gunner& gunner() { return gunner_; }
  /// Null unless it is the one that aims.
  [[nodiscard]] const MeleeGun* melee_gun(const BotSettings& settings) const {
    return settings.gun.has_melee_gun() && radar_.in_melee() ? &melee_gun_ : nullptr;
  }

 private:
  [[nodiscard]] static bool has_shield(const Battlefield& field, const BotSettings& settings);
  [[nodiscard]] TurretDecision decide_turret(const MovementContext& context,
                                             const Observation& seen, const AnyStyle& style,
                                             const Drive& drive, const BotSettings& settings) const;
  [[nodiscard]] Angle radar_turn(const Battlefield& field, const Observation& seen,
                                 const NextPose& next, const BotSettings& settings) const;

  Radar radar_;
  std::optional<Angle> scripted_radar_turn_;
  Driver driver_;
  Gunner gunner_;
  MeleeGun melee_gun_;
  Shield shield_;
};

}  // namespace tanklab
