#include "targeting/guns/power.hpp"

#include <gtest/gtest.h>

#include "targeting/guns/anti_surfer.hpp"

namespace tanklab {
namespace {

double power_by(PowerRule rule, const DuelRecord& record, double own_energy = 100) {
  GunSettings settings;
  settings.power = rule;
  return choose_power(settings, record, own_energy);
}

/// Each bot's hits, as a multiple of what luck alone would give.
DuelRecord record_of(double own_skill, double enemy_skill) {
  DuelRecord record;
  record.own = {100 * own_skill, 100};
  record.enemy = {100 * enemy_skill, 100};
  record.range = 550;
  return record;
}

TEST(Power, ByDistanceFallsWithRangeAndOwnEnergy) {
  DuelRecord record;
  for (const auto& [range, power] : {std::pair(100, 3), std::pair(400, 2), std::pair(1000, 1)}) {
    record.range = range;
    EXPECT_EQ(power_by(PowerRule::by_distance, record), power);
    EXPECT_EQ(power_by(PowerRule::fixed, record), 2);
  }
  EXPECT_EQ(power_by(PowerRule::by_distance, record, 5), 0.5);
}

TEST(Power, AdaptiveFiresHardWhenItHitsAndAsLittleAsItCanWhenNeitherDoes) {
  EXPECT_GT(power_by(PowerRule::adaptive, record_of(6, 1)), 1.9);
  DuelRecord even = record_of(0.7, 0.7);
  even.enemy_power = min_fire_power;
  EXPECT_EQ(power_by(PowerRule::adaptive, even), min_fire_power);
}

TEST(Power, IsNoMoreThanWouldKill) {
  DuelRecord record = record_of(6, 1);
  record.range = 100;
  for (const double energy : {2, 10}) {
    record.enemy_energy = energy;
    EXPECT_NEAR(bullet_damage(power_by(PowerRule::by_distance, record)), energy + 0.05, 0.02);
  }
}

TEST(GunChoice, FollowsWhicheverGunHasHitMore) {
  const BothAims aims{{0.1}, {-0.3}};
  GunChoice choice;
  EXPECT_FALSE(choice.prefers_anti_surfer());
  choice.judge(aims, {{-0.35}, {-0.25}});
  EXPECT_TRUE(choice.prefers_anti_surfer());
  choice.judge(aims, {{0.4}, {0.5}});
  EXPECT_TRUE(choice.prefers_anti_surfer());
  choice.judge(aims, {{0.05}, {0.15}});
  EXPECT_FALSE(choice.prefers_anti_surfer());
}

}  // namespace
}  // namespace tanklab
