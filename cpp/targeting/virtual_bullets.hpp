#pragma once

#include <optional>
#include <vector>

#include "geometry/angle.hpp"

namespace tanklab {

struct VirtualBullet {
  int gun = 0;
  Angle offset;
};

/// Where the main gun and the anti-surfer gun would each have fired one shot.
struct BothAims {
  Angle main;
  Angle anti_surfer;
};

/// Where other guns would have fired a real shot. They fly with its wave, and are judged by it.
struct VirtualBullets {
  std::vector<VirtualBullet> of_virtual_guns;
  std::optional<BothAims> both;

  [[nodiscard]] bool empty() const { return of_virtual_guns.empty() && !both; }
};

}  // namespace tanklab
