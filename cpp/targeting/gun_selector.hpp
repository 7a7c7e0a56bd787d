#pragma once

#include "targeting/champion/anti_surfer.hpp"
#include "targeting/settings.hpp"
#include "targeting/virtual_guns.hpp"

namespace tanklab {

/// Which gun aims: the bot's main gun, unless its anti-surfer gun or a virtual gun has done better.
class GunSelector {
 public:
  explicit GunSelector(int bots) : leads_(bots) {}

  [[nodiscard]] const Gun& gun_in_use(int enemy, const GunSettings& settings) const;

  /// The virtual gun that is to be fired, or -1 for the bot's own.
  [[nodiscard]] int virtual_gun_in_use(const GunSettings& settings) const {
    return settings.fire_best ? virtual_guns_.best(settings.virtual_guns) : -1;
  }

  /// Empty without an anti-surfer gun. `aimed` is the offset that the gun in use has already found.
  [[nodiscard]] std::optional<BothAims> aim_both(const Situation& now, int enemy,
                                                 const RecordLog& log, Angle aimed,
                                                 const GunSettings& settings) const;

  /// The real bullet left at the offset `fired`.
  [[nodiscard]] std::vector<VirtualBullet> fire_virtual_guns(const Situation& now, int enemy,
                                                             const RecordLog& log, Angle fired,
                                                             const GunSettings& settings);

  /// Their wave has passed that enemy, and any offset in `span` would have hit.
  void judge(const VirtualBullets& bullets, int enemy, const HitSpan& span);

  /// The own gun's, then one for each virtual gun.
  [[nodiscard]] std::vector<GunScore> scores(const GunSettings& settings) const {
    return virtual_guns_.scores(settings.virtual_guns);
  }

 private:
  /// The main gun or the anti-surfer gun, whichever has done better against that enemy.
  [[nodiscard]] const Gun& own_gun(int enemy, const GunSettings& settings) const;

  std::vector<AntiSurferLead> leads_;  ///< By enemy.
  VirtualGuns virtual_guns_;
};

}  // namespace tanklab
