#include "movement/surfing/aim_rules.hpp"

#include "tuning/champion.hpp"

namespace tanklab {
namespace {

/// From the gun to where its bullet would meet a target that goes on like that, up to a wall.
Vec2 to_meeting(Vec2 gun, double speed_of_bullet, const OwnSighting& target, Angle turn,
                double acceleration, const Rect& floor) {
  const Vec2 spin = direction(turn);
  Vec2 position = target.position;
  Vec2 course = target.course;
  double speed = target.speed;
  double flown = speed_of_bullet;
  while (flown * flown < squared_length(position - gun) && floor.contains(position)) {
    course = rotated(course, spin);
    position = position + course * speed;
    speed = std::clamp(speed + acceleration, -top_speed, top_speed);
    flown += speed_of_bullet;
  }
  return floor.clamp(position) - gun;
}

Vec2 line_of_fire(AimRule rule, Vec2 gun, double speed_of_bullet, const OwnSighting& target,
                  const Rect& floor) {
  const Vec2 ahead = step_towards(gun, target.position);
  if (rule == AimRule::head_on) {
    return ahead;
  }
  if (rule == AimRule::lateral || rule == AimRule::fixed_lateral) {
    const double sine = cross(ahead, target.course) * target.speed /
                        (rule == AimRule::lateral ? speed_of_bullet : tuning.rule_fixed_speed);
    return rotated(ahead, {std::sqrt(1 - sine * sine), sine});
  }
  const double share_of_turn = rule == AimRule::half_circular ? 0.5 : 1;
  return to_meeting(gun, speed_of_bullet, target,
                    rule == AimRule::linear ? Angle{} : target.turn * share_of_turn,
                    rule == AimRule::accelerating ? std::max(target.acceleration, -1.0) : 0, floor);
}

}  // namespace

[[gnu::noinline]] Angle aim_by_rule(AimRule rule, const Wave& wave, Vec2 aimed_from,
                                    const OwnSighting& target, const Rect& floor) {
  const Vec2 gun = rule == AimRule::accelerating ? wave.origin : aimed_from;
  return wave.offset_of(wave.origin + line_of_fire(rule, gun, wave.speed, target, floor));
}

void AimRules::add_bullet(const Aims& aims, Angle offset) {
  ++bullets_;
  for (int rule = 0; rule < aim_rule_count; ++rule) {
    add_error(rule, (aims[rule] - offset).magnitude().radians);
  }
}

void AimRules::add_miss(const Aims& aims, const HitSpan& crossed) {
  for (int rule = 0; rule < aim_rule_count; ++rule) {
    const double least = std::min(aims[rule] - crossed.low, crossed.high - aims[rule]).radians;
    if (least > errors_[rule]) {
      add_error(rule, least);
    }
  }
}

void AimRules::add_error(int rule, double error) {
  const double weight = std::max(1.0 / (bullets_ + 1), tuning.rule_learning_rate);
  errors_[rule] += weight * (std::min(error, tuning.rule_worst_error) - errors_[rule]);
}

/// Rules often agree, and then rounding must not choose between them.
AimRule AimRules::best() const {
  int best = 0;
  for (int rule = 1; rule < aim_rule_count; ++rule) {
    best = errors_[rule] < errors_[best] - 1e-9 ? rule : best;
  }
  return static_cast<AimRule>(best);
}

double AimRules::chance_within(const HitSpan& span, Angle aim) const {
  const double width =
      tuning.rule_least_width + tuning.rule_error_width * errors_[static_cast<int>(best())];
  // Student's distribution with two degrees of freedom. Its long tails make a wide miss safer.
  const auto below = [&](Angle offset) {
    const double gap = (offset - aim).radians;
    return gap / (2 * std::sqrt(width * width + gap * gap));
  };
  return below(span.high) - below(span.low);
}

}  // namespace tanklab
