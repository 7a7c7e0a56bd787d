// Times Tanklab's k-d tree against nanoflann's dynamic index, on feature vectors from gun logs.
// Standard input holds the logs' rows: round, tick, x, y, the enemy's x, y, heading and speed, and
// the fire power.
#include <emscripten/em_js.h>

#include <cstdio>
#include <iostream>
#include <map>
#include <nanoflann.hpp>

#include "../cpp/scenario.hpp"
#include "targeting/replay/log_replay.hpp"

// Processor time, so that whatever else the machine is doing does not count.
EM_JS(double, processor_seconds, (), {
  const used = process.cpuUsage();
  return (used.user + used.system) / 1e6;
});

namespace tanklab {
namespace {

using Points = std::vector<float>;
const Rect arena{{0, 0}, {800, 600}};

std::vector<Situation> read_situations() {
  std::vector<Situation> situations;
  const GunSettings settings = scenario::gun_of("head-on");
  LogReplay replay({Rules::classic, arena}, settings);
  Observation seen;
  seen.self.energy = start_energy;
  LogRow row;
  double heading = 0;
  while (std::cin >> row.round >> row.tick >> row.position.x >> row.position.y >>
         row.enemy.position.x >> row.enemy.position.y >> heading >> row.enemy.speed >>
         row.fire_power) {
    row.enemy.heading = from_game_degrees(Rules::classic, heading);
    replay.play(row);
    if (const auto now = replay.gunner().situation(seen, {1, row.position}, settings)) {
      situations.push_back(*now);
    }
  }
  return situations;
}

/// The first four features are the textbook's.
Points measure(std::span<const Situation> situations, std::size_t dimensions) {
  Points points;
  for (const Situation& situation : situations) {
    for (const Feature& feature : feature_catalogue.first(dimensions)) {
      points.push_back(static_cast<float>(feature.normalize(feature.measure(situation, arena))));
    }
  }
  return points;
}

struct Timing {
  double seconds = std::numeric_limits<double>::infinity();
  double checksum = 0;  ///< The sum of the distances to each k-th neighbour.
};

struct Work {
  const Points& points;
  std::size_t dimensions;
  std::size_t k;
  std::size_t query_every = 1;  ///< Above 1, the time for all the queries is estimated.
};

/// Each point is first a query among those that came before it, and is then inserted.
template <typename Insert, typename Search>
Timing time_work(const Work& work, Insert insert, Search search) {
  const auto sample_clock = [&] { return work.query_every > 1 ? processor_seconds() : 0; };
  const double start = processor_seconds();
  double sampled = 0;
  double checksum = 0;
  for (std::size_t id = 0; id < work.points.size() / work.dimensions; ++id) {
    const auto point = std::span(work.points).subspan(id * work.dimensions, work.dimensions);
    if (id >= work.k && id % work.query_every == 0) {
      sampled -= sample_clock();
      checksum += search(point);
      sampled += sample_clock();
    }
    insert(id, point);
  }
  const double skipped = sampled * static_cast<double>(work.query_every - 1);
  return {processor_seconds() - start + skipped, checksum};
}

Timing time_ours(const Work& work) {
  KdTree tree(work.dimensions);
  const std::vector<float> weights(work.dimensions, 1);
  return time_work(
      work, [&](std::size_t /*id*/, auto point) { tree.insert(point); },
      [&](auto point) {
        return tree.search({point, weights, Metric::squared, work.k}).neighbors.back().distance;
      });
}

template <int dimensions>
struct Cloud {
  const Points& points;
  std::size_t count = 0;

  [[nodiscard]] std::size_t kdtree_get_point_count() const { return count; }
  [[nodiscard]] float kdtree_get_pt(std::size_t id, std::size_t axis) const {
    return points[id * dimensions + axis];
  }
  template <typename Box>
  bool kdtree_get_bbox(Box& /*box*/) const {
    return false;
  }
};

/// nanoflann is spared the weights, and is told the dimensions at compile time.
template <int dimensions>
Timing time_nanoflann(const Work& work, std::size_t leaf_size) {
  using Source = Cloud<dimensions>;
  using Distance = std::conditional_t<(dimensions > 4), nanoflann::L2_Adaptor<float, Source>,
                                      nanoflann::L2_Simple_Adaptor<float, Source>>;
  Source cloud{work.points};
  nanoflann::KDTreeSingleIndexDynamicAdaptor<Distance, Source, dimensions> index(
      dimensions, cloud, {leaf_size}, work.points.size() / dimensions);
  std::vector<std::uint32_t> ids(work.k);
  std::vector<float> distances(work.k);
  return time_work(
      work,
      [&](std::size_t id, auto /*point*/) {
        cloud.count = id + 1;
        index.addPoints(id, id);
      },
      [&](auto point) {
        nanoflann::KNNResultSet<float, std::uint32_t> found(work.k);
        found.init(ids.data(), distances.data());
        index.findNeighbors(found, point.data());
        return distances.back();
      });
}

Timing time_theirs(const Work& work, std::size_t leaf_size) {
  return work.dimensions == 4 ? time_nanoflann<4>(work, leaf_size)
                              : time_nanoflann<10>(work, leaf_size);
}

/// A large set tries each leaf size on a sample of its queries, or the run would take too long.
std::size_t best_leaf_size(Work work) {
  work.query_every = work.points.size() / work.dimensions > 25'000 ? 23 : 1;
  std::map<double, std::size_t> by_time;
  for (const std::size_t leaf_size : {8, 16, 32, 64, 128, 256}) {
    by_time[time_theirs(work, leaf_size).seconds] = leaf_size;
  }
  return by_time.begin()->second;
}

/// Prints one row.
void compare(const Work& work) {
  const std::size_t count = work.points.size() / work.dimensions;
  const std::size_t leaf_size = best_leaf_size(work);
  Timing ours;
  Timing theirs;
  for (int run = 0; run < (count > 25'000 ? 1 : 3); ++run) {
    ours = std::ranges::min(ours, time_ours(work), {}, &Timing::seconds);
    theirs = std::ranges::min(theirs, time_theirs(work, leaf_size), {}, &Timing::seconds);
  }
  const double each = 1e6 / static_cast<double>(count);
  std::printf("  %7zu %10zu %4zu %8.2f %10.2f %9zu %8.1f\n", count, work.dimensions, work.k,
              ours.seconds * each, theirs.seconds * each, leaf_size, theirs.seconds / ours.seconds);
  if (std::abs(ours.checksum - theirs.checksum) > 1e-4 * theirs.checksum) {
    throw std::runtime_error("The two searches disagree.");
  }
}

void compare_all(std::span<const Situation> situations) {
  std::puts("  Microseconds for an insert and a query. Target: 3 times as fast as nanoflann.");
  std::puts("   points dimensions    k     ours  nanoflann  its leaf    times");
  for (const std::size_t size : {25'000, 250'000}) {
    if (situations.size() < size) {
      throw std::runtime_error("The logs have too few rows.");
    }
    for (const std::size_t dimensions : {4, 10}) {
      const Points points = measure(situations.first(size), dimensions);
      for (const std::size_t k : {25, 100}) {
        compare({points, dimensions, k});
      }
    }
  }
}

}  // namespace
}  // namespace tanklab

int main() {
  try {
    tanklab::compare_all(tanklab::read_situations());
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
