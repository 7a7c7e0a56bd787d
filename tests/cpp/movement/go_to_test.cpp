#include <gtest/gtest.h>

#include "scenario.hpp"

namespace tanklab::scenario {
namespace {

constexpr Vec2 middle{400, 300};

class GoTo : public testing::TestWithParam<Rules> {
 protected:
  static Scene from(Vec2 start, std::vector<Vec2> waypoints, Arrival arrival = Arrival::stop) {
    return scene_of(GetParam(),
                    {going(start_at(GetParam(), start), std::move(waypoints), arrival)});
  }

  static void expect_at_rest_on(Battle& battle, Vec2 point, double within = 1) {
    const Motion arrived = motion_of(battle);
    battle.step(20);
    EXPECT_EQ(motion_of(battle), arrived);
    EXPECT_EQ(arrived.speed, 0);
    EXPECT_LE(distance(arrived.position, point), within);
  }
};

TEST_P(GoTo, BacksStraightToAPointBehindIt) {
  Battle battle(from(middle, {{200, 300}}));
  for (int tick = 0; tick < 40; ++tick) {
    battle.step();
    ASSERT_LE(motion_of(battle).speed, 0);
    ASSERT_NEAR(motion_of(battle).heading.shortest().degrees(), 0, 1e-9);
  }
  expect_at_rest_on(battle, {200, 300}, 1e-6);
}

TEST_P(GoTo, WithoutReverseGoesRoundAWideCircle) {
  Scene scene = from(middle, {{200, 300}});
  scene.bots[0].movement.reverse = false;
  Battle battle(scene);
  double widest = 0;
  for (int tick = 0; tick < 150; ++tick) {
    battle.step();
    ASSERT_GE(motion_of(battle).speed, 0);
    widest = std::max(widest, std::abs(motion_of(battle).position.y - 300));
  }
  EXPECT_GT(widest, 150);
  expect_at_rest_on(battle, {200, 300});
}

TEST_P(GoTo, StaysOnThePointThatItStandsOn) {
  Battle battle(from(middle, {middle}));
  expect_at_rest_on(battle, middle, 0);
}

TEST_P(GoTo, ArrivesAtAPointInsideItsTurningCircle) {
  for (const bool reverse : {true, false}) {
    Scene scene = from({100, 300}, {{700, 300}});
    scene.bots[0].movement.reverse = reverse;
    Battle battle(scene);
    battle.step(30);
    ASSERT_EQ(motion_of(battle).speed, 8);
    const Vec2 abeam = motion_of(battle).position + Vec2{0, 40};
    scene.bots[0].movement.waypoints = {abeam};
    edit(battle, scene);
    battle.step(90);
    expect_at_rest_on(battle, abeam);
  }
}

TEST_P(GoTo, ComesToRestWhereverItsDestinationIsDragged) {
  Random random(5, 0);
  for (int trial = 0; trial < 150; ++trial) {
    Scene scene = from(middle, {random.point_in(usual_arena)});
    BotSettings& bot = scene.bots[0];
    bot.movement.reverse = random.chance(0.5);
    bot.walls.margin = random.between(20, 150);
    bot.walls.avoidance = static_cast<Avoidance>(trial % 4);
    Battle battle(scene);
    battle.step(25);
    const Vec2 dropped = random.point_in(usual_arena.inset(-50));
    bot.movement.waypoints = {dropped};
    edit(battle, scene);
    battle.step(260);
    const RouteProgress progress = std::get<Waypoints>(battle.bot(0).driver().style()).progress();
    const bool projects = bot.walls.avoidance == Avoidance::project;
    const Vec2 safe_point = projects ? safe_waypoints(battle.movement_context(0), progress)[0]
                                     : usual_arena.inset(bot.walls.margin).clamp(dropped);
    SCOPED_TRACE(trial);
    expect_at_rest_on(battle, safe_point);
  }
}

TEST_P(GoTo, StopBrakesOntoEachPointAndStaysOnTheLast) {
  Battle battle(from(middle, {{600, 300}, {600, 450}}));
  double nearest_pass = 1000;
  for (int tick = 0; tick < 120; ++tick) {
    battle.step();
    nearest_pass = std::min(nearest_pass, distance(motion_of(battle).position, {600, 300}));
  }
  EXPECT_LT(nearest_pass, 1e-6);
  expect_at_rest_on(battle, {600, 450});
}

TEST_P(GoTo, FlowLapsTheCornersAtFullSpeedAlongTheWalls) {
  Scene scene = from({200, 100}, {{780, 20}, {780, 580}, {20, 580}, {20, 20}}, Arrival::flow);
  WallSettings& walls = scene.bots[0].walls;
  walls.margin = 60;
  walls.avoidance = Avoidance::none;
  walls.lookahead = 120;
  Battle battle(scene);
  battle.step(20);
  int smoothed = 0;
  for (int tick = 0; tick < 1000; ++tick) {
    battle.step();
    ASSERT_EQ(motion_of(battle).speed, 8) << "tick " << battle.tick();
    const auto steered = battle.decide(0).driving.steered;
    smoothed += steered && steered->smoothing == SmoothingResult::turned ? 1 : 0;
  }
  EXPECT_GT(smoothed, 500);
}

TEST_P(GoTo, HeadsAtOnceForTheDestinationThatWasMoved) {
  Scene scene = from(middle, {{700, 300}, {700, 500}, {100, 500}}, Arrival::flow);
  Battle battle(scene);
  scene.bots[0].movement.waypoints[2] = {100, 100};
  edit(battle, scene);
  const auto steered = battle.decide(0).driving.steered;
  EXPECT_EQ(steered ? steered->waypoint : -1, 2);
}

TEST_P(GoTo, GetsRoundABotThatStandsInTheWay) {
  Scene scene = from({200, 300}, {{600, 300}});
  scene.bots.push_back(sitting_at(middle));
  Battle battle(scene);
  battle.step(300);
  expect_at_rest_on(battle, {600, 300});
}

INSTANTIATE_TEST_SUITE_P(BothGames, GoTo, testing::ValuesIn(both_rules));

}  // namespace
}  // namespace tanklab::scenario
