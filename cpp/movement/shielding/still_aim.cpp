#include "movement/shielding/still_aim.hpp"

#include "tuning/champion.hpp"

namespace tanklab {

StillHeadings still_headings(const std::array<Motion, 3>& enemy, Vec2 target) {
  const auto& [firing, last, older] = enemy;
  const Angle from_last = bearing(last.position, target);
  return {from_last, from_last + turn_between(last.heading, firing.heading),
          bearing(older.position, target),
          bearing(project(last.position, last.heading, last.speed), target),
          bearing(firing.position, target)};
}

StillAim::StillAim() : beliefs_(tuning.shield_beliefs), error_(tuning.shield_first_error) {}

StillRule StillAim::best() const {
  return static_cast<StillRule>(std::ranges::max_element(beliefs_) - beliefs_.begin());
}

bool StillAim::confirm(const StillHeadings& headings, Angle found) {
  double least = tuning.shield_most_error;
  for (int rule = 0; rule < still_rule_count; ++rule) {
    least = std::min(least, std::abs(turn_between(heading_by(rule, headings), found).radians));
  }
  if (least < tuning.shield_most_error) {
    error_ = std::max(least, error_ * tuning.shield_error_kept);
  }
  // Rules often differ by very little, so only the nearest ones are right.
  const double allowed = std::min(2 * error_ + 1e-9, tuning.shield_most_error);
  for (int rule = 0; rule < still_rule_count; ++rule) {
    judge(rule, std::abs(turn_between(heading_by(rule, headings), found).radians) < allowed);
  }
  last_offset_ = turn_between(headings[0], found);
  return least < tuning.shield_most_error;
}

void StillAim::rule_out(const StillHeadings& headings, Angle tried, double leeway) {
  for (int rule = 0; rule < still_rule_count; ++rule) {
    if (std::abs(turn_between(heading_by(rule, headings), tried).radians) <= leeway) {
      judge(rule, false);
    }
  }
  error_ = std::max(error_, tuning.shield_first_error);
}

void StillAim::judge(int rule, bool right) {
  beliefs_[rule] += tuning.shield_learning_rate * ((right ? 1 : 0) - beliefs_[rule]);
}

}  // namespace tanklab
