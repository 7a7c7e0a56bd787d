#include "waves/cover.hpp"

namespace tanklab {
namespace {

double danger_removed(const WaveDanger& danger, const HitSpan& place,
                      std::span<const Shadow> shadows) {
  double removed = 0;
  for (const Shadow& shadow : shadows) {
    const HitSpan shared{std::max(place.low, shadow.span.low),
                         std::min(place.high, shadow.span.high)};
    if (shared.low < shared.high) {
      removed += shadow.strength * danger.within(shared);
    }
  }
  return removed;
}

}  // namespace

double Cover::worth(const OwnBullet& bullet) const {
  std::vector<Shadow> shadows;
  double saved = 0;
  for (const ThreatToCover& threat : threats) {
    shadows.clear();
    cast_shadows(bullet, threat.wave, rules, shadows);
    double most = 0;
    for (const CrossingPlace& place : threat.places) {
      const double removed = danger_removed(*threat.danger, place.span, shadows);
      most = std::max(most, threat.stake * removed - place.regret);
    }
    saved += most;
  }
  return saved;
}

}  // namespace tanklab
