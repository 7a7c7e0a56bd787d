#include "neighbors/plain_scan.hpp"

#include <queue>

#include "neighbors/distance.hpp"
#include "neighbors/rank.hpp"

namespace tanklab {

Found PlainScan::search(const Query& query) const {
  Found found;
  std::priority_queue<Rank> best;
  for (PointId id = std::min(query.end, size()); id-- > query.first; ++found.examined) {
    const auto point = std::span(points_).subspan(id * dimensions_, dimensions_);
    const float distance = weighted_distance(query.point, point, query.weights, query.metric);
    const Rank rank = rank_of(distance, id);
    if (best.size() < query.k) {
      best.push(rank);
    } else if (query.k > 0 && rank < best.top()) {
      best.pop();
      best.push(rank);
    }
  }
  for (found.neighbors.resize(best.size()); !best.empty(); best.pop()) {
    found.neighbors[best.size() - 1] = neighbor_of(best.top());
  }
  return found;
}

}  // namespace tanklab
