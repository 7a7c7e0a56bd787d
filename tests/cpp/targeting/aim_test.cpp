#include <gtest/gtest.h>

#include "scenario.hpp"

namespace tanklab::scenario {
namespace {

const Battlefield duel{Rules::classic, usual_arena};

/// Due east of the gun and going north, under a bullet of speed 14.
Situation crossing_at(float speed, double range = 300, double y = 200) {
  return {{.position = {100 + range, y}, .course = {0, 1}, .speed = speed}, {100, y}, 2};
}

void teach(RecordLog& log, const Situation& situation, double guess_factor, int times = 1,
           int tick = 0) {
  for (int time = 0; time < times; ++time) {
    log.add_record({situation, tick, max_escape_angle(14) * guess_factor});
  }
}

GunSettings clustering() {
  GunSettings gun = gun_of("clustering");
  gun.min_records = 1;
  return gun;
}

double factor_aimed(const Situation& now, const RecordLog& log, const Gun& gun) {
  return gun.aim(now, log).offset / max_escape_angle(14);
}

AimReasons reasons(const RecordLog& log, const Gun& gun) {
  AimReasons why;
  std::ignore = gun.aim(crossing_at(8), log, &why);
  return why;
}

TEST(Prediction, LinearLeadsAFullSpeedCrossingByTheEscapeAngleAndStopsAtAWall) {
  const GunSettings linear = gun_of("linear");
  EXPECT_NEAR(factor_aimed(crossing_at(8), RecordLog(duel), linear), 1, 0.04);
  EXPECT_NEAR(linear.aim(crossing_at(8, 300, 502), RecordLog(duel)).offset.radians,
              std::atan(80.0 / 300), 1e-9);
}

TEST(Prediction, CircularKeepsToTheEnemysCircle) {
  Situation now = crossing_at(8);
  now.enemy.turn = 0.05;
  AimReasons why;
  std::ignore = gun_of("circular").aim(now, RecordLog(duel), &why);
  EXPECT_GT(why.path.size(), 15);
  for (const Vec2 point : why.path) {
    EXPECT_NEAR(distance(point, {400 - 8 / 0.05, 200 - 4}), 8 / 0.05, 0.1);
  }
}

TEST(GuessFactorGun, AimsByTheSegmentAndByAllOfThemWhereThatIsEmpty) {
  RecordLog log(duel);
  teach(log, crossing_at(8), 0.8, 3);
  teach(log, crossing_at(0), -0.4, 5);
  const GunSettings gun = gun_of("guess-factor");
  EXPECT_NEAR(factor_aimed(crossing_at(8), log, gun), 0.8, 1e-9);
  EXPECT_NEAR(factor_aimed(crossing_at(4), log, gun), -0.4, 1e-9);
}

TEST(Clustering, FallsBackToHeadOnThenToTheBufferAndThenUsesAllOfASmallLog) {
  RecordLog log(duel);
  GunSettings gun = clustering();
  gun.min_records = 10;
  EXPECT_EQ(reasons(log, gun).method, "head-on");
  EXPECT_TRUE(reasons(log, gun).fallback);

  teach(log, crossing_at(3), 0.4, 9);
  EXPECT_EQ(reasons(log, gun).method, "guess-factor");
  EXPECT_NEAR(factor_aimed(crossing_at(8), log, gun), 0.4, 1e-9);
  gun.fallback = CircularGun{};
  EXPECT_EQ(reasons(log, gun).method, "circular");

  teach(log, crossing_at(3), 0.4);
  EXPECT_FALSE(reasons(log, gun).fallback);
  EXPECT_EQ(reasons(log, gun).votes.size(), 10);
  gun.k_share = 0.5;
  EXPECT_EQ(reasons(log, gun).votes.size(), 5);
}

TEST(Clustering, IgnoresAFeatureOfNoWeightAndLetsRawDistanceDrownVelocity) {
  RecordLog log(duel);
  teach(log, crossing_at(8, 330), 0.8);
  teach(log, crossing_at(0, 300), -0.4);
  GunSettings gun = clustering();
  gun.k = 1;
  gun.features = {1, 1};
  EXPECT_NEAR(factor_aimed(crossing_at(8), log, gun), 0.8, 0.01);
  gun.features = {1, 0};
  EXPECT_NEAR(factor_aimed(crossing_at(8), log, gun), -0.4, 0.01);
  gun.features = {1, 1};
  gun.normalize = false;
  EXPECT_NEAR(factor_aimed(crossing_at(8), log, gun), -0.4, 0.01);
}

TEST(Clustering, LetsOneNearNeighbourOutvoteTwoFarOnesUnlessAllAreEqual) {
  RecordLog log(duel);
  teach(log, crossing_at(8), 0.8);
  teach(log, crossing_at(0), -0.4, 2);
  GunSettings gun = clustering();
  for (const auto& [weighting, factor] : {std::pair{Weighting::inverse, 0.8},
                                          {Weighting::exponential, 0.8},
                                          {Weighting::equal, -0.4}}) {
    gun.weighting = weighting;
    EXPECT_NEAR(factor_aimed(crossing_at(8), log, gun), factor, 0.01);
  }
}

TEST(Clustering, ForgetsByDecayOrByACapAndRemembersWhenTheyAreOff) {
  RecordLog log(duel);
  teach(log, crossing_at(8), 0.8, 15, 0);
  teach(log, crossing_at(8), -0.4, 5, 1000);
  GunSettings decaying = clustering();
  decaying.half_life = 500;
  EXPECT_NEAR(factor_aimed(crossing_at(8), log, decaying), -0.4, 0.01);
  EXPECT_DOUBLE_EQ(reasons(log, decaying).votes.back().weight, 0.25);
  GunSettings capped = clustering();
  capped.cap = 7;
  EXPECT_NEAR(factor_aimed(crossing_at(8), log, capped), -0.4, 0.01);
  EXPECT_NEAR(factor_aimed(crossing_at(8), log, clustering()), 0.8, 0.01);
}

TEST(RecordLog, FindsTheSameNeighboursUnderACapWhenItKeepsNothingForRewinding) {
  RecordLog watched({Rules::classic, usual_arena, 10});
  RecordLog unwatched({Rules::classic, usual_arena, 10, false});
  GunSettings capped = clustering();
  capped.cap = 9000;
  GunSettings scanning = capped;
  scanning.search = SearchMethod::scan;
  Random dice(1, 0);
  for (int id = 0; id < 25'000; ++id) {
    const Situation situation = crossing_at(8, dice.between(100, 600));
    teach(watched, situation, 0, 1, id);
    teach(unwatched, situation, 0, 1, id);
    if (id % 1500 == 0) {
      ASSERT_EQ(unwatched.nearest(crossing_at(8), capped, 25).neighbors,
                watched.nearest(crossing_at(8), scanning, 25).neighbors);
    }
  }
}

TEST(RecordLog, LetsItsOldestRecordsGoPastItsShareOfTheBattles) {
  RecordLog log({Rules::classic, usual_arena, 10});
  GunSettings scanning = clustering();
  scanning.search = SearchMethod::scan;
  Random dice(1, 0);
  for (int id = 0; id < 45'000; ++id) {
    teach(log, crossing_at(8, dice.between(100, 600)), 0, 1, 20 * id);
    if (id % 2500 == 0) {
      ASSERT_EQ(log.nearest(crossing_at(8), clustering(), 25).neighbors,
                log.nearest(crossing_at(8), scanning, 25).neighbors);
    }
  }
  const Window window = log.window(0);
  EXPECT_EQ(window.size(), RecordLog::records_per_battle / (10 * 9));
  EXPECT_EQ(log.bins(0).segment(crossing_at(8), Segments::none).total, window.size());
  for (const Vote& vote : reasons(log, clustering()).votes) {
    EXPECT_GE(vote.record, window.first);
  }
}

}  // namespace
}  // namespace tanklab::scenario
