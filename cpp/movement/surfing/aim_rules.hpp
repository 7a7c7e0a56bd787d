#pragma once

#include "movement/surfing/own_track.hpp"
#include "waves/crossing.hpp"

namespace tanklab {

/// The ways in which simple guns aim.
enum class AimRule : std::uint8_t {
  linear,
  head_on,
  lateral,        ///< A lead from the target's lateral velocity alone, whatever the walls.
  fixed_lateral,  ///< The same, but whatever the bullet's speed too.
  circular,
  half_circular,  ///< As if the target would turn half as fast.
  accelerating,   ///< Circular, allowing for a change of speed and for the gun's own step.
};
inline constexpr int aim_rule_count = 7;

/// Where that rule aims on the wave. A gun aims a tick before it fires, when it is at `aimed_from`.
[[nodiscard]] Angle aim_by_rule(AimRule rule, const Wave& wave, Vec2 aimed_from,
                                const OwnSighting& target, const Rect& floor);

/// Which rule has come nearest to the enemy's bullets.
class AimRules {
 public:
  using Aims = std::array<Angle, aim_rule_count>;

  /// `aims` are where each rule would have fired the bullet that was found at that offset.
  void add_bullet(const Aims& aims, Angle offset);
  /// `crossed` is a span in which there was no bullet.
  void add_miss(const Aims& aims, const HitSpan& crossed);

  [[nodiscard]] AimRule best() const;

  /// The chance that a bullet is in the span, if the best rule aims there.
  [[nodiscard]] double chance_within(const HitSpan& span, Angle aim) const;

 private:
  void add_error(int rule, double error);

  std::array<double, aim_rule_count> errors_{};  ///< Radians: running means.
  int bullets_ = 0;
};

}  // namespace tanklab
