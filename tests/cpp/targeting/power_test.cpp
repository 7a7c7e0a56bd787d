#include <gtest/gtest.h>

#include "scenario.hpp"

namespace tanklab::scenario {
namespace {

double power_by(PowerChoice rule, const DuelStats& stats, double own_energy = 100) {
  GunSettings settings = default_bot().gun;
  settings.power = rule;
  return choose_power(settings, stats, own_energy);
}

/// Each bot's hits, as a multiple of what luck alone would give.
DuelStats stats_of(double own_skill, double enemy_skill) {
  DuelStats stats;
  stats.own = {100 * own_skill, 100};
  stats.enemy = {100 * enemy_skill, 100};
  stats.range = 550;
  return stats;
}

TEST(Power, ByDistanceFallsWithRangeAndOwnEnergy) {
  DuelStats stats;
  for (const auto& [range, power] : {std::pair(100, 3), std::pair(400, 2), std::pair(1000, 1)}) {
    stats.range = range;
    EXPECT_EQ(power_by(PowerChoice::by_distance, stats), power);
    EXPECT_EQ(power_by(PowerChoice::fixed, stats), 2);
  }
  EXPECT_EQ(power_by(PowerChoice::by_distance, stats, 5), 0.5);
}

TEST(Power, AdaptiveFiresHardWhenItHitsAndAsLittleAsItCanWhenNeitherDoes) {
  EXPECT_GT(power_by(PowerChoice::adaptive, stats_of(6, 1)), 1.9);
  DuelStats even = stats_of(0.7, 0.7);
  even.enemy_power = min_fire_power;
  EXPECT_EQ(power_by(PowerChoice::adaptive, even), min_fire_power);
}

TEST(Power, IsNoMoreThanWouldKill) {
  DuelStats stats = stats_of(6, 1);
  stats.range = 100;
  for (const double energy : {2, 10}) {
    stats.enemy_energy = energy;
    EXPECT_NEAR(bullet_damage(power_by(PowerChoice::by_distance, stats)), energy + 0.05, 0.02);
  }
}

TEST(AntiSurferLead, FollowsWhicheverGunHasHitMore) {
  const BothAims aims{{0.1}, {-0.3}};
  AntiSurferLead choice;
  EXPECT_FALSE(choice.prefers_anti_surfer());
  choice.judge(aims, {{-0.35}, {-0.25}});
  EXPECT_TRUE(choice.prefers_anti_surfer());
  choice.judge(aims, {{0.4}, {0.5}});
  EXPECT_TRUE(choice.prefers_anti_surfer());
  choice.judge(aims, {{0.05}, {0.15}});
  EXPECT_FALSE(choice.prefers_anti_surfer());
}

}  // namespace
}  // namespace tanklab::scenario
