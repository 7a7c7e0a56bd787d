#include "battle/bot.hpp"

#include "movement/explain/explanation.hpp"

namespace tanklab {
namespace {

RadarSettings radar_settings_of(const BotSettings& settings) {
  const MovementSettings& movement = settings.movement;
  RadarSettings radar = settings.radar;
  radar.sweeps_in_melee =
      settings.gun.has_melee_gun() ||
      (movement.preset == SurfingPreset::champion && movement.type == Surf::name);
  return radar;
}

}  // namespace

bool Bot::has_shield(const Battlefield& field, const BotSettings& settings) {
  return settings.gun.shield && field.bots == 2 && field.rules == Rules::classic &&
         settings.gun.is<ClusteringGun>() && settings.movement.type == Surf::name &&
         settings.movement.preset == SurfingPreset::champion;
}

void Bot::observe(const Battlefield& field, const Observation& seen, const BotSettings& settings) {
  const bool melee_gun_aimed = melee_gun(settings) != nullptr;
  radar_.observe(field, seen, radar_settings_of(settings));
  if (settings.robot) {
    // Its beam and what it has seen are drawn, but it decides for itself.
    return;
  }
  if (has_shield(field, settings)) {
    shield_.observe(field, seen, radar_.target(), settings.movement.max_speed);
  } else {
    shield_.lose_track();
  }
  driver_.observe(movement_context(field, seen, settings), seen);
  if (melee_gun(settings) != nullptr) {
    melee_gun_.observe(field, seen, radar_.contacts());
    gunner_.stand_by();
  } else if (!melee_gun_aimed) {
    // It waits a tick, since the death that ends a melee is no win in a duel.
    gunner_.observe(seen, radar_.target(), settings.gun);
  }
}

[[gnu::cold]] Decision Bot::decide(const Battlefield& field, const Observation& seen,
                                   const BotSettings& settings) const {
  const MovementContext context = movement_context(field, seen, settings);
  const DriveDecision driving = driver_.decide(context);
  return {decide_turret(context, seen, driving.plan.style, drive_of(driving.steered), settings),
          driving};
}

CommittedOrders Bot::commit(const Battlefield& field, const Observation& seen,
                            const BotSettings& settings) {
  const MovementContext context = movement_context(field, seen, settings);
  const std::optional<SteeringResult> steered = driver_.commit(context);
  const TurretDecision turret =
      decide_turret(context, seen, driver_.style(), drive_of(steered), settings);
  if (melee_gun(settings) != nullptr) {
    melee_gun_.commit(turret.aiming);
  } else {
    gunner_.commit(seen, turret.aiming, settings.gun);
  }
  shield_.commit(steered && steered->purpose == Purpose::shield);
  scripted_radar_turn_.reset();
  return {turret.orders, steered && steered->guarded};
}

TurretDecision Bot::decide_turret(const MovementContext& context, const Observation& seen,
                                  const AnyStyle& style, const Drive& drive,
                                  const BotSettings& settings) const {
  // Gun and radar finish turning as the tick ends, so both aim from where the bot will then be.
  const Motion motion = predict(context.field->rules, seen.self, drive);
  const NextPose next{motion, context.enemy ? bearing(motion.position, *context.enemy) : Angle{}};
  GunContext gun_context{radar_.target(), motion.position, next.target_bearing};
  const Angle radar = radar_turn(*context.field, seen, next, settings);
  if (const ShieldOrder* shield = context.shield; shield != nullptr && shield->gun_turn) {
    const Orders orders{drive, *shield->gun_turn, radar, shield->fire_power};
    return {gun_context, Gunner::hold_fire(seen, gun_context), orders};
  }
  const auto* surf = std::get_if<Surf>(&style);
  if (surf != nullptr && gunner_.may_cast_shadows(seen.self, settings.gun)) {
    gun_context.to_shadow = surf->waves_to_shadow(context);
  }
  const GunDecision aiming =
      melee_gun(settings) != nullptr
          ? melee_gun_.decide({*context.field, seen, radar_.contacts(), motion.position})
          : gunner_.decide(seen, gun_context, settings.gun);
  return {std::move(gun_context), aiming, {drive, aiming.turn, radar, aiming.fire_power}};
}

Angle Bot::radar_turn(const Battlefield& field, const Observation& seen, const NextPose& next,
                      const BotSettings& settings) const {
  if (scripted_radar_turn_) {
    return *scripted_radar_turn_;
  }
  // Time to turn half a circle, and for the gun to follow.
  constexpr int ticks_to_aim = 5;
  const bool fires_soon =
      !settings.gun.is<NoGun>() && seen.self.gun_heat <= ticks_to_aim * field.gun_cooling_rate;
  return radar_.turn(seen, next, fires_soon, radar_settings_of(settings));
}

void Bot::see_placed(const MovementContext& context, int bot, const Motion& motion) {
  if (has_a_field(driver_.style(), context)) {
    radar_.follow_by_hand(bot, motion);
  }
}

void Bot::start_round() {
  radar_ = {};
  scripted_radar_turn_.reset();
  driver_.start_afresh();
  lose_track();
  shield_.lose_track();
}

}  // namespace tanklab
