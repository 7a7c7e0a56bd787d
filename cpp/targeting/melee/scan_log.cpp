#include "targeting/melee/scan_log.hpp"

#include "targeting/log/record_log.hpp"

namespace tanklab {

void ScanLog::add(const LoggedScan& scan, int bots) {
  auto& [scans, limit, tree, tree_first] = *storage_;
  limit = 100'000 / std::max(bots, 10);
  if (end_ < scans.end() && scans[end_] != scan) {
    scans.truncate(end_);
    tree.truncate(end_ - std::min(end_, tree_first));
  }
  if (end_ == scans.end()) {
    scans.append(scan);
    while (scans.end() - scans.first() > limit &&
           scans[scans.first() + limit].tick < scan.tick - RecordLog::rewind_limit(bots)) {
      scans.free_before(scans.first() + 1);
    }
  }
  ++end_;
}

std::vector<Neighbor> ScanLog::nearest(std::size_t k, std::uint32_t end) const {
  auto& [scans, limit, tree, tree_first] = *storage_;
  const std::uint32_t first = end_ - std::min(end_, limit);
  if (first < tree_first || first - tree_first > limit ||
      tree_first + tree.size() < scans.first()) {
    tree = KdTree(dimensions);
    tree_first = first;
  }
  for (std::uint32_t id = tree_first + tree.size(); id < end; ++id) {
    tree.insert(scans[id].features);
  }
  LoggedScan::Features weights;
  weights.fill(1);
  std::vector<Neighbor> found = tree.search({scans[end_ - 1].features, weights, Metric::manhattan,
                                             k, first - tree_first, end - tree_first})
                                    .neighbors;
  for (Neighbor& neighbor : found) {
    neighbor.id += tree_first;
  }
  return found;
}

}  // namespace tanklab
