#include "waves/crossing.hpp"

#include <gtest/gtest.h>

#include "geometry/random.hpp"
#include "geometry/segment.hpp"
#include "scenario.hpp"

namespace tanklab::scenario {
namespace {

constexpr Wave westward{.origin = {700, 300}, .speed = 14, .to_enemy = {-300, 0}};

/// The slow reference: one classic bullet, flown tick by tick.
bool bullet_hits(const Wave& wave, Angle offset, const auto& position_at) {
  for (int tick = 0;; ++tick) {
    const Segment stretch{project(wave.origin, wave.heading_at(offset), wave.radius(tick)),
                          project(wave.origin, wave.heading_at(offset), wave.radius(tick + 1))};
    if (usual_arena.clearance(stretch.end) <= 3) {
      return false;
    }
    if (touches(stretch, Rect::around(position_at(tick).value_or(Vec2{}), half_bot))) {
      return true;
    }
  }
}

TEST(Crossing, SpansASittingBotsNearCornersOrItsTangents) {
  const auto sitting = [](int /*tick*/) { return std::optional(Vec2{400, 300}); };
  const auto span_under = [&](Rules rules) {
    return cross_path(westward, {rules, usual_arena}, sitting).value_or(Crossing{}).span;
  };
  EXPECT_NEAR(span_under(Rules::classic).high.radians, std::atan(18.0 / 282), 1e-9);
  EXPECT_NEAR(span_under(Rules::tank_royale).low.radians, -std::asin(18.0 / 300), 1e-9);
}

TEST(Crossing, EndsJustWhereBulletsBeginToMissAMovingBot) {
  Random dice(1, 0);
  const Rect floor = usual_arena.inset(half_bot);
  constexpr Angle hair{1e-6};
  for (int trial = 0; trial < 1000; ++trial) {
    const Vec2 start = dice.point_in(floor);
    const Vec2 velocity = direction(full_turn * dice.unit()) * 6;
    const auto path = [&](int tick) { return std::optional(floor.clamp(start + velocity * tick)); };
    Wave wave = westward;
    do {
      wave.origin = dice.point_in(floor);
    } while (distance(wave.origin, start) < 100);
    wave.to_enemy = start - wave.origin;
    const HitSpan span =
        cross_path(wave, {Rules::classic, usual_arena}, path).value_or(Crossing{}).span;
    EXPECT_TRUE(bullet_hits(wave, span.low + hair, path)) << trial;
    EXPECT_TRUE(bullet_hits(wave, span.high - hair, path)) << trial;
    EXPECT_FALSE(bullet_hits(wave, span.low - hair, path)) << trial;
    EXPECT_FALSE(bullet_hits(wave, span.high + hair, path)) << trial;
  }
}

TEST(Crossing, IsEmptyIfThePathEndsFirst) {
  const auto brief = [](int tick) {
    return tick < 10 ? std::optional(Vec2{400, 300}) : std::nullopt;
  };
  EXPECT_FALSE(cross_path(westward, {Rules::classic, usual_arena}, brief));
}

}  // namespace
}  // namespace tanklab::scenario
