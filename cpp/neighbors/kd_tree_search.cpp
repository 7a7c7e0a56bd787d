#include "neighbors/kd_tree.hpp"
#include "neighbors/lanes.hpp"
#include "neighbors/nearest.hpp"

namespace tanklab {

/// Each lane sums its axes in the scan's order, for boxes as for points. Rounding never reverses
/// an inequality, so a box's distance is at most that of any point in it, to the last bit.
template <Metric metric>
class KdTree::Search {
 public:
  Search(const KdTree& tree, const Query& query) : tree_(tree), query_(query), nearest_(query.k) {
    for (std::size_t axis = 0; axis < tree.dimensions_; ++axis) {
      axes_[axis] = {lanes::splat(query.point[axis]), lanes::splat(query.weights[axis])};
    }
  }

  Found run() && {
    visit(tree_.root_);
    return {std::move(nearest_).sorted(), examined_};
  }

 private:
  using Floats = lanes::Floats;

  struct Axis {
    Floats at;
    Floats weight;
  };

  static Floats term(const Axis& axis, Floats gap) {
    return axis.weight * (metric == Metric::squared ? gap * gap : lanes::magnitude(gap));
  }

  [[nodiscard]] std::span<const Axis> axes() const { return {axes_.data(), tree_.dimensions_}; }

  void visit(const Child& child) {
    if (child.newest < query_.first || child.oldest >= query_.end) {
      return;
    }
    if (child.is_leaf) {
      visit_leaf(child);
    } else {
      visit_node(child.index);
    }
  }

  void visit_node(std::uint32_t index) {
    Floats distances{};
    const float* edge = &tree_.edges_[tree_.first_edge(index)];
    for (const Axis& axis : axes()) {
      const Floats below = lanes::load(edge) - axis.at;
      const Floats above = axis.at - lanes::load(edge + fan);
      distances += term(axis, lanes::larger(lanes::larger(below, above), Floats{}));
      edge += 2 * fan;
    }

    // The best rank that each box could hold. With age in it, duplicates are pruned too.
    const auto& children = tree_.nodes_[index].children;
    std::array<Rank, fan> ranks{};
    for (std::size_t lane = 0; lane < fan; ++lane) {
      ranks[lane] = rank_of(distances[lane], children[lane].newest);
    }
    while (true) {
      const auto low = static_cast<std::size_t>(ranks[1] < ranks[0]);
      const auto high = 2 + static_cast<std::size_t>(ranks[3] < ranks[2]);
      const std::size_t lane = ranks[high] < ranks[low] ? high : low;
      if (ranks[lane] >= nearest_.bar()) {
        return;
      }
      ranks[lane] = std::numeric_limits<Rank>::max();
      visit(children[lane]);
    }
  }

  [[nodiscard]] bool counts(PointId id) const { return id >= query_.first && id < query_.end; }

  [[nodiscard]] std::size_t counting_in(const Child& leaf) const {
    if (query_.first == 0 && query_.end >= tree_.size_) {
      return leaf.count;
    }
    const auto ids = std::span(tree_.ids_).subspan(leaf.index * leaf_size, leaf.count);
    return std::ranges::count_if(ids, [this](PointId id) { return counts(id); });
  }

  void visit_leaf(const Child& leaf) {
    examined_ += counting_in(leaf);
    const Floats reach = lanes::splat(neighbor_of(nearest_.bar()).distance);
    std::array<Floats, leaf_size / 4> distances;
    std::uint64_t within_reach = 0;
    const float* coordinate = tree_.first_coordinate(leaf.index, 0);
    for (std::size_t slot = 0; slot < leaf.count; slot += group_size) {
      std::array<Floats, group_size / 4> sums{};
      for (const Axis& axis : axes()) {
        for (Floats& sum : sums) {
          sum += term(axis, lanes::load(coordinate) - axis.at);
          coordinate += 4;
        }
      }
      for (std::size_t four = 0; four < sums.size(); ++four) {
        distances[slot / 4 + four] = sums[four];
        within_reach |= std::uint64_t{lanes::at_most(sums[four], reach)} << (slot + 4 * four);
      }
    }

    within_reach &= ~std::uint64_t{0} >> (64 - leaf.count);
    for (; within_reach != 0; within_reach &= within_reach - 1) {
      const auto slot = static_cast<std::size_t>(std::countr_zero(within_reach));
      const PointId id = tree_.ids_[leaf.index * leaf_size + slot];
      if (counts(id)) {
        nearest_.offer(rank_of(distances[slot / 4][slot % 4], id));
      }
    }
    nearest_.lower_bar();
  }

  const KdTree& tree_;
  const Query& query_;
  std::array<Axis, max_dimensions> axes_;
  Nearest nearest_;
  std::size_t examined_ = 0;
};

Found KdTree::search(const Query& query) const {
  return query.metric == Metric::squared ? Search<Metric::squared>(*this, query).run()
                                         : Search<Metric::manhattan>(*this, query).run();
}

}  // namespace tanklab
