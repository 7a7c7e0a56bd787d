#include "battle/replay/timeline.hpp"

#include <gtest/gtest.h>

#include "scenario.hpp"

namespace tanklab::scenario {
namespace {

Scene chase(Vec2 destination = {100, 100}) {
  return scene_of(Rules::classic, {going({400, 100}, {destination, {700, 500}}, Arrival::flow),
                                   moving("orbit", "clustering")});
}

std::string hash_of(const Timeline& timeline) { return timeline.battle().summary().hash; }

TEST(Timeline, SeekingGivesTheStateThatWasThereAndReplaysTheInputs) {
  Timeline timeline(chase());
  std::vector<std::string> hashes;
  for (int tick = 0; tick <= 1200; ++tick) {
    timeline.seek(tick);
    if (tick == 250 || tick == 333) {
      timeline.edit(chase({700, tick / 2.0}), {0});
    } else if (tick == 600) {
      timeline.steer(0, {.mode = ManualControl::Mode::keys, .throttle = 1, .turn = 0.2});
    }
    hashes.push_back(hash_of(timeline));
  }
  for (const int tick : {0, 1200, 249, 250, 251, 900, 333, 340, 601, 1199}) {
    timeline.seek(tick);
    EXPECT_EQ(hash_of(timeline), hashes[tick]) << "tick " << tick;
  }
}

TEST(Timeline, AnEditWhileRewoundBranchesAsIfTheOldFutureNeverWas) {
  Timeline rewound(chase());
  rewound.seek(800);
  rewound.edit(chase({50, 550}), {});
  rewound.seek(1500);
  Timeline direct(chase());
  for (Timeline* timeline : {&rewound, &direct}) {
    timeline->seek(620);
    timeline->edit(chase({400, 300}), {});
    EXPECT_EQ(timeline->latest(), 620);
    timeline->seek(1600);
  }
  EXPECT_EQ(hash_of(rewound), hash_of(direct));
  EXPECT_EQ(rewound.history().path(0, 0, 1600), direct.history().path(0, 0, 1600));
  EXPECT_EQ(rewound.history().marks(0, 1600, 1601), direct.history().marks(0, 1600, 1601));
}

TEST(Timeline, StepsBackThroughABranchAsItWasPlayedAndNotAsTheOldFutureWas) {
  for (const int branch : {703, 704, 705}) {
    Timeline timeline(chase());
    timeline.seek(800);
    timeline.seek(740);
    timeline.seek(branch);
    timeline.edit(chase({50, 550}), {0});
    std::vector<std::string> hashes;
    for (int tick = branch; tick <= 800; ++tick) {
      timeline.seek(tick);
      hashes.push_back(hash_of(timeline));
    }
    for (int tick = 800; tick >= branch; --tick) {
      timeline.seek(tick);
      ASSERT_EQ(hash_of(timeline), hashes[tick - branch]) << "tick " << tick;
    }
  }
}

TEST(Timeline, ForgetsWhatIsBeyondItsReach) {
  Timeline timeline(chase(), 500);
  timeline.seek(2100);
  const std::string at_the_end = hash_of(timeline);
  timeline.seek(0);
  EXPECT_EQ(timeline.tick(), 1500);
  EXPECT_EQ(timeline.history().path(0, 0, 1501).size(), 6);
  EXPECT_GE(timeline.history().events(0, 2100).front().tick, 1500);
  timeline.seek(2100);
  EXPECT_EQ(hash_of(timeline), at_the_end);
}

TEST(Timeline, MarksEveryShotAndFindsTheEventsOnEitherSide) {
  Timeline timeline(chase());
  timeline.seek(300);
  const History& history = timeline.history();
  const std::vector<Event> events = history.events(0, 300);
  EXPECT_EQ(std::ranges::count(events, Event::Kind::shot, &Event::kind),
            timeline.battle().tally(1).shots);

  constexpr std::array shots{Event::Kind::shot};
  const auto shot_from = [&](int tick, int way) {
    return history.find(tick, way, shots).value_or(Event{-1}).tick;
  };
  const int first = shot_from(0, 1);
  EXPECT_EQ(shot_from(shot_from(first, 1), -1), first);
  EXPECT_EQ(shot_from(first, -1), -1);
  EXPECT_EQ(history.marks(0, 300, 301)[first] & 1, 1);
}

}  // namespace
}  // namespace tanklab::scenario
