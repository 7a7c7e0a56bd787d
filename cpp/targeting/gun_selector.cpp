#include "targeting/gun_selector.hpp"

namespace tanklab {

const Gun& GunSelector::gun_in_use(int enemy, const GunSettings& settings) const {
  const int best = virtual_gun_in_use(settings);
  return best < 0 ? own_gun(enemy, settings) : settings.virtual_guns[best];
}

const Gun& GunSelector::own_gun(int enemy, const GunSettings& settings) const {
  if (settings.has_two_guns() && leads_[enemy].prefers_anti_surfer()) {
    return anti_surfer_gun();
  }
  return settings;
}

std::optional<BothAims> GunSelector::aim_both(const Situation& now, int enemy, const RecordLog& log,
                                              Angle aimed, const GunSettings& settings) const {
  if (!settings.has_two_guns()) {
    return std::nullopt;
  }
  const auto offset_of = [&](const Gun& gun) {
    return &gun == &gun_in_use(enemy, settings) ? aimed : gun.aim(now, log).offset;
  };
  return BothAims{offset_of(settings), offset_of(anti_surfer_gun())};
}

std::vector<VirtualBullet> GunSelector::fire_virtual_guns(const Situation& now, int enemy,
                                                          const RecordLog& log, Angle fired,
                                                          const GunSettings& settings) {
  // With `fire_best`, the real bullet may be another gun's.
  const Angle own = settings.fire_best ? own_gun(enemy, settings).aim(now, log).offset : fired;
  return virtual_guns_.fire(now, log, own, settings.virtual_guns);
}

void GunSelector::judge(const VirtualBullets& bullets, int enemy, const HitSpan& span) {
  if (!bullets.of_virtual_guns.empty()) {
    virtual_guns_.judge(bullets.of_virtual_guns, span);
  }
  if (bullets.both) {
    leads_[enemy].judge(*bullets.both, span);
  }
}

}  // namespace tanklab
