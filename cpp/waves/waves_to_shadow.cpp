#include "waves/waves_to_shadow.hpp"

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

/// If the surfer moved to the place where these shadows help most.
double most_saved(const WaveToShadow& threat, std::span<const Shadow> shadows) {
  HitSpan all = shadows.front().span;
  for (const Shadow& shadow : shadows) {
    all = {std::min(all.low, shadow.span.low), std::max(all.high, shadow.span.high)};
  }
  const double at_best = threat.hit_cost * danger_removed(*threat.danger, all, shadows);
  double most = 0;
  for (const auto& [span, regret] : threat.places) {
    if (at_best - regret > most && span.low < all.high && span.high > all.low) {
      const double removed = danger_removed(*threat.danger, span, shadows);
      most = std::max(most, threat.hit_cost * removed - regret);
    }
  }
  return most;
}

}  // namespace

double WavesToShadow::worth(const OwnBullet& bullet) const {
  std::vector<Shadow> shadows;
  double saved = 0;
  for (const WaveToShadow& threat : threats) {
    shadows.clear();
    cast_shadows(bullet, threat.wave, rules, shadows);
    saved += shadows.empty() ? 0 : most_saved(threat, shadows);
  }
  return saved;
}

}  // namespace tanklab
