#include "radar/radar.hpp"

namespace tanklab {

void Radar::observe(const Battlefield& field, const Observation& seen,
                    const RadarSettings& settings) {
  heading_before_ = seen.round_tick == 0 ? seen.self.radar_heading : heading_;
  heading_ = seen.self.radar_heading;
  contacts_.observe(seen);
  in_melee_ = contacts_.living_enemies(field) > 1;
  target_ = -1;
  if (const Contact* target = contacts_.choose_target(seen, settings.target)) {
    target_ = target->bot;
    target_tick_ = target->tick;
    target_position_ = target->motion.position;
  }

  // A round opens with one look all round, or the first enemy seen would pass for the nearest.
  const bool looking_round = seen.round_tick <= ticks_a_sweep && !contacts_.knows_everyone(field);
  const bool was_locked = locked_;
  locked_ = !looking_round && target_ >= 0 && target_tick_ == seen.tick;
  if (type_in_use(settings) == RadarType::lock && was_locked && !locked_ && target_ >= 0) {
    sweep_towards(seen, target_position_);
  } else if (type_in_use(settings) == RadarType::oldest) {
    seek_oldest(field, seen);
  }
}

void Radar::sweep_towards(const Observation& seen, Vec2 position) {
  const Angle there = bearing(seen.self.motion.position, position);
  sweep_side_ = std::copysign(1, turn_between(seen.self.radar_heading, there).radians);
}

/// It keeps its side until it has seen that enemy, which may no longer be where it was.
void Radar::seek_oldest(const Battlefield& field, const Observation& seen) {
  const Contact* oldest = contacts_.longest_unseen();
  if (oldest != nullptr && contacts_.knows_everyone(field) &&
      (oldest->bot != sought_ || oldest->tick == seen.tick)) {
    sought_ = oldest->bot;
    sweep_towards(seen, oldest->motion.position);
  }
}

/// Passing the enemy by more than it can move keeps it in the beam. It also keeps the radar
/// turning, and a bot that is wholly at rest sees nothing.
Angle Radar::turn_past_target(const Observation& seen, const NextPose& next, double units) const {
  const Angle to_enemy = turn_between(seen.self.radar_heading, next.target_bearing);
  const double overshoot =
      units / std::max(distance(next.position, target_position_), 2 * half_bot);
  return to_enemy + Angle{std::copysign(overshoot, to_enemy.radians)};
}

Angle Radar::turn(const Observation& seen, const NextPose& next, bool fires_soon,
                  const RadarSettings& settings) const {
  const Motion& now = seen.self.motion;
  if (type_in_use(settings) == RadarType::lock && locked_) {
    return turn_past_target(seen, next, half_bot);
  }
  if (settings.type == RadarType::narrow && locked_) {
    // It allows for nothing, so the body's turn carries the beam off the enemy.
    const Angle carried = next.heading - now.heading;
    return turn_between(seen.self.radar_heading, bearing(now.position, target_position_)) + carried;
  }
  const bool sweeps = settings.type == RadarType::spin || settings.type == RadarType::oldest;
  if (sweeps && settings.gun_heat_lock && fires_soon && target_ >= 0) {
    return turn_past_target(seen, next, half_bot + top_speed * (seen.tick - target_tick_));
  }
  return half_turn * sweep_side_;
}

void Radar::follow_by_hand(int bot, const Motion& motion) {
  if (const Contact* known = contacts_.find(bot)) {
    contacts_.update({bot, motion, known->energy}, known->tick);
  }
}

}  // namespace tanklab
