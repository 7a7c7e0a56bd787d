#include "battle/bot.hpp"

#include "movement/explanation.hpp"

namespace tanklab {

void Bot::observe(const Battlefield& field, const Observation& seen, const BotSettings& settings) {
  radar_.observe(field, seen, settings.radar);
  driver_.observe(movement_context(field, seen, settings), seen);
  gunner_.observe(seen, radar_.target(), settings.gun);
}

Decision Bot::decide(const Battlefield& field, const Observation& seen,
                     const BotSettings& settings) const {
  Decision decision{driver_.decide(movement_context(field, seen, settings))};
  const Drive drive = decision.driving.drive();
  // Gun and radar finish turning as the tick ends, so both aim from where the bot will then be.
  const Motion next = predict(field.rules, seen.self, drive);
  decision.gun_context = {radar_.target(), next.position};
  const auto* surf = std::get_if<Surf>(&decision.driving.plan.style);
  if (surf != nullptr && gunner_.wants_cover(seen.self, settings.gun)) {
    decision.gun_context.cover = surf->cover(movement_context(field, seen, settings));
  }
  decision.aiming = gunner_.decide(seen, decision.gun_context, settings.gun);
  decision.orders = {drive, decision.aiming.turn, radar_turn(field, seen, next, settings),
                     decision.aiming.fire_power};
  return decision;
}

Angle Bot::radar_turn(const Battlefield& field, const Observation& seen, const Motion& next,
                      const BotSettings& settings) const {
  if (scripted_radar_turn_) {
    return *scripted_radar_turn_;
  }
  // Time to turn half a circle, and for the gun to follow.
  constexpr int ticks_to_aim = 5;
  const bool fires_soon = settings.gun.type != GunType::none &&
                          seen.self.gun_heat <= ticks_to_aim * field.gun_cooling_rate;
  return radar_.turn(seen, next, fires_soon, settings.radar);
}

void Bot::see_placed(int bot, const Motion& motion) {
  if (has_a_field(driver_.style())) {
    radar_.follow_by_hand(bot, motion);
  }
}

void Bot::commit(const Observation& seen, const Decision& decision, const BotSettings& settings) {
  scripted_radar_turn_.reset();
  driver_.commit(decision.driving);
  gunner_.commit(seen, decision.aiming, settings.gun);
}

void Bot::start_round() {
  radar_ = {};
  scripted_radar_turn_.reset();
  driver_.start_afresh();
  gunner_.lose_track();
}

}  // namespace tanklab
