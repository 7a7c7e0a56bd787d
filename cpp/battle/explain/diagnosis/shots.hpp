#pragma once

#include "battle/explain/diagnosis/evidence.hpp"

namespace tanklab {

/// A real shot, beside where its target went.
struct AimedShot : Flown {
  static constexpr int lag_step = 3;
  static constexpr int lags = 12;

  Angle aimed;        ///< As an offset of its wave.
  Angle settled;      ///< Where the gun pointed once it had ended the turn that it was making.
  bool wild = false;  ///< No enemy could have reached it.
  /// Where the enemy had been, at each multiple of `lag_step` ticks before it was last seen.
  std::array<float, lags> earlier{};

  [[nodiscard]] bool is_in(ShotGroup group) const;
  /// Whether its enemy moved sideways fast enough for a lead to show.
  [[nodiscard]] bool needs_lead() const { return lateral_speed > 3; }
  /// Whether a linear or a circular gun would have aimed there.
  [[nodiscard]] bool is_textbook(Angle offset) const;
  /// Whether two offsets are less than a bot's width apart, with a little room.
  [[nodiscard]] bool is_near(Angle a, Angle b) const {
    return (a - b).magnitude().radians * range() < 24;
  }
  [[nodiscard]] Example example() const;
};

/// The shots whose wave reached their target, oldest first.
[[nodiscard]] std::vector<AimedShot> aimed_shots(const Evidence& evidence);

}  // namespace tanklab
