#include <gtest/gtest.h>

#include "scenario.hpp"

namespace tanklab::scenario {
namespace {

Rect including(const Rect& ground, Vec2 at) {
  return {Rect::spanning(ground.low, at).low, Rect::spanning(ground.high, at).high};
}

class Styles : public testing::TestWithParam<Rules> {
 protected:
  static Battle duel(const BotSettings& first, const BotSettings& second,
                     Mode mode = Mode::practice) {
    return Battle(scene_of(GetParam(), {first, second}, mode));
  }

  /// The least ground that the first bot covers in any stretch of 100 ticks, corner to corner.
  static double least_ground(Battle& battle, int stretches) {
    double least = 1e9;
    for (int stretch = 0; stretch < stretches; ++stretch) {
      Rect ground = Rect::around(motion_of(battle).position, 0);
      for (int tick = 0; tick < 100; ++tick) {
        battle.step();
        const Vec2 at = motion_of(battle).position;
        ground = including(ground, at);
      }
      least = std::min(least, distance(ground.low, ground.high));
    }
    return least;
  }

  static double hit_rate_on(const char* style, std::string_view gun, int rounds) {
    Battle battle = duel(moving(style), moving("orbit", gun), Mode::battle);
    battle.play_rounds(rounds);
    return static_cast<double>(battle.tally(1).hits) / battle.tally(1).shots;
  }
};

TEST_P(Styles, RandomAndOrbitKeepUpSpeedAndNeverStickWhereverTheEnemySits) {
  for (const char* style : {"random", "orbit"}) {
    for (const Vec2 enemy : {Vec2{400, 300}, Vec2{30, 30}, Vec2{400, 20}, Vec2{150, 150}}) {
      Battle battle = duel(moving(style), sitting_at(enemy));
      EXPECT_GT(least_ground(battle, 40), 80) << enemy.x << ", " << enemy.y;
      EXPECT_GE(battle.tally(0).mean_speed, 6) << enemy.x << ", " << enemy.y;
      EXPECT_EQ(battle.tally(0).wall_hits, 0);
    }
  }
}

TEST_P(Styles, OrbitClosesOrOpensToItsDistance) {
  for (const double wanted : {150, 230}) {
    BotSettings orbiter = moving("orbit");
    orbiter.movement.distance = wanted;
    orbiter.movement.reversal_chance = 0;
    Battle battle = duel(orbiter, sitting_at({400, 300}));
    battle.step(400);
    EXPECT_NEAR(distance(motion_of(battle).position, {400, 300}), wanted, 0.1 * wanted);
  }
}

TEST_P(Styles, TheTextbooksValuesHitWallsUntilTheGuardIsOn) {
  for (const bool guard : {false, true}) {
    BotSettings orbiter = moving("orbit");
    orbiter.walls = textbook_walls();
    orbiter.walls.guard = guard;
    Battle battle = duel(orbiter, sitting_at({400, 300}));
    battle.step(2000);
    EXPECT_EQ(battle.tally(0).wall_hits == 0, guard);
  }
}

TEST_P(Styles, StopAndGoMovesOnlyWhenShotAt) {
  Battle quiet = duel(moving("stop-and-go"), moving("still"));
  quiet.step(300);
  EXPECT_EQ(quiet.tally(0).mean_speed, 0);

  Battle loud = duel(moving("stop-and-go"), moving("still", "linear"));
  loud.step(1500);
  EXPECT_GT(loud.tally(0).mean_speed, 1);
  EXPECT_LT(loud.tally(1).hits, 0.25 * loud.tally(1).shots);
}

TEST_P(Styles, OscillateSwingsOneStrideAlongItsLine) {
  BotSettings bot = moving("oscillate");
  bot.start = start_at(GetParam(), {300, 300});
  Battle battle(scene_of(GetParam(), {bot}));
  EXPECT_NEAR(least_ground(battle, 3), 100, 1e-6);
  EXPECT_NEAR(motion_of(battle).position.y, 300, 1e-6);
}

TEST_P(Styles, ABotWithAnotherInItsWayNeverSticksToIt) {
  const BotSettings lapping =
      going(start_at(GetParam(), {550, 300}), {{100, 300}, {700, 300}}, Arrival::flow);
  for (const BotSettings& bot : {lapping, moving("random")}) {
    Battle battle = duel(bot, sitting_at({200, 300}));
    EXPECT_GT(least_ground(battle, 80), 80);
  }
}

TEST_P(Styles, AQueueAlongAWallClears) {
  Battle battle(scene_of(GetParam(), std::vector(10, moving("perimeter"))));
  battle.step(4000);
  std::array<Rect, 10> grounds;
  for (int tick = 0; tick < 2000; ++tick) {
    battle.step();
    for (int bot = 0; bot < battle.bot_count(); ++bot) {
      const Vec2 at = motion_of(battle, bot).position;
      grounds[bot] = tick == 0 ? Rect::around(at, 0) : including(grounds[bot], at);
    }
  }
  for (const Rect& ground : grounds) {
    EXPECT_GT(distance(ground.low, ground.high), 300);
  }
}

TEST_P(Styles, CircleFindsRoomAndThenTurnsSteadily) {
  BotSettings bot = moving("circle");
  bot.start = start_at(GetParam(), {40, 40}, 200);
  Battle battle(scene_of(GetParam(), {bot}));
  battle.step(400);
  for (int tick = 0; tick < 100; ++tick) {
    const Angle before = motion_of(battle).heading;
    battle.step();
    ASSERT_NEAR(turn_between(before, motion_of(battle).heading).degrees(), 4, 1e-9);
  }
}

TEST_P(Styles, PerimeterFollowsTheEdgeOfTheSafeRectangle) {
  Battle battle(scene_of(GetParam(), {moving("perimeter")}));
  battle.step(150);
  for (int tick = 0; tick < 500; ++tick) {
    battle.step();
    ASSERT_NEAR(usual_arena.clearance(motion_of(battle).position), 30, 1);
  }
  EXPECT_GT(battle.tally(0).mean_speed, 6);
}

TEST_P(Styles, TheSurferDodgesHeadOnFireAndIsHarderToLearnThanAnOrbit) {
  EXPECT_LT(hit_rate_on("surf", "head-on", 3), 0.02);
  EXPECT_LT(hit_rate_on("surf", "clustering", 4), 0.6 * hit_rate_on("orbit", "clustering", 8));
}

TEST_P(Styles, AGuardedBotThatStartsAgainstAWallCanDriveAlongIt) {
  for (const double heading : {0.0, 1e-13, 180 - 1e-13, 180.0, 180 + 1e-13, 360 - 1e-13}) {
    Battle battle(scene_of(GetParam(), {starting(start_at(GetParam(), {400, half_bot}, heading))}));
    battle.step();
    battle.steer(0, {.mode = ManualControl::Mode::keys, .throttle = 1});
    battle.step(30);
    // Turning frees a Tank Royale bot only on the next tick, which is beyond the guard's sight.
    const bool aslant = GetParam() == Rules::tank_royale && heading > 180;
    EXPECT_GT(std::abs(motion_of(battle).position.x - 400), aslant ? 0 : 100) << heading;
    EXPECT_EQ(battle.tally(0).wall_hits, 0) << heading;
  }
}

TEST_P(Styles, ABotSteeredByHandStillObeysThePhysicsAndTheGuard) {
  Battle battle(scene_of(GetParam(), {starting(start_at(GetParam(), {400, 300}))}));
  battle.step();
  battle.steer(0, {.mode = ManualControl::Mode::keys, .throttle = 1});
  battle.step(3);
  EXPECT_EQ(motion_of(battle).speed, 3);
  battle.step(100);
  EXPECT_GT(motion_of(battle).position.x, 775);
  battle.steer(0, {.mode = ManualControl::Mode::towards, .point = {200, 200}});
  battle.step(200);
  EXPECT_LE(distance(motion_of(battle).position, {200, 200}), 1);
  EXPECT_EQ(battle.tally(0).wall_hits, 0);
}

INSTANTIATE_TEST_SUITE_P(BothGames, Styles, testing::ValuesIn(both_rules));

}  // namespace
}  // namespace tanklab::scenario
