#include "movement/surfing/own_track.hpp"

#include "tuning/champion.hpp"
#include "waves/orbit_room.hpp"

namespace tanklab {
namespace {

/// The offset that a straight run on that side reaches, sliding along any wall that it meets.
Angle escape_by_walls(const Wave& wave, Angle widest, const Rect& arena, int side) {
  const double sine = top_speed / wave.speed;
  const double tangent = sine / std::sqrt(1 - sine * sine);
  const Vec2 run = rotated(wave.to_enemy, {-sine * tangent, sine * side * wave.lateral_direction});
  const Vec2 end = arena.inset(half_bot).clamp(wave.origin + wave.to_enemy + run);
  return std::clamp(wave.offset_of(end) * side, widest * tuning.wave_least_escape, widest);
}

SurferFeatures features_of(const OwnSighting& target, const Wave& wave, double power,
                           int virtuality, const Rect& arena) {
  const double range = std::max(length(wave.to_enemy), half_bot);
  const double flight = range / wave.speed;
  const double pace = target.speed / top_speed;
  const Angle off_enemy{arc_tangent(std::abs(cross(wave.to_enemy, target.course)),
                                    -dot(wave.to_enemy, target.course))};
  const auto part = [](double value) { return static_cast<float>(std::clamp(value, 0.0, 1.0)); };
  return {part(flight / tuning.wave_full_flight),
          part(std::abs(cross(wave.to_enemy, target.course)) / range * pace),
          part(pace),
          part((target.acceleration + 2) / 3),
          part(off_enemy / half_turn),
          part(orbit_room(wave, arena, 1) / tuning.wave_full_room),
          part(orbit_room(wave, arena, -1) / tuning.wave_full_room),
          part(target.since_speed_change / flight),
          part(target.since_reversal / flight),
          part(target.travel / 80),
          part(power / max_fire_power),
          part(virtuality / 8.0)};
}

}  // namespace

void OwnTrack::add(const Motion& motion) {
  constexpr double noise = 0.01;
  if (ticks_ == 0) {
    last_ = motion;
    positions_.fill(motion.position);
  }
  const bool reversed = std::abs(motion.speed) > noise && (motion.speed < 0) != backing_;
  backing_ = backing_ != reversed;
  const double gain = (motion.speed - last_.speed) * (backing_ ? -1 : 1);
  Vec2& earlier = positions_[ticks_ % positions_.size()];
  const OwnSighting now{
      .position = motion.position,
      .course = direction(motion.heading) * (backing_ ? -1 : 1),
      .speed = std::abs(motion.speed),
      .acceleration = gain,
      .turn = turn_between(last_.heading, motion.heading),
      .travel = distance(earlier, motion.position),
      .since_speed_change = std::abs(gain) > noise ? 0 : ago(0).since_speed_change + 1,
      .since_reversal = reversed ? 0 : ago(0).since_reversal + 1};
  sightings_ = ticks_ == 0 ? std::array{now, now, now} : std::array{now, ago(0), ago(1)};
  earlier = motion.position;
  last_ = motion;
  ++ticks_;
}

EnemyAim enemy_aim(const OwnSighting& target, int fire_tick, Vec2 origin, double power,
                   int virtuality, const Rect& arena) {
  const Vec2 to_target = target.position - origin;
  const Wave wave{fire_tick, origin, bullet_speed(power), to_target,
                  cross(to_target, target.course) < -1e-6 ? -1 : 1};
  const Angle widest = max_escape_angle(wave.speed);
  return {wave,
          features_of(target, wave, power, virtuality, arena),
          widest,
          {escape_by_walls(wave, widest, arena, 1), escape_by_walls(wave, widest, arena, -1)}};
}

}  // namespace tanklab
