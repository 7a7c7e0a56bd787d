#include <gtest/gtest.h>

#include "movement/surfing/aim_rules.hpp"
#include "movement/surfing/danger_model.hpp"
#include "movement/surfing/path.hpp"
#include "scenario.hpp"

namespace tanklab::scenario {
namespace {

TEST(SampleLog, FindsWhatMeasuringEachOfTheNewestWould) {
  Random dice(1, 0);
  const SampleQuery query{{1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3}, 0.1F, 150, 7};
  std::vector<SurferFeatures> samples;
  SampleLog log;
  for (int count = 0; count < 300; ++count) {
    SurferFeatures now;
    std::ranges::generate(now, [&] { return static_cast<float>(dice.unit()); });
    std::vector<std::pair<double, int>> all;
    for (int old = std::max(0, count - query.newest); old < count; ++old) {
      double apart = query.age_weight * std::pow(count - old, 0.25);
      for (std::size_t part = 0; part < now.size(); ++part) {
        apart += query.weights[part] * std::abs(now[part] - samples[old][part]);
      }
      all.emplace_back(apart, old);
    }
    std::ranges::sort(all);
    const std::vector<NearSample> found = log.nearest(now, query);
    ASSERT_EQ(std::ssize(found), std::min(count, query.k));
    for (std::size_t rank = 0; rank < found.size(); ++rank) {
      ASSERT_EQ(found[rank].guess_factor, static_cast<float>(all[rank].second)) << count;
    }
    log.add(now, count);
    samples.push_back(now);
  }
}

class Danger : public testing::Test {
 protected:
  static OwnSighting north_at(double speed) { return {{400, 300}, {0, 1}, speed}; }

  static EnemyAim aim_at(double speed) {
    return enemy_aim(north_at(speed), 0, {100, 300}, 2, 0, usual_arena);
  }

  [[nodiscard]] Predictions predictions_at(double speed) const {
    return model_.predictions(aim_at(speed), north_at(speed), usual_arena, settings_);
  }

  void find_bullet(double speed, double guess_factor) {
    model_.add_bullet(aim_at(speed), predictions_at(speed), aim_at(speed).widest * guess_factor);
  }

  [[nodiscard]] double likeliest_at(double speed) const {
    const WaveDanger::Bins chances = model_.chances(predictions_at(speed), settings_);
    return WaveDanger::guess_factor(
        static_cast<int>(std::ranges::max_element(chances) - chances.begin()));
  }

