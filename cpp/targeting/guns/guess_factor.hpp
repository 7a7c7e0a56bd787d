#include "targeting/guns/aim.hpp"

namespace tanklab {

Aim aim_by_bins(const Situation& now, const Bins& bins, AimReasons* why) {
  const Escape escape = Escape::plain(now.wave());
  CurvePoint best;
  for (int bin = 0; bin < Bins::count; ++bin) {
    CurvePoint point{escape.offset(Bins::guess_factor(bin))};
    // A visit counts a little for the bins beside it, since a bot is wider than one.
    for (int other = 0; other < Bins::count; ++other) {
      point.height += bins.visits[other] / (1.0 + (bin - other) * (bin - other));
    }
    if (point.height > best.height) {
      best = point;
    }
    if (why != nullptr) {
      why->curve.push_back(point);
      why->examined = bins.total;
    }
  }
  return Aim::along(now.wave(), best.offset);
}

}  // namespace tanklab
