#pragma once

#include "targeting/gun.hpp"
#include "targeting/virtual_bullets.hpp"
#include "tuning/champion.hpp"

namespace tanklab {

/// A surfer dodges what has worked, so this gun heeds real shots, and only recent ones.
[[nodiscard]] const Gun& anti_surfer_gun();

/// Call it after changing `tuning`.
void retune_anti_surfer_gun();

/// Whether it or the main gun has lately done better against one enemy.
class AntiSurferLead {
 public:
  void judge(const BothAims& aims, const HitSpan& span) {
    lead_ = lead_ * tuning.anti_surfer_lead_kept + (span.contains(aims.anti_surfer) ? 1 : 0) -
            (span.contains(aims.main) ? 1 : 0);
  }

  [[nodiscard]] bool prefers_anti_surfer() const { return lead_ > 0; }

 private:
  double lead_ = 0;  ///< In hits.
};

}  // namespace tanklab
