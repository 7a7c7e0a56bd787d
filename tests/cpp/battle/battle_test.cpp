#include <gtest/gtest.h>

#include "battle/explain/frame.hpp"
#include "scenario.hpp"

namespace tanklab::scenario {
namespace {

class Battles : public testing::TestWithParam<Rules> {
 protected:
  static Scene duel(Mode mode) {
    return scene_of(GetParam(), {moving("orbit", "clustering"), moving("random", "head-on")}, mode);
  }
};

TEST_P(Battles, TheRadarHoldsItsLockOnEveryTick) {
  Battle battle(duel(Mode::practice));
  battle.step(12);
  for (int tick = 0; tick < 2000; ++tick) {
    battle.step();
    ASSERT_NE(battle.seen_by(0).scan_of(1), nullptr) << "tick " << battle.tick();
  }
}

TEST_P(Battles, ABotLocksOnTheNearestEnemyAndSweepsWhenItIsLost) {
  Scene scene = scene_of(GetParam(),
                         {sitting_at({400, 300}), sitting_at({400, 560}), sitting_at({300, 250})});
  Battle battle(scene);
  battle.step(20);
  EXPECT_EQ(battle.decide(0).gun_context.target, 2);
  scene.bots[2].ghost = true;
  edit(battle, scene);
  battle.step(30);
  EXPECT_EQ(battle.decide(0).gun_context.target, 1);
}

TEST_P(Battles, EveryStyleAndRadarPlaysAMeleeThatCanBeDrawn) {
  std::vector<BotSettings> bots;
  for (const char* style : {"anti-gravity", "minimum-risk", "stop-and-go", "surf"}) {
    BotSettings& bot = bots.emplace_back(moving(style, "guess-factor"));
    bot.radar = {static_cast<RadarType>(bots.size() - 1), TargetChoice::weakest, true};
    bot.gun.segments = static_cast<Segments>(bots.size() - 1);
    bot.gun.virtual_guns = {gun_of("linear")};
    bot.gun.fire_best = true;
    bot.gun.saved_ticks = 150;
  }
  Battle battle(scene_of(GetParam(), bots, Mode::battle));
  battle.step(40);
  const Frame frame = frame_of(battle);
  EXPECT_EQ(frame.bots[0].field.value_or(FieldView{}).pushes.size(), 3 + 4);
  EXPECT_FALSE(frame.bots[1].field.value_or(FieldView{}).candidates.empty());
  battle.play_rounds(1);
  EXPECT_LE(battle.world().round().living(), 1);
}

TEST_P(Battles, ABotDoesNotFireAtAnEnemyBeyondItsRadar) {
  Scene scene = scene_of(GetParam(), {sitting_at({100, 100}), sitting_at({1900, 1900})});
  scene.arena = {2000, 2000};
  scene.bots[0].gun = gun_of("head-on");
  Battle battle(scene);
  battle.step(100);
  EXPECT_EQ(battle.tally(0).shots, 0);
}

TEST_P(Battles, PracticeRefillsEnergyAndNobodyDies) {
  Battle battle(scene_of(GetParam(), {moving("still"), moving("still", "head-on")}));
  double lowest = start_energy;
  for (int tick = 0; tick < 2000; ++tick) {
    battle.step();
    lowest = std::min(lowest, battle.seen_by(0).self.energy);
  }
  EXPECT_GT(battle.tally(1).hits, 100);
  EXPECT_GT(lowest, 0);
  EXPECT_LT(lowest, 40);
  EXPECT_EQ(battle.summary().rounds, 0);
}

TEST_P(Battles, IdlingIsFreeInPracticeAndEndsARoundInBattle) {
  Scene scene = scene_of(GetParam(), {moving("still"), moving("still")});
  Battle practice(scene);
  practice.step(1000);
  EXPECT_EQ(practice.seen_by(0).self.energy, start_energy);
  scene.mode = Mode::battle;
  Battle battle(scene);
  battle.play_rounds(1);
  EXPECT_NEAR(battle.tick(), 1452, 2);
}

TEST_P(Battles, RoundsAddUpAndStartAnewWithWhatWasLearned) {
  Battle battle(duel(Mode::battle));
  const Vec2 first_start = motion_of(battle).position;
  battle.play_rounds(1);
  const double first_score = battle.world().round().tanks[0].card.score().total();
  battle.step();
  EXPECT_EQ(battle.state().round, 1);
  EXPECT_NE(motion_of(battle).position, first_start);
  EXPECT_EQ(battle.seen_by(0).self.energy, start_energy);
  battle.play_rounds(1);
  EXPECT_EQ(battle.tally(0).score,
            first_score + battle.world().round().tanks[0].card.score().total());
  EXPECT_EQ(battle.tally(0).wins + battle.tally(1).wins, 2);
}

TEST_P(Battles, LookingAtABattleDoesNotChangeIt) {
  Battle watched(duel(Mode::battle));
  Battle unwatched(duel(Mode::battle), false);
  for (int tick = 0; tick < 300; ++tick) {
    ASSERT_EQ(frame_of(watched).tick, watched.state().tick);
    edit(watched, duel(Mode::battle));
    watched.step();
  }
  unwatched.step(300);
  EXPECT_EQ(watched.summary().hash, unwatched.summary().hash);
}

TEST_P(Battles, ADecisionIsKeptUntilItsOwnBattleChanges) {
  const Battle battle(scene_of(GetParam(), {moving("still")}));
  const Decision& standing = battle.decide(0);
  EXPECT_EQ(&battle.decide(0), &standing);

  Battle steered = battle;
  steered.steer(0, {.mode = ManualControl::Mode::keys, .throttle = 1});
  EXPECT_TRUE(steered.decide(0).driving.steered);
  Battle edited = battle;
  edit(edited, scene_of(GetParam(), {moving("circle")}));
  EXPECT_TRUE(edited.decide(0).driving.steered);
  EXPECT_FALSE(battle.decide(0).driving.steered);
}

TEST_P(Battles, ChangingOneBotLeavesTheOthersDiceAlone) {
  const auto path_end_beside = [](const char* style) {
    BotSettings other = moving(style);
    other.ghost = true;
    Battle battle(scene_of(GetParam(), {other, moving("random")}));
    battle.step(500);
    return motion_of(battle, 1);
  };
  EXPECT_EQ(path_end_beside("random"), path_end_beside("orbit"));
}

TEST_P(Battles, GhostsShareAStartWhereSolidBotsAreSetApart) {
  Scene scene = scene_of(GetParam(), {sitting_at({400, 300}), sitting_at({400, 300})});
  EXPECT_GE(distance(motion_of(Battle(scene), 0).position, motion_of(Battle(scene), 1).position),
            36);
  scene.bots[1].ghost = true;
  EXPECT_EQ(motion_of(Battle(scene), 0), motion_of(Battle(scene), 1));
}

TEST_P(Battles, SwitchingTheRulesKeepsTheGeometry) {
  Scene scene = duel(Mode::practice);
  Battle battle(scene);
  battle.step(100);
  const Motion before = motion_of(battle);
  const double shown_before = battle.state().bots[0].heading;
  scene.rules = GetParam() == Rules::classic ? Rules::tank_royale : Rules::classic;
  edit(battle, scene);
  EXPECT_EQ(motion_of(battle).position, before.position);
  EXPECT_NEAR(turn_between(motion_of(battle).heading, before.heading).radians, 0, 1e-12);
  EXPECT_NEAR(battle.state().bots[0].heading, wrap(90 - shown_before, 360), 1e-9);
}

TEST_P(Battles, AnExplanationIsTheDecisionAndForetellsAWallHit) {
  BotSettings bot = going(start_at(GetParam(), {600, 300}), {{900, 300}});
  bot.walls.avoidance = Avoidance::none;
  bot.walls.smoothing = SmoothingMethod::none;
  bot.walls.guard = false;
  Battle battle(scene_of(GetParam(), {bot}));
  battle.step(10);
  const Steering why = frame_of(battle).bots[0].steering.value_or(Steering{});
  EXPECT_EQ(why.ordered, battle.decide(0).orders.drive);
  EXPECT_NEAR(why.turning_radius, 114.6, 0.1);
  EXPECT_TRUE(why.predicted_wall_hit);
  battle.step(static_cast<int>(why.predicted_path.size()) - 1);
  EXPECT_EQ(battle.tally(0).wall_hits, 0);
  battle.step();
  EXPECT_EQ(battle.tally(0).wall_hits, 1);
}

INSTANTIATE_TEST_SUITE_P(BothGames, Battles, testing::ValuesIn(both_rules));

}  // namespace
}  // namespace tanklab::scenario