  DangerModel model_;
  SurfingSettings settings_ = default_bot().movement;
};

TEST_F(Danger, IsWhereBulletsWentInSituationsLikeThisOne) {
  EXPECT_NEAR(likeliest_at(0), 0, 0.03);
  for (int shot = 0; shot < 20; ++shot) {
    find_bullet(8, 0.6);
    find_bullet(0, -0.4);
  }
  EXPECT_NEAR(likeliest_at(8), 0.6, 0.03);
  EXPECT_NEAR(likeliest_at(0), -0.4, 0.03);
  settings_.danger_by_neighbors = false;
  EXPECT_NEAR(likeliest_at(8), -0.4, 0.03);
}

TEST_F(Danger, FlattensOnlyAgainstAGunThatFollowsItsHabits) {
  for (int shot = 0; shot < 10; ++shot) {
    find_bullet(8, 0);
    model_.add_visit(aim_at(8), aim_at(8).widest * 0.7, true);
  }
  EXPECT_LT(model_.flattening(settings_), 0.1);
  for (int habit = 0; habit < 8; ++habit) {
    const double guess_factor = -0.9 + 0.1 * (habit % 2 == 0 ? habit : 12 + habit / 2);
    for (int tick = 0; tick < 100; ++tick) {
      model_.add_visit(aim_at(8), aim_at(8).widest * guess_factor, tick % 10 == 0);
    }
    find_bullet(8, guess_factor);
  }
  EXPECT_GT(model_.flattening(settings_), 0.9);
  settings_.flattener = false;
  EXPECT_EQ(model_.flattening(settings_), 0);
}

TEST(PathPredictor, MovesAsTheRulesDoAndStaysOffTheWalls) {
  for (const Rules rules : both_rules) {
    Random dice(2, 0);
    const PathPredictor predictor{rules, usual_arena.inset(half_bot), top_speed, 650, 0.6, 140};
    Pose pose{.position = {30, 30}, .facing = {1, 0}, .enemy = {500, 400}};
    Move move = Move::stop;
    for (int tick = 0; tick < 3000; ++tick) {
      move = dice.unit() < 0.05 ? static_cast<Move>(static_cast<int>(dice.unit() * 3) - 1) : move;
      const Motion before{pose.position, bearing({}, pose.facing), pose.speed};
      predictor.advance(pose, move);
      ASSERT_LT(distance(predict(rules, before, pose.drive).position, pose.position), 1e-3);
      ASSERT_GT(predictor.floor.clearance(pose.position), 0);
    }
  }
}

TEST(PathPredictor, ManoeuvresAsTheRulesDoAndStaysOffTheWalls) {
  for (const Rules rules : both_rules) {
    Random dice(3, 0);
    const PathPredictor predictor{rules, usual_arena.inset(half_bot), top_speed, 650, 0.6, 140};
    Pose pose{.position = {30, 30}, .facing = {1, 0}};
    int manoeuvre = 0;
    for (int tick = 0; tick < 3000; ++tick) {
      manoeuvre = dice.chance(0.05) ? static_cast<int>(dice.unit() * manoeuvre_count) : manoeuvre;
      const Motion before{pose.position, bearing({}, pose.facing), pose.speed};
      predictor.make_manoeuvre(pose, manoeuvre);
      ASSERT_LT(distance(predict(rules, before, pose.drive).position, pose.position), 1e-3);
      ASSERT_GT(predictor.floor.clearance(pose.position), 0);
    }
  }
}

AimRules::Aims aims_at(const OwnSighting& target) {
  const Vec2 gun{100, 300};
  const Wave wave{0, gun, bullet_speed(3), target.position - gun};
  AimRules::Aims aims;
  for (int rule = 0; rule < aim_rule_count; ++rule) {
    aims[rule] =
        aim_by_rule(static_cast<AimRule>(rule), wave, gun, target, usual_arena.inset(half_bot));
  }
  return aims;
}

TEST(AimRules, LeadATargetThatCrossesByTheEscapeAngle) {
  const AimRules::Aims aims = aims_at({{300, 300}, {0, 1}, top_speed});
  const auto aim_of = [&](AimRule rule) { return aims[static_cast<int>(rule)].radians; };
  EXPECT_NEAR(aim_of(AimRule::head_on), 0, 1e-9);
  EXPECT_NEAR(aim_of(AimRule::lateral), std::asin(8.0 / 11), 1e-9);
  // This one goes by whole ticks.
  EXPECT_NEAR(aim_of(AimRule::linear), std::asin(8.0 / 11), 0.03);
}

TEST(AimRules, FindTheOneThatFiredTheBullets) {
  const AimRules::Aims aims = aims_at({{300, 300}, {0, 1}, 5, 1, Angle::from_degrees(4)});
  for (int rule = 0; rule < aim_rule_count; ++rule) {
    AimRules rules;
    rules.add_bullet(aims, aims[rule]);
    EXPECT_EQ(rules.best(), static_cast<AimRule>(rule));
  }
}

TEST(AimRules, DoubtOneThatWouldHaveHit) {
  const AimRules::Aims aims = aims_at({{300, 300}, {0, 1}, top_speed});
  AimRules rules;
  const Angle expected = aims[static_cast<int>(rules.best())];
  rules.add_miss(aims, {expected - Angle{0.3}, expected + Angle{0.3}});
  EXPECT_EQ(rules.best(), AimRule::head_on);
}

TEST(Champion, PlaysTheSameWatchedOrNot) {
  BotSettings champion = moving("surf", "clustering");
  champion.movement.preset = SurfingPreset::champion;
  champion.gun.power = PowerChoice::adaptive;
  champion.gun.anti_surfer = champion.gun.cast_shadows = true;
  for (const Rules rules : both_rules) {
    const Scene scene = scene_of(rules, {champion, moving("orbit", "linear")}, Mode::battle);
    Battle watched(scene);
    Battle headless(scene, false);
    watched.step(400);
    headless.step(400);
    EXPECT_EQ(watched.summary().hash, headless.summary().hash);
    EXPECT_GT(watched.tally(0).hits, 0);
  }
}

}  // namespace
}  // namespace tanklab::scenario
