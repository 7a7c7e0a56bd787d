#include <gtest/gtest.h>

#include "battle/explain/frame.hpp"
#include "battle/replay/timeline.hpp"
#include "battle/robot_facts.hpp"
#include "scenario.hpp"

namespace tanklab::scenario {
namespace {

/// Bot 0 is a robot that faces north, with a movement and a gun that it must ignore.
Scene with_a_robot(Vec2 position = {400, 300}, Mode mode = Mode::battle) {
  BotSettings robot = moving("orbit", "clustering");
  robot.start = {position.x, position.y};
  robot.robot.emplace();
  return scene_of(Rules::classic, {robot, sitting_at({100, 100})}, mode);
}

RobotCommand ahead_by(double distance, int flags = 0) {
  return {.distance_left = distance, .max_speed = top_speed, .max_turn = 1, .flags = flags};
}

const Tank& robot_in(const Battle& battle) { return battle.world().round().tanks[0]; }

TEST(Robot, NothingBuiltInMovesItFiresForItOrExplainsIt) {
  Battle battle(with_a_robot());
  battle.step(100);
  EXPECT_EQ(robot_in(battle).position, (Vec2{400, 300}));
  EXPECT_EQ(robot_in(battle).radar_heading, 0);
  EXPECT_EQ(battle.tally(0).shots, 0);
  EXPECT_FALSE(frame_of(battle).bots[0].steering);
  EXPECT_FALSE(battle.state().bots[0].steering);
}

TEST(Robot, NoGuardKeepsItFromAWallWhichHurtsOnlyAnAdvancedOne) {
  for (const auto& [flags, energy] :
       {std::pair<int, double>{0, 100}, {RobotCommand::advanced, 97}}) {
    Battle battle(with_a_robot());
    battle.order_robot(0, ahead_by(1000, flags));
    battle.step(60);
    EXPECT_EQ(battle.tally(0).wall_hits, 1);
    EXPECT_EQ(robot_in(battle).energy, energy);
  }
}

TEST(Robot, ItKeepsItsOrdersWhenItIsDraggedAndARewindReplaysThem) {
  Timeline timeline(with_a_robot());
  timeline.order_robot(0, ahead_by(100));
  timeline.seek(4);
  timeline.edit(with_a_robot({600, 200}), {0});
  timeline.seek(50);
  const Vec2 end{600, 200 + 100 - (1 + 2 + 3 + 4)};
  EXPECT_EQ(robot_in(timeline.battle()).position, end);

  timeline.seek(10);
  const Forecast forecast = timeline.forecast(0, -1, 500);
  EXPECT_EQ(forecast.path.size(), 41);
  EXPECT_EQ(forecast.path.back(), end);
}

TEST(Robot, ASecondCommandOnATickReplacesTheFirst) {
  Timeline timeline(with_a_robot());
  timeline.order_robot(0, ahead_by(100, RobotCommand::droid | RobotCommand::drained));
  timeline.order_robot(0, ahead_by(-20, RobotCommand::droid));
  timeline.seek(30);
  EXPECT_EQ(robot_in(timeline.battle()).position, (Vec2{400, 280}));
  EXPECT_EQ(robot_in(timeline.battle()).energy, 120);
}

TEST(Robot, NoNumberThatItAsksForTakesItOutOfTheArena) {
  for (const double wild : {std::nan(""), HUGE_VAL, -HUGE_VAL, 1e300}) {
    Battle battle(with_a_robot({400, 300}, Mode::practice));
    for (int tick = 0; tick < 80; ++tick) {
      battle.order_robot(0, {wild, wild, wild, wild, wild, wild, wild, wild, 63});
      battle.step();
    }
    EXPECT_TRUE(usual_arena.contains(robot_in(battle).position)) << wild;
    EXPECT_TRUE(std::isfinite(robot_in(battle).radar_heading + robot_in(battle).energy)) << wild;
  }
}

TEST(Robot, OneThatCannotStartDiesAndIsToldOnlyOfThatTick) {
  Scene scene = with_a_robot();
  scene.bots.push_back(sitting_at({700, 100}));
  Battle battle(scene);
  std::vector<double> facts;
  battle.order_robot(0, ahead_by(0, RobotCommand::drained | RobotCommand::removed));
  battle.step();
  write_robot_facts(battle, 0, facts);
  EXPECT_FALSE(battle.is_alive(0));
  EXPECT_FALSE(facts.empty());
  battle.step();
  write_robot_facts(battle, 0, facts);
  EXPECT_TRUE(facts.empty());
}

TEST(Battle, IdlingCostsEnergyOnceTheInactivityTimeIsOver) {
  Scene scene = with_a_robot();
  scene.inactivity_time = 20;
  Battle battle(scene);
  battle.step(21);
  EXPECT_EQ(robot_in(battle).energy, 100);
  battle.step(10);
  EXPECT_NEAR(robot_in(battle).energy, 99, 1e-9);
}

}  // namespace
}  // namespace tanklab::scenario
