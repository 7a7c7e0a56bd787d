#include "targeting/power_rule.hpp"

#include "targeting/champion/adaptive_power.hpp"

namespace tanklab {
namespace {

double power_by_distance(double usual, double range, double own_energy) {
  const double power = range < 150 ? max_fire_power : usual * std::min(1.0, 500 / range);
  return std::min(power, own_energy / 10);
}

}  // namespace

double choose_power(const GunSettings& settings, const DuelStats& duel, double own_energy) {
  if (settings.power == PowerChoice::fixed) {
    return settings.fire_power;
  }
  const double power = settings.power == PowerChoice::adaptive
                           ? adaptive_power(duel, own_energy, settings.casts_shadows())
                           : power_by_distance(settings.fire_power, duel.range, own_energy);
  return std::max(min_fire_power, std::min(power, power_to_kill(duel.enemy_energy) + 0.01));
}

}  // namespace tanklab
