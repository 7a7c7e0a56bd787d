#pragma once

#include "physics/observation.hpp"
#include "targeting/virtual_bullets.hpp"

namespace tanklab {

/// A bot that fires the last of its energy is disabled.
[[nodiscard]] inline double spare_energy(const OwnState& self) {
  return self.energy - min_fire_power;
}

/// A shot that the gun means to fire on the next tick.
struct PlannedShot {
  Angle heading;
  Angle offset;
  Angle tolerance;  ///< A gun that is further off than this holds its fire.
  double power = 0;
  std::optional<BothAims> both;  ///< For a gun with an anti-surfer gun beside it.

  [[nodiscard]] bool is_due(const OwnState& self) const {
    return self.gun_heat == 0 && power <= spare_energy(self) &&
           turn_between(self.gun_heading, heading).magnitude() <= tolerance;
  }
};

}  // namespace tanklab
