#pragma once

#include "targeting/duel_stats.hpp"
#include "targeting/settings.hpp"

namespace tanklab {

/// The least power whose hit takes that much energy.
[[nodiscard]] inline double power_to_kill(double energy) {
  return energy > 4 ? (energy + 2) / 6 : energy / 4;
}

/// The power that `settings` ask for, whether or not the bot can afford it.
[[nodiscard]] double choose_power(const GunSettings& settings, const DuelStats& duel,
                                  double own_energy);

/// How hard to fire.
class PowerRule {
 public:
  void observe(const Battlefield& field, const Observation& seen, int target,
               const GunSettings& settings) {
    // A reader may switch to settings that need the duel so far.
    if (field.watched || settings.power != PowerChoice::fixed || settings.casts_shadows()) {
      duel_.observe(field, seen, target);
    }
  }
  void note_plan(double power) { last_planned_ = power; }
  void note_shot(double power) { duel_.add_own_shot(power); }
  void lose_track() { duel_.lose_track(); }

  /// For the next shot or wave: no more than the bot can spare, unless that is too little to fire.
  [[nodiscard]] double power(const OwnState& self, bool aims_a_shot,
                             const GunSettings& settings) const {
    // Weighing the powers takes a while, so between shots the last one stands in.
    const bool stands = settings.power == PowerChoice::adaptive && !aims_a_shot;
    const double wanted = stands ? last_planned_ : choose_power(settings, duel_, self.energy);
    return std::max(min_fire_power, std::min(wanted, spare_energy(self)));
  }

  /// How often such a shot has hit.
  [[nodiscard]] double hit_rate(const Situation& now) const {
    return duel_.own.hit_rate(now.power, now.range());
  }

 private:
  DuelStats duel_;
  double last_planned_ = 2;
};

}  // namespace tanklab
