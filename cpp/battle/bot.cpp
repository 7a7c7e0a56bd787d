#include "battle/bot.hpp"

namespace tanklab {

void Bot::observe(const Battlefield& field, const Observation& seen, const BotSettings& settings) {
  radar_.observe(field, seen);
  driver_.observe(movement_context(field, seen, settings), seen);
  gunner_.observe(seen, radar_.target(), settings.gun);
}

Decision Bot::decide(const Battlefield& field, const Observation& seen,
                     const BotSettings& settings) const {
  Decision decision{driver_.decide(movement_context(field, seen, settings))};
  const Drive drive = decision.driving.drive();
  // Gun and radar finish turning as the tick ends, so both aim from where the bot will then be.
  const Vec2 next_position = predict(field.rules, seen.self, drive).position;
  decision.gun_context = {radar_.target(), next_position};
  const auto* surf = std::get_if<Surf>(&decision.driving.plan.style);
  if (surf != nullptr && gunner_.wants_cover(seen.self, settings.gun)) {
    decision.gun_context.cover = surf->cover(movement_context(field, seen, settings));
  }
  decision.aiming = gunner_.decide(seen, decision.gun_context, settings.gun);
  decision.orders = {drive, decision.aiming.turn, radar_.turn(seen, next_position),
                     decision.aiming.fire_power};
  return decision;
}

void Bot::commit(const Observation& seen, const Decision& decision, const BotSettings& settings) {
  driver_.commit(decision.driving);
  gunner_.commit(seen, decision.aiming, settings.gun);
}

void Bot::start_round() {
  radar_ = {};
  driver_.start_afresh();
  gunner_.lose_track();
}

}  // namespace tanklab
