#include "targeting/champion/adaptive_power.hpp"

#include "tuning/champion.hpp"

namespace tanklab {
namespace {

constexpr double points_for_a_win = 60;

double ticks_between_shots(double power) {
  return std::ceil(heat_of_shot(power) / default_gun_cooling_rate);
}

/// What one bot's fire does on an average tick.
struct Fire {
  double cost;  ///< To the bot that fires, less what its hits give back.
  double damage;
  double variance;  ///< Of its lead in energy.
};

Fire fire_of(double power, double hit_rate) {
  const double shots = 1 / ticks_between_shots(power);
  const double swing = bullet_damage(power) + hit_reward(power);
  return {shots * (power - hit_rate * hit_reward(power)), shots * hit_rate * bullet_damage(power),
          shots * hit_rate * (1 - hit_rate) * swing * swing};
}

/// A target that is nearly always hit, such as a rammer, is not using a slow bullet's time to
/// dodge.
double own_hit_rate(double power, const DuelStats& duel) {
  const double rate = duel.own.hit_rate(power, duel.range);
  const double usual = duel.own.hit_rate(tuning.power_usual, duel.range);
  const double easy =
      std::max(usual - tuning.power_easy_hit_rate, 0.0) / (1 - tuning.power_easy_hit_rate);
  return rate + easy * (usual - rate);
}

/// Our share of the battle's score after this round, if we fired that power to the end of it.
[[gnu::noinline]] double expected_share(double power, const DuelStats& duel, double own_energy,
                                        bool shadows) {
  const double exposure = shadows ? 1 + tuning.power_shadow_loss *
                                            (ticks_between_shots(power) - tuning.power_usual_ticks)
                                  : 1;
  const Fire own = fire_of(power, own_hit_rate(power, duel));
  const Fire enemy =
      fire_of(duel.enemy_power, exposure * duel.enemy.hit_rate(duel.enemy_power, duel.range));
  const double own_drain = std::max(own.cost + enemy.damage, 1e-4);
  const double enemy_drain = std::max(enemy.cost + own.damage, 1e-4);
  const double ticks = std::min(own_energy / own_drain, duel.enemy_energy / enemy_drain);

  const double lead = own_energy - duel.enemy_energy + ticks * (enemy_drain - own_drain);
  const double error = tuning.power_drift_error * ticks * (own.damage + enemy.damage);
  const double spread = std::sqrt(ticks * (own.variance + enemy.variance) + error * error + 0.01);
  // The logistic curve that is nearest to the normal one.
  const double win = 1 / (1 + std::exp(-1.7 * lead / spread));

  // A kill adds a fifth to the damage.
  const int losses = std::max(0, duel.rounds - 1 - duel.wins);
  const double ours = tuning.power_first_score + tuning.power_damage_worth * duel.dealt +
                      ticks * own.damage * (1 + win / 5) + points_for_a_win * (duel.wins + win);
  const double theirs = tuning.power_first_score + tuning.power_damage_worth * duel.taken +
                        ticks * enemy.damage * (1 + (1 - win) / 5) +
                        points_for_a_win * (losses + 1 - win);
  return ours / (ours + theirs);
}

}  // namespace

double adaptive_power(const DuelStats& duel, double own_energy, bool shadows) {
  return std::ranges::max(tuning.power_choices, {}, [&](double power) {
    return expected_share(power, duel, own_energy, shadows);
  });
}

}  // namespace tanklab
