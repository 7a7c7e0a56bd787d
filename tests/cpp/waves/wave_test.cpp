#include "waves/wave.hpp"

#include <gtest/gtest.h>

#include "scenario.hpp"
#include "waves/precise_escape.hpp"

namespace tanklab::scenario {
namespace {

/// At twice a bot's speed, the escape angle is 30°.
constexpr Wave eastward{.fire_tick = 1, .origin = {100, 300}, .speed = 16, .to_enemy = {300, 0}};

TEST(Wave, IsAsFarFromItsOriginAsItsBulletOnEveryTick) {
  for (const Rules rules : both_rules) {
    Battle battle(scene_of(rules, {moving("orbit", "linear"), moving("random")}));
    int compared = 0;
    for (; battle.tick() < 300; battle.step()) {
      for (const FlyingWave& flying : battle.bot(0).gunner().waves()) {
        for (const Bullet& bullet : battle.world().round().bullets) {
          if (bullet.fire_tick == flying.wave.fire_tick) {
            EXPECT_NEAR(distance(flying.wave.origin, bullet.position),
                        flying.wave.radius(battle.tick()), 1e-9);
            ++compared;
          }
        }
      }
    }
    EXPECT_GT(compared, 200);
  }
}

TEST(Wave, MeasuresAGuessFactorTheWayThatTheEnemyWasGoing) {
  const Vec2 enemy = project(eastward.origin, Angle::from_degrees(15), 300);
  for (const int way : {1, -1}) {
    Wave wave = eastward;
    wave.lateral_direction = way;
    const Escape escape = Escape::plain(wave);
    EXPECT_NEAR(escape.guess_factor(wave.offset_of(enemy)), 0.5 * way, 1e-9);
    EXPECT_NEAR(wave.heading_at(escape.offset(1)).degrees(), 30 * way, 1e-9);
  }
}

TEST(PreciseEscape, IsNearlyThePlainAngleOnwardAndLessBack) {
  for (const Rules rules : both_rules) {
    const Escape escape =
        precise_escape(eastward, {{400, 300}, quarter_turn, top_speed}, {rules, usual_arena});
    EXPECT_NEAR(escape.onward.degrees(), 29, 1.001);
    EXPECT_LT(escape.back.degrees(), escape.onward.degrees() - 4);
    EXPECT_GT(escape.back.degrees(), 10);
  }
}

TEST(PreciseEscape, IsCutShortByAWall) {
  Wave wave = eastward;
  wave.origin.y = 550;
  const Escape escape =
      precise_escape(wave, {{400, 550}, quarter_turn, top_speed}, {Rules::classic, usual_arena});
  // 32 units of room, at a range of over 200.
  EXPECT_LT(escape.onward.radians, 32.0 / 200);
  EXPECT_GT(escape.back, escape.onward);
}

}  // namespace
}  // namespace tanklab::scenario
