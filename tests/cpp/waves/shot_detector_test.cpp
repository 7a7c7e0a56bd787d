#include "waves/shot_detector.hpp"

#include <gtest/gtest.h>

#include "scenario.hpp"

namespace tanklab::scenario {
namespace {

class Detector : public testing::Test {
 protected:
  Detector() { power_read(0, 0); }

  /// The power of the shot that it reads into a tick of these losses, or 0.
  double power_read(double own_loss, double enemy_loss, bool fired = false,
                    std::vector<BulletEvent> events = {}) {
    ++seen_.tick;
    seen_.self.energy -= own_loss;
    seen_.self.gun_heat = fired ? 1 : 0;
    seen_.scans[0].energy -= enemy_loss;
    seen_.bullet_events = std::move(events);
    return shots_.observe({Rules::classic, usual_arena}, seen_, 1).value_or(InferredShot{}).power;
  }

 private:
  ShotDetector shots_;
  Observation seen_{.self = {.energy = 100}, .scans = {{1, {{400, 300}}, 100}}};
};

TEST_F(Detector, TakesOffWhatHitsExplain) {
  EXPECT_NEAR(power_read(0, 1.5), 1.5, 1e-9);
  EXPECT_EQ(power_read(-1.5, 2, false, {{BulletEvent::Kind::hit_enemy, 1, {}, {}, 0.5}}), 0);
  EXPECT_NEAR(power_read(4, 2 - 3, false, {{BulletEvent::Kind::hit_by_enemy, 1, {}, {}, 1}}), 2,
              1e-9);
}

TEST_F(Detector, SeesTheWeakestShotOnTheTickThatItFiresOneItself) {
  EXPECT_NEAR(power_read(0.1, 0.1, true), 0.1, 1e-9);
}

TEST_F(Detector, TakesOffTheCostOfIdling) {
  EXPECT_EQ(power_read(0.1, 0.1), 0);
  EXPECT_EQ(power_read(0.2, 0.1, true), 0);
  EXPECT_NEAR(power_read(0.1, 0.2), 0.1, 1e-9);
  EXPECT_NEAR(power_read(0, 0.2), 0.2, 1e-9);
}

}  // namespace
}  // namespace tanklab::scenario
