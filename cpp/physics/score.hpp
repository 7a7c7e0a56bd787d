#pragma once

#include <algorithm>
#include <array>
#include <bitset>

#include "physics/rules.hpp"

namespace tanklab {

/// One bot's points in one round. The games differ only in when they award them.
struct Score {
  double bullet_damage = 0;
  double bullet_kill_bonus = 0;
  double ram_damage = 0;
  double ram_kill_bonus = 0;
  double survival = 0;
  double last_survivor_bonus = 0;

  void add(const Score& other) {
    bullet_damage += other.bullet_damage;
    bullet_kill_bonus += other.bullet_kill_bonus;
    ram_damage += other.ram_damage;
    ram_kill_bonus += other.ram_kill_bonus;
    survival += other.survival;
    last_survivor_bonus += other.last_survivor_bonus;
  }

  [[nodiscard]] double total() const {
    return bullet_damage + bullet_kill_bonus + ram_damage + ram_kill_bonus + survival +
           last_survivor_bonus;
  }
};

/// A score, with what its kill bonuses are worked out from.
class ScoreCard {
 public:
  /// Damage beyond the victim's energy earns nothing.
  void hit(int victim, double damage, double victim_energy) {
    const double counted = std::clamp(victim_energy, 0.0, damage);
    score_.bullet_damage += counted;
    dealt_[victim] += counted;
  }

  void ram(int victim) {
    score_.ram_damage += 2 * ram_damage;
    dealt_[victim] += ram_damage;
  }

  void kill_by_bullet(int victim) { shot_dead_.set(victim); }
  void kill_by_ram(int victim) { rammed_dead_.set(victim); }

  void survive(int deaths) { score_.survival += 50 * deaths; }
  void outlast(int bots) { score_.last_survivor_bonus += 10 * bots; }

  /// Tank Royale's victims can be revived, and damage done after the kill adds to its bonus.
  [[nodiscard]] Score score() const {
    Score score = score_;
    for (int victim = 0; victim < max_bots; ++victim) {
      score.bullet_kill_bonus += shot_dead_[victim] ? 0.2 * dealt_[victim] : 0;
      score.ram_kill_bonus += rammed_dead_[victim] ? 0.3 * dealt_[victim] : 0;
    }
    return score;
  }

 private:
  Score score_;
  std::array<double, max_bots> dealt_{};
  std::bitset<max_bots> shot_dead_;
  std::bitset<max_bots> rammed_dead_;
};

}  // namespace tanklab
