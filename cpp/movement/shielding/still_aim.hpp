#pragma once

#include <array>

#include "physics/motion.hpp"

namespace tanklab {

/// Nearly every gun aims straight at a bot that stands still. They differ in where they aim from.
enum class StillRule : std::uint8_t {
  last_place,     ///< Where it was on the tick before the shot.
  with_its_turn,  ///< Likewise, and its body's turn then carried the gun along.
  older_place,    ///< Where it was two ticks before.
  next_place,     ///< Where it expected to be, going straight on.
  firing_place,
  same_offset,  ///< As `last_place`, but as far to one side as its last bullet was.
};

inline constexpr int still_rule_count = 6;

/// One for each rule but the last.
using StillHeadings = std::array<Angle, still_rule_count - 1>;

/// `enemy` is its motion as it fired, and on the two ticks before.
[[nodiscard]] StillHeadings still_headings(const std::array<Motion, 3>& enemy, Vec2 target);

/// How well each rule has told where an enemy's bullets go.
class StillAim {
 public:
  StillAim();

  [[nodiscard]] StillRule best() const;
  [[nodiscard]] Angle expected(const StillHeadings& headings) const {
    return heading_by(static_cast<int>(best()), headings);
  }
  /// Radians by which it has lately been out, when it was right.
  [[nodiscard]] double error() const { return error_; }

  /// A bullet was found on that heading. Returns whether any rule was right.
  bool confirm(const StillHeadings& headings, Angle found);
  /// No bullet was on that heading, or within `leeway` of it.
  void rule_out(const StillHeadings& headings, Angle tried, double leeway);

 private:
  [[nodiscard]] Angle heading_by(int rule, const StillHeadings& headings) const {
    return rule < std::ssize(headings) ? headings[rule] : headings[0] + last_offset_;
  }
  void judge(int rule, bool right);

  std::array<double, still_rule_count> beliefs_{};
  double error_ = 0;
  Angle last_offset_;
};

}  // namespace tanklab
