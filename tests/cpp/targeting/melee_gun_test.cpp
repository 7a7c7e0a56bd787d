#include "targeting/melee/melee_gun.hpp"

#include <gtest/gtest.h>

namespace tanklab {
namespace {

TEST(MeleePower, FallsWithRangeAndOwnEnergyAndIsNoMoreThanAKillTakes) {
  EXPECT_EQ(melee_power(100, 100, 100), max_fire_power);
  EXPECT_LT(melee_power(800, 100, 100), 1.5);
  EXPECT_LT(melee_power(300, 100, 10), 1);
  EXPECT_NEAR(bullet_damage(melee_power(100, 10, 100)), 10, 0.1);
}

/// Each scan is like the one 100 before it, and like no other.
LoggedScan scan_on(int tick) {
  return {.tick = tick, .features = {static_cast<float>(tick % 100)}};
}

TEST(ScanLog, SearchesOnlyTheNewestScansOfALongBattle) {
  constexpr int kept_of_40_bots = 2500;
  ScanLog log;
  for (int tick = 0; tick < 30'000; ++tick) {
    log.add(scan_on(tick), max_bots);
    if (tick % 7000 == 6999) {
      const std::vector<Neighbor> found = log.nearest(25, log.end() - 1);
      EXPECT_EQ(log[found.front().id].tick, tick - 100);
      EXPECT_EQ(log[found[23].id].tick, tick - kept_of_40_bots + 100);
      EXPECT_GT(found.back().distance, 0);
    }
  }
}

TEST(ScanLog, ACopyThatSeesSomethingElseDropsTheOldFuture) {
  ScanLog log;
  log.add(scan_on(0), 3);
  ScanLog checkpoint = log;
  log.add(scan_on(50), 3);
  log.add(scan_on(150), 3);
  EXPECT_EQ(log.nearest(1, 2).front().distance, 0);
  checkpoint.add(scan_on(40), 3);
  checkpoint.add(scan_on(150), 3);
  EXPECT_EQ(checkpoint.nearest(1, 2).front().distance, 10);
}

}  // namespace
}  // namespace tanklab
