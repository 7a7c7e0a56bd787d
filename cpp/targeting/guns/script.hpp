#pragma once

#include "targeting/guns/head_on.hpp"
#include "targeting/planned_shot.hpp"

namespace tanklab {

/// Where a script points the gun. It fires on the next tick, if it is then cool and on the heading.
struct AimOrder {
  Angle heading;
  double power = 0;  ///< 0 holds fire.
};

/// Follows a user's code, which runs outside the core. Where an aim is asked of it, it is head-on.
struct ScriptGun : HeadOnGun {
  static constexpr std::string_view name = "script";
  static constexpr Needs needs = Needs::track;

  [[nodiscard]] static std::optional<PlannedShot> plan(const AimOrder& order,
                                                       const OwnState& self) {
    if (order.power > 0) {
      const double most = std::clamp(spare_energy(self), min_fire_power, max_fire_power);
      return PlannedShot{order.heading,
                         {},
                         Angle::from_degrees(0.1),
                         std::clamp(order.power, min_fire_power, most)};
    }
    return std::nullopt;
  }
};

}  // namespace tanklab
