#include <gtest/gtest.h>

#include <array>

#include "geometry/random.hpp"
#include "neighbors/kd_tree.hpp"
#include "neighbors/plain_scan.hpp"

namespace tanklab {
namespace {

using Floats = std::vector<float>;
using Neighbors = std::vector<Neighbor>;

/// A tree and the scan that it has to agree with, to the last bit.
struct Searches {
  explicit Searches(std::size_t axes) : dimensions(axes), tree(axes), scan(axes) {}

  void insert(const Floats& point) {
    tree.insert(point);
    scan.insert(point);
  }

  [[nodiscard]] Neighbors agreed(const Query& query) const {
    Neighbors expected = scan.search(query).neighbors;
    EXPECT_EQ(tree.search(query).neighbors, expected) << "among " << scan.size();
    return expected;
  }

  std::size_t below(std::size_t end) {
    return static_cast<std::size_t>(dice.unit() * static_cast<double>(end));
  }

  /// Few levels make many ties.
  Floats any_point(std::size_t levels = 1'000'000) {
    Floats point(dimensions);
    for (float& coordinate : point) {
      coordinate = static_cast<float>(below(levels)) / static_cast<float>(levels);
    }
    return point;
  }

  /// With new weights each time, of any size and some of them 0.
  void check_near(const Floats& point, PointId first = 0, PointId end = Query{}.end) {
    Floats weights(dimensions);
    for (float& weight : weights) {
      weight = dice.chance(0.2) ? 0 : static_cast<float>(std::exp2(dice.between(-10, 10)));
    }
    const Metric metric = dice.chance(0.5) ? Metric::squared : Metric::manhattan;
    const std::size_t k = 1 + below(dice.chance(0.8) ? 30 : 1000);
    EXPECT_EQ(agreed({point, weights, metric, k, first, end}).size(),
              std::min<std::size_t>(k, std::min(end, scan.size()) - first));
  }

  std::size_t dimensions;
  KdTree tree;
  PlainScan scan;
  Random dice{1, dimensions};
};

Searches three_points() {
  Searches searches(2);
  searches.insert({3, 0});
  searches.insert({0, 2});
  searches.insert({1, 1});
  return searches;
}

constexpr std::array<float, 2> zeros{0, 0};
constexpr std::array<float, 2> ones{1, 1};

/// The depth of a balanced binary tree of 20,000. Left lopsided, ours would be hundreds deep.
constexpr int shallow = 15;

TEST(Search, WeighsEachAxisUnderEitherMetric) {
  const Floats weights{1, 4};
  EXPECT_EQ(three_points().agreed({zeros, weights, Metric::squared, 2}),
            (Neighbors{{2, 5}, {0, 9}}));
  EXPECT_EQ(three_points().agreed({zeros, weights, Metric::manhattan, 2}),
            (Neighbors{{0, 3}, {2, 5}}));
}

TEST(Search, IgnoresAnAxisWhoseWeightIsZero) {
  EXPECT_EQ(three_points().agreed({zeros, Floats{0, 1}}), (Neighbors{{0, 0}}));
}

TEST(Search, GivesATieToTheNewerPoint) {
  EXPECT_EQ(three_points().agreed({zeros, ones, Metric::manhattan, 1}), (Neighbors{{2, 2}}));
}

TEST(Search, GivesAllThatThereIsWhenKIsLarger) {
  EXPECT_EQ(three_points().agreed({zeros, ones, Metric::squared, 25}),
            (Neighbors{{2, 2}, {1, 4}, {0, 9}}));
  EXPECT_EQ(Searches(2).agreed({zeros, ones, Metric::squared, 25}), Neighbors{});
}

TEST(KdTree, AgreesWithTheScanThroughTiesAndChangingWeights) {
  for (const std::size_t dimensions : {1, 2, 4, 5, 13, 32}) {
    for (const std::size_t levels : {2, 7, 1'000'000}) {
      Searches searches(dimensions);
      for (int point = 0; point < 2000; ++point) {
        searches.insert(searches.any_point(levels));
        if (point % 41 == 0) {
          searches.check_near(searches.any_point(levels));
          searches.tree.expect_scales(searches.any_point());
        }
      }
    }
  }
}

TEST(KdTree, AgreesWithTheScanAsOldPointsAreEvictedAndNewOnesRewound) {
  for (const std::size_t levels : {3, 1'000'000}) {
    Searches searches(3);
    for (int round = 0; round < 200; ++round) {
      for (int point = 0; point < 60; ++point) {
        searches.insert(searches.any_point(levels));
      }
      const auto any_id = [&] {
        return static_cast<PointId>(searches.below(searches.scan.size()));
      };
      if (searches.dice.chance(0.05)) {
        const PointId kept = round < 50 ? 0 : any_id();
        searches.tree.truncate(kept);
        searches.scan.truncate(kept);
      }
      const auto [first, end] = std::minmax({any_id(), any_id()});
      searches.check_near(searches.any_point(levels), first);
      searches.check_near(searches.any_point(levels), first, end);
    }
  }
}

TEST(KdTree, StaysShallowAndQuickAmongTenThousandIdenticalPoints) {
  Searches searches(2);
  for (int point = 0; point < 10'000; ++point) {
    searches.insert({1, 1});
  }
  EXPECT_LE(searches.tree.depth(), shallow);
  for (const auto& point : {zeros, ones}) {
    const Query query{point, ones, Metric::squared, 25};
    EXPECT_EQ(searches.agreed(query).back().id, 9975);
    EXPECT_LT(searches.tree.search(query).examined, 1000);
  }
}

TEST(KdTree, StaysShallowWhenPointsComeSorted) {
  for (const float step : {1.0F, -1.0F}) {
    Searches searches(2);
    for (int point = 0; point < 20'000; ++point) {
      const float along = step * static_cast<float>(point);
      searches.insert({along, along / 2});
      if (point % 997 == 0) {
        searches.check_near({along * searches.any_point()[0], 0});
      }
    }
    EXPECT_LE(searches.tree.depth(), shallow);
  }
}

TEST(KdTree, MeasuresFewOfItsPoints) {
  Searches searches(4);
  for (int point = 0; point < 20'000; ++point) {
    searches.insert(searches.any_point());
  }
  const Floats middle(4, 0.5);
  const Floats weights(4, 1);
  const Query query{middle, weights, Metric::squared, 25};
  EXPECT_EQ(searches.scan.search(query).examined, 20'000);
  EXPECT_LT(searches.tree.search(query).examined, 2000);
}

}  // namespace
}  // namespace tanklab
