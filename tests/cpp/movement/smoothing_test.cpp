#include "movement/smoothing.hpp"

#include <gtest/gtest.h>

#include "scenario.hpp"

namespace tanklab::scenario {
namespace {

constexpr Smoothing textbook{usual_arena.inset(100), 30};
constexpr Side left = Side::counterclockwise;
constexpr std::optional<Side> nearest;

constexpr Angle deg(double degrees) { return Angle::from_degrees(degrees); }

struct Search {
  SmoothedHeading result;
  std::size_t tries;
};

Search stepwise(Vec2 position, double desired, std::optional<Side> side = left, double step = 5) {
  std::vector<Probe> tried;
  const SmoothedHeading result =
      smooth_by_steps(position, deg(desired), side, deg(step), {textbook.safe, 30, &tried});
  return {result, tried.size()};
}

TEST(Smoothing, AHeadingInOpenGroundIsTakenOnTheFirstTry) {
  const auto [result, tries] = stepwise({400, 300}, 37);
  EXPECT_EQ(result.heading, deg(37));
  EXPECT_EQ(tries, 1);
}

TEST(Smoothing, AFixedSideCanTurnTheLongWayRound) {
  EXPECT_NEAR(stepwise({695, 300}, -60).result.heading.degrees(), 85, 1e-9);
  EXPECT_NEAR(stepwise({695, 300}, -60, nearest).result.heading.degrees(), -85, 1e-9);
  EXPECT_NEAR(smooth_exact({695, 300}, deg(-60), nearest, textbook).heading.degrees(), -80.406,
              1e-3);
}

TEST(Smoothing, WithNoLegalHeadingStepwiseKeepsGoingAndExactTurnsForSafety) {
  const auto [result, tries] = stepwise({40, 300}, 180);
  EXPECT_FALSE(result.legal);
  EXPECT_EQ(result.heading, deg(180));
  EXPECT_EQ(tries, 72);
  const SmoothedHeading exact = smooth_exact({40, 300}, deg(180), left, textbook);
  EXPECT_FALSE(exact.legal);
  EXPECT_EQ(exact.heading, deg(0));
}

TEST(Smoothing, TheEdgeCountsAsInside) {
  EXPECT_EQ(stepwise({670, 300}, 0).result.heading, deg(0));
  const SmoothedHeading only_one = smooth_exact({70, 300}, deg(180), left, textbook);
  EXPECT_TRUE(only_one.legal);
  EXPECT_NEAR(only_one.heading.shortest().degrees(), 0, 1e-6);
}

TEST(Smoothing, ASmallerStepStillSearchesTheWholeCircle) {
  EXPECT_EQ(stepwise({40, 300}, 180, left, 1).tries, 360);
  EXPECT_EQ(stepwise({40, 300}, 180, nearest, 1).tries, 360);
}

SteeringResult steered_by(SmoothingDirection direction, SmoothingMethod method, Vec2 enemy,
                          double heading) {
  const Battlefield field{Rules::classic, usual_arena};
  const MovementSettings movement = default_bot().movement;
  WallSettings walls = textbook_walls();
  walls.smoothing = method;
  walls.direction = direction;
  walls.guard = true;
  const MovementContext context{
      &field, &movement, &walls, nullptr, 0, {.motion = {{695, 300}, deg(heading), 8}}, enemy};
  return steer({.travel = deg(10), .speed = 8}, context);
}

TEST(Smoothing, EachDirectionPicksItsOwnWayAlongTheWall) {
  using enum SmoothingDirection;
  for (const SmoothingMethod method : {SmoothingMethod::stepwise, SmoothingMethod::exact}) {
    const auto goes_north = [&](SmoothingDirection way, Vec2 enemy, double heading = 10) {
      return direction(steered_by(way, method, enemy, heading).adjusted).y > 0;
    };
    EXPECT_TRUE(goes_north(counterclockwise, {}));
    EXPECT_FALSE(goes_north(clockwise, {}));
    EXPECT_TRUE(goes_north(SmoothingDirection::nearest, {}));
    EXPECT_TRUE(goes_north(orbit, {400, 300}, 60));
    EXPECT_FALSE(goes_north(orbit, {400, 300}, -60));
    EXPECT_TRUE(goes_north(away_from_enemy, {600, 100}));
    EXPECT_FALSE(goes_north(away_from_enemy, {600, 500}));
  }
}

TEST(Smoothing, ExactIsLegalWheneverAHeadingIsAndIsTheLimitOfTheLoop) {
  constexpr std::array<std::optional<Side>, 3> sides{left, Side::clockwise, nearest};
  constexpr Angle step = deg(0.1);
  Random random(3, 0);
  int turned = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    const Smoothing smoothing{usual_arena.inset(random.between(18, 299)), random.between(1, 400)};
    const Vec2 position = random.point_in(usual_arena.inset(half_bot));
    const Angle desired{random.between(-7, 7)};
    const std::optional<Side> side = sides[trial % 3];
    const SmoothedHeading exact = smooth_exact(position, desired, side, smoothing);
    const SmoothedHeading loop = smooth_by_steps(position, desired, side, step, smoothing);
    const auto is_legal = [&](Angle heading) {
      return smoothing.safe.clearance(project(position, heading, smoothing.lookahead)) > -1e-8;
    };
    ASSERT_TRUE(exact.legal || !loop.legal) << "trial " << trial;
    ASSERT_EQ(is_legal(exact.heading), exact.legal) << "trial " << trial;
    // The loop can step over a legal arc that is narrower than its step.
    const Angle further = step * sign_of(side_of((exact.heading - desired).radians));
    if (exact.legal && is_legal(exact.heading + further)) {
      const Angle lag =
          (loop.heading - desired).magnitude() - (exact.heading - desired).magnitude();
      ASSERT_NEAR(lag / step, 0.5, 0.5 + 1e-6) << "trial " << trial;
      turned += exact.heading == desired ? 0 : 1;
    }
  }
  EXPECT_GT(turned, 300);
}

}  // namespace
}  // namespace tanklab::scenario
