#include "waves/shadow.hpp"

#include <gtest/gtest.h>

#include "geometry/segment.hpp"
#include "waves/waves_to_shadow.hpp"

namespace tanklab {
namespace {

constexpr Wave incoming{.origin = {700, 300}, .speed = 14, .to_enemy = {-600, 0}};

OwnBullet fired_at(double degrees) {
  return {3, {100, 340}, direction(Angle::from_degrees(degrees)), 17};
}

std::vector<Shadow> shadows_of(const OwnBullet& bullet) {
  std::vector<Shadow> shadows;
  cast_shadows(bullet, incoming, Rules::classic, shadows);
  return shadows;
}

/// The slow reference: whether the two bullets' steps cross on any one tick.
bool bullets_meet(const OwnBullet& ours, Angle offset) {
  const auto theirs = [&](int tick) {
    return project(incoming.origin, incoming.heading_at(offset), incoming.radius(tick));
  };
  for (int tick = ours.fire_tick; tick < 40; ++tick) {
    if (crosses({ours.position(tick), ours.position(tick + 1)}, {theirs(tick), theirs(tick + 1)})) {
      return true;
    }
  }
  return false;
}

WaveDanger even_danger(std::span<const Shadow> shadows) {
  WaveDanger::Bins chances;
  chances.fill(1.0F / WaveDanger::bins);
  return {incoming, chances, shadows};
}

TEST(Shadow, IsSureJustWhereTheBulletsWouldMeet) {
  int met = 0;
  for (const double degrees : {-25, -12, 8, 20}) {
    const OwnBullet ours = fired_at(degrees);
    const std::vector<Shadow> shadows = shadows_of(ours);
    for (int step = -600; step <= 600; ++step) {
      const Angle offset{step * 0.001};
      const bool shaded = std::ranges::any_of(shadows, [&](const Shadow& shadow) {
        return shadow.strength == 1 && shadow.span.contains(offset);
      });
      EXPECT_EQ(shaded, bullets_meet(ours, offset)) << degrees << ", " << step;
      met += static_cast<int>(shaded);
    }
  }
  EXPECT_GT(met, 20);
}

TEST(Shadow, TakesAllButAFiftiethOfTheDangerInIt) {
  const Shadow shadow{{{0.1}, {0.2}}, 1};
  const WaveDanger open = even_danger({});
  const WaveDanger shaded = even_danger({&shadow, 1});
  const HitSpan inside{{0.12}, {0.18}};
  const HitSpan outside{{-0.2}, {0.05}};
  EXPECT_NEAR(shaded.within(inside) / open.within(inside), 0.02, 1e-9);
  EXPECT_NEAR(shaded.within(outside), open.within(outside), 1e-9);
}

TEST(WavesToShadow, IsWorthTheDangerThatABulletRemovesWhereTheSurferCanGo) {
  const auto danger = std::make_shared<const WaveDanger>(even_danger({}));
  double removed = 0;
  for (const Shadow& shadow : shadows_of(fired_at(-20))) {
    removed += shadow.strength * danger->within(shadow.span);
  }
  const WavesToShadow to_shadow{Rules::classic, {{incoming, danger, 10, {{{{0}, {0.6}}, 0.01}}}}};
  EXPECT_NEAR(to_shadow.worth(fired_at(-20)), 10 * removed - 0.01, 1e-9);
  EXPECT_EQ(to_shadow.worth(fired_at(20)), 0);
}

}  // namespace
}  // namespace tanklab
