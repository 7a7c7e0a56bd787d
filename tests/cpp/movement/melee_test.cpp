#include <gtest/gtest.h>

#include "movement/melee/melee_wave.hpp"

namespace tanklab {
namespace {

/// A bullet of speed 14 from 420 units west of a bot that drives north at 7: it is led by 30°.
MeleeWave wave_at_a_runner() {
  return {1, {{80, 300}, 0, 2}, {{500, 300}, quarter_turn, 7}, {}, {{18, 18}, {982, 982}}};
}

double chance_along(const MeleeWave& wave, double degrees) {
  return wave.chance_at(project(wave.shot().origin, Angle::from_degrees(degrees), 420));
}

TEST(MeleeWave, ExpectsHeadOnAndLinearAimBeforeAnyHit) {
  MeleeWave wave = wave_at_a_runner();
  wave.add_aim_at_us({}, 1);
  EXPECT_GT(chance_along(wave, 0), 3 * chance_along(wave, 15));
  EXPECT_GT(chance_along(wave, 30), 3 * chance_along(wave, 15));
  EXPECT_GT(chance_along(wave, 30), 3 * chance_along(wave, -30));
}

TEST(MeleeWave, LearnsAnAimThatNoRuleExplains) {
  MeleeWave first = wave_at_a_runner();
  first.add_aim_at_us({}, 1);
  AimHabits habits;
  for (int hit = 0; hit < 8; ++hit) {
    first.teach(habits, Angle::from_degrees(-20));
  }
  MeleeWave later = wave_at_a_runner();
  later.add_aim_at_us(habits, 1);
  EXPECT_LT(chance_along(first, -20), chance_along(first, 0));
  EXPECT_GT(chance_along(later, -20), chance_along(later, 0));
}

TEST(MeleeWave, AShotAtABotOnTheFarSideOfTheGunIsNoDanger) {
  MeleeWave wave = wave_at_a_runner();
  wave.add_aim_at({20, 300}, 1);
  EXPECT_EQ(wave.greatest_chance(), 0);
  wave.add_aim_at({300, 300}, 1);
  EXPECT_GT(chance_along(wave, 0), chance_along(wave, 20));
}

}  // namespace
}  // namespace tanklab
