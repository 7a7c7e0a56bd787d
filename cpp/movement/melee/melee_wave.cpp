#include "movement/melee/melee_wave.hpp"

#include "tuning/champion.hpp"

namespace tanklab {
namespace {

constexpr double offset_a_bin = 2 * MeleeWave::widest_offset / (MeleeWave::bins - 1);

/// Few enough to copy into every checkpoint.
constexpr int most_odd_shots = 24;

/// 1 at 0, a quarter at 1, and never quite 0, so that a wide miss is safer than a narrow one.
double bell(double gap) {
  const double fall = 1 + gap * gap;
  return 1 / (fall * fall);
}

}  // namespace

MeleeWave::MeleeWave(int enemy, const InferredShot& shot, const Motion& target, Angle turn,
                     const Rect& floor)
    : enemy_(enemy),
      shot_(shot),
      speed_(bullet_speed(shot.power)),
      axis_(step_towards(shot.origin, target.position)),
      range_(std::max(distance(shot.origin, target.position), 2 * half_bot)),
      lateral_speed_(cross(axis_, direction(target.heading)) * target.speed),
      offsets_{0, lead(target, {}, floor), lead(target, turn, floor)} {}

double MeleeWave::lead(const Motion& target, Angle turn, const Rect& floor) const {
  const Vec2 turning = direction(turn);
  Vec2 step = direction(target.heading) * target.speed;
  Vec2 position = target.position;
  for (int tick = shot_.fire_tick; gap_to(position, tick) > 0; ++tick) {
    step = rotated(step, turning);
    position = floor.clamp(position + step);
  }
  return offset_of(position);
}

void MeleeWave::add_shot(double offset, double spread, double chance) {
  // The area under the bell is half of pi.
  const double peak = chance * 2 * half_bot / (spread * (pi / 2));
  const double sharpness = range_ / spread;
  for (int bin = 0; bin < bins; ++bin) {
    const double gap = bin * offset_a_bin - widest_offset - offset;
    chances_[bin] += static_cast<float>(peak * bell(gap * sharpness));
  }
}

void MeleeWave::add_aim_at_us(const AimHabits& habits, double chance) {
  chance_of_us_ = chance;
  ByAimRule weights{tuning.melee_head_on_prior, tuning.melee_linear_prior,
                    tuning.melee_circular_prior};
  double total = tuning.melee_wild_prior;
  for (std::size_t rule = 0; rule < weights.size(); ++rule) {
    weights[rule] += habits.hits_by_rule[rule];
    total += weights[rule];
  }
  const auto weight_of = [&](const AimHabits::OddShot& odd) {
    const double unlike = std::abs(odd.lateral_speed) - std::abs(lateral_speed_);
    return tuning.melee_odd_shot_weight * odd.weight * bell(unlike / top_speed);
  };
  for (const AimHabits::OddShot& odd : habits.odd_shots) {
    total += weight_of(odd);
  }

  const double share = chance / total;
  add_shot(0, range_ * std::abs(onward()) + 2 * half_bot, share * tuning.melee_wild_prior);
  for (std::size_t rule = 0; rule < weights.size(); ++rule) {
    add_shot(offsets_[rule], tuning.melee_shot_spread, share * weights[rule]);
  }
  for (const AimHabits::OddShot& odd : habits.odd_shots) {
    add_shot(odd.guess_factor * onward(), tuning.melee_odd_shot_spread, share * weight_of(odd));
  }
}

void MeleeWave::add_aim_at(Vec2 other, double chance) {
  if (dot(axis_, other - shot_.origin) > 0) {
    add_shot(offset_of(other), 2 * half_bot + tuning.melee_stray_spread * range_, chance);
  }
}

void MeleeWave::teach(AimHabits& habits, Angle heading) const {
  const double offset = cross(axis_, direction(heading));
  // A bullet that fits no rule at least this well counts mostly as odd.
  constexpr double fair_fit = 0.3;
  ByAimRule fits{};
  double total = fair_fit;
  for (std::size_t rule = 0; rule < fits.size(); ++rule) {
    fits[rule] = bell((offset - offsets_[rule]) * range_ / (2 * half_bot));
    total += fits[rule];
  }
  // One that was likely meant for another bot tells less.
  const double share = std::sqrt(chance_of_us_) / total;
  for (std::size_t rule = 0; rule < fits.size(); ++rule) {
    habits.hits_by_rule[rule] =
        habits.hits_by_rule[rule] * tuning.melee_memory + share * fits[rule];
  }
  for (AimHabits::OddShot& odd : habits.odd_shots) {
    odd.weight *= tuning.melee_memory;
  }
  if (std::ssize(habits.odd_shots) == most_odd_shots) {
    habits.odd_shots.erase(habits.odd_shots.begin());
  }
  habits.odd_shots.push_back({lateral_speed_, offset / onward(), share * fair_fit});
}

double MeleeWave::chance_at(Vec2 point) const {
  const Vec2 way = point - shot_.origin;
  const double range = std::max(length(way), 2 * half_bot);
  const double place = (cross(axis_, way) / range + widest_offset) / offset_a_bin;
  const double inside = std::clamp(place, 0.0, bins - 1.0);
  const int bin = std::min(static_cast<int>(inside), bins - 2);
  const double low = chances_[bin];
  return std::min(1.0, (low + (chances_[bin + 1] - low) * (inside - bin)) * range_ / range);
}

}  // namespace tanklab
