#include "battle/explain/diagnosis/shots.hpp"

#include <limits>

namespace tanklab {
namespace {

/// The nearest enemy that could have reached the bullet, or -1.
int enemy_in_reach(const Evidence& evidence, const Event& shot) {
  const Vec2 origin = evidence.own(shot.fire_tick).position();
  const Angle escape = max_escape_angle(bullet_speed(shot.amount));
  int target = -1;
  double least = std::numeric_limits<double>::infinity();
  for (const int enemy : evidence.enemies()) {
    const TrackPoint& other = evidence.pose(shot.fire_tick, enemy);
    const double range = distance(origin, other.position());
    const Angle off = turn_between(bearing(origin, other.position()), shot.heading).magnitude();
    if (other.alive && range < least && (off - escape).radians * range < 2 * half_bot) {
      target = enemy;
      least = range;
    }
  }
  return target;
}

Angle settled_heading(const Evidence& evidence, int fire_tick) {
  // A gun at full speed has further to go. A plain Robot spends the first tick on the shot itself.
  constexpr Angle fast = Angle::from_degrees(max_gun_turn_degrees - 5);
  const auto turn = [&](int tick) {
    return evidence.turn(tick, &TrackPoint::gun_heading).magnitude();
  };
  int tick = fire_tick;
  while (tick < fire_tick + 10 && evidence.in_play(tick + 1)) {
    ++tick;
    if (turn(tick) < fast && (tick > fire_tick + 1 || turn(tick) != Angle{})) {
      break;
    }
  }
  return evidence.own(tick).gun_heading.angle();
}

}  // namespace

bool AimedShot::is_in(ShotGroup group) const {
  switch (group) {
    case ShotGroup::clockwise:
      return lateral_speed > 1 && wave.lateral_direction < 0;
    case ShotGroup::counterclockwise:
      return lateral_speed > 1 && wave.lateral_direction > 0;
    case ShotGroup::backing:
      return backing;
    case ShotGroup::near:
      return range() < AimProfile::far;
    case ShotGroup::far:
      return range() >= AimProfile::far;
    default:
      return true;
  }
}

bool AimedShot::is_textbook(Angle offset) const {
  return is_near(offset, lead) || is_near(offset, rough_lead) || is_near(offset, linear) ||
         is_near(offset, circular);
}

Example AimedShot::example() const {
  const Vec2 went = crossing.position;
  return {wave.fire_tick, wave.origin, went,
          project(wave.origin, wave.heading_at(aimed), distance(wave.origin, went))};
}

std::vector<AimedShot> aimed_shots(const Evidence& evidence) {
  std::vector<AimedShot> shots;
  for (const Event& event : evidence.events()) {
    const int tick = event.fire_tick;
    if (event.kind != Event::Kind::shot || evidence.nearest_enemy(tick) < 0) {
      continue;
    }
    const int reached = enemy_in_reach(evidence, event);
    const Vec2 origin = evidence.own(tick).position();
    const int target = reached < 0 ? evidence.nearest_enemy(tick) : reached;
    if (const std::optional<Flown> flown = evidence.fly(tick, origin, event.amount, target)) {
      const auto offset = [&](Angle heading) {
        return flown->wave.offset_of(project(origin, heading, 1));
      };
      shots.push_back(
          {*flown, offset(event.heading), offset(settled_heading(evidence, tick)), reached < 0});
      int then = tick - 1;
      for (float& earlier : shots.back().earlier) {
        earlier = static_cast<float>(
            flown->wave.offset_of(evidence.pose(then, target).position()).radians);
        for (int step = 0; step < AimedShot::lag_step && evidence.in_play(then); ++step) {
          --then;
        }
      }
    }
  }
  return shots;
}

}  // namespace tanklab
