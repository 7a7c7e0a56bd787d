#include <gtest/gtest.h>

#include "scenario.hpp"

namespace tanklab::scenario {
namespace {

std::vector<WaveRecord> records_of(const Battle& battle, int enemy = 1) {
  const RecordLog& log = battle.bot(0).gunner().log(enemy);
  std::vector<WaveRecord> records;
  for (auto id = log.window(0).first; id < log.window(0).end; ++id) {
    records.push_back(log.record(id));
  }
  return records;
}

BotSettings learner_at(Start start) {
  BotSettings bot = starting(start);
  bot.gun = gun_of("clustering");
  return bot;
}

TEST(Learning, ABattleAndItsMirrorImageGiveTheSameGuessFactorsAndFeatures) {
  for (const Rules rules : both_rules) {
    const auto play = [&](double side) {
      const auto at = [&](double x, double y) { return Vec2{x, 300 + side * y}; };
      // Radars sweep one way, so the enemy starts dead ahead.
      const Start start = start_at(rules, at(650, 30), 70 * side);
      const std::vector lap{at(700, 210), at(330, 150), at(610, 40), at(450, -200)};
      Battle battle(scene_of(
          rules, {learner_at(start_at(rules, at(120, 30))), going(start, lap, Arrival::flow)}));
      battle.step(500);
      std::vector<WaveRecord> records = records_of(battle);
      std::ranges::sort(records, {}, [](const WaveRecord& it) { return it.situation.enemy.tick; });
      return records;
    };
    const std::vector<WaveRecord> plain = play(1);
    const std::vector<WaveRecord> mirrored = play(-1);
    ASSERT_EQ(plain.size(), mirrored.size());
    ASSERT_GT(plain.size(), 300);
    for (std::size_t id = 0; id < plain.size(); ++id) {
      ASSERT_NEAR(plain[id].plain_guess_factor(), mirrored[id].plain_guess_factor(), 1e-6);
      for (const Feature& feature : feature_catalogue) {
        ASSERT_NEAR(feature.measure(plain[id].situation, usual_arena),
                    feature.measure(mirrored[id].situation, usual_arena), 1e-3)
            << feature.name;
      }
    }
  }
}

TEST(Learning, AnEnemyThatStopsKeepsItsLastLateralDirection) {
  for (const int way : {1, -1}) {
    Battle battle(scene_of(Rules::classic, {learner_at({100, 300, 90}),
                                            going({500, 300}, {{500, 300 + 200.0 * way}})}));
    battle.step(200);
    const Situation last = records_of(battle).back().situation;
    EXPECT_EQ(lateral_velocity(last, usual_arena), 0);
    EXPECT_EQ(last.wave().lateral_direction, way);
  }
}

TEST(Learning, WavesInTheAirDieWithTheEnemyAndTheLogLivesOn) {
  for (const Rules rules : both_rules) {
    Battle battle(scene_of(rules, {learner_at({100, 300}), sitting_at({500, 300})}, Mode::battle));
    const auto waves = [&] { return battle.bot(0).gunner().waves().size(); };
    std::size_t in_air = 0;
    std::vector<WaveRecord> known;
    for (; !battle.world().round().ended; battle.step()) {
      in_air = waves();
      known = records_of(battle);
    }
    EXPECT_GT(in_air, 20);
    EXPECT_GT(known.size(), 50);

    battle.step();
    EXPECT_EQ(battle.round_number(), 1);
    EXPECT_EQ(waves(), 0);
    battle.step(20);  // Too few for a new wave to arrive.
    EXPECT_EQ(records_of(battle), known);
  }
}

TEST(Learning, EachEnemyHasItsOwnLogAndADeadOnesWavesTeachNothingOfTheNext) {
  const std::array spots{Vec2{300, 300}, Vec2{600, 500}};
  Battle battle(scene_of(Rules::classic,
                         {learner_at({100, 300, 90}), sitting_at(spots[0]), sitting_at(spots[1])},
                         Mode::battle));
  battle.play_rounds(1);
  for (const int enemy : {1, 2}) {
    const std::vector<WaveRecord> records = records_of(battle, enemy);
    EXPECT_GT(records.size(), 50);
    for (const WaveRecord& record : records) {
      ASSERT_EQ(record.situation.enemy.position, spots[enemy - 1]);
      ASSERT_NEAR(record.plain_guess_factor(), 0, 1e-9);
    }
  }
}

TEST(Learning, AWaveLeavesOnEveryTickOrWithEachRealShot) {
  Scene scene = scene_of(Rules::classic, {learner_at({100, 300, 90}), sitting_at({500, 300})});
  Battle eager(scene);
  scene.bots[0].gun.waves = WaveRate::real_shots;
  Battle sparing(scene);
  eager.step(400);
  sparing.step(400);

  std::vector<WaveRecord> records = records_of(eager);
  EXPECT_NEAR(static_cast<double>(records.size()), 400 - 400.0 / 14, 6);
  std::erase_if(records, [](const WaveRecord& it) { return !it.situation.is_real(); });
  EXPECT_EQ(records, records_of(sparing));
  EXPECT_NEAR(static_cast<double>(records.size()), sparing.tally(0).hits, 1);
}

}  // namespace
}  // namespace tanklab::scenario
