#pragma once

#include <algorithm>
#include <vector>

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
    against(victim).dealt += counted;
  }

  void ram(int victim) {
    score_.ram_damage += 2 * ram_damage;
    against(victim).dealt += ram_damage;
  }

  void kill_by_bullet(int victim) { against(victim).shot_dead = true; }
  void kill_by_ram(int victim) { against(victim).rammed_dead = true; }

  void survive(int deaths) { score_.survival += 50 * deaths; }
  void outlast(int bots) { score_.last_survivor_bonus += 10 * bots; }

  /// Tank Royale's victims can be revived, and damage done after the kill adds to its bonus.
  [[nodiscard]] Score score() const {
    Score score = score_;
    for (const Victim& victim : victims_) {
      score.bullet_kill_bonus += victim.shot_dead ? 0.2 * victim.dealt : 0;
      score.ram_kill_bonus += victim.rammed_dead ? 0.3 * victim.dealt : 0;
    }
    return score;
  }

 private:
  struct Victim {
    double dealt = 0;
    bool shot_dead = false;
    bool rammed_dead = false;
  };

  Victim& against(int victim) {
    if (victim >= std::ssize(victims_)) {
      victims_.resize(victim + 1);
    }
    return victims_[victim];
  }

  Score score_;
  std::vector<Victim> victims_;  ///< By bot, as far as the last one that it has hurt.
};

}  // namespace tanklab
