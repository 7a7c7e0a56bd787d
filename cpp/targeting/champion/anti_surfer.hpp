#pragma once

#include "targeting/guns/aim.hpp"

namespace tanklab {

/// A surfer dodges what has worked, so this gun heeds real shots, and only recent ones.
[[nodiscard]] const AimSettings& anti_surfer_gun();

/// Where each of the two guns would have fired one shot.
struct BothAims {
  Angle main;
  Angle anti_surfer;
};

/// Which of the two has lately done better against one enemy.
class GunChoice {
 public:
  void judge(const BothAims& aims, const HitSpan& span) {
    constexpr double kept = 0.998;
    lead_ = lead_ * kept + (span.contains(aims.anti_surfer) ? 1 : 0) -
            (span.contains(aims.main) ? 1 : 0);
  }

  [[nodiscard]] bool prefers_anti_surfer() const { return lead_ > 0; }

 private:
  double lead_ = 0;  ///< In hits.
};

}  // namespace tanklab
