#include "neighbors/kd_tree.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "neighbors/lanes.hpp"

namespace tanklab {

/// Takes a subtree apart, and builds a balanced one from its points.
class KdTree::Builder {
 public:
  explicit Builder(KdTree& tree) : tree_(tree) {}

  Child rebuild(const Child& old) && {
    // Axes are read four at a time, and the last point's last read runs over.
    points_.resize(old.count * tree_.dimensions_ + 3);
    entries_.reserve(old.count);
    collect(old);
    return build(entries_);
  }

 private:
  struct Entry {
    float key;  ///< The coordinate along which it is being sorted.
    PointId id;
    std::uint32_t start;  ///< In `points_`.
  };
  using Entries = std::span<Entry>;

  void collect(const Child& child) {
    if (!child.is_leaf) {
      for (const Child& below : tree_.nodes_[child.index].children) {
        collect(below);
      }
      tree_.spare_nodes_.push_back(child.index);
      return;
    }
    for (std::size_t slot = 0; slot < child.count; ++slot) {
      const PointId id = tree_.ids_[child.index * leaf_size + slot];
      const auto start = static_cast<std::uint32_t>(entries_.size() * tree_.dimensions_);
      entries_.push_back({0, id, start});
      const float* const point = tree_.first_coordinate(child.index, slot);
      for (std::size_t axis = 0; axis < tree_.dimensions_; ++axis) {
        points_[start + axis] = point[axis * group_size];
      }
    }
    tree_.spare_leaves_.push_back(child.index);
  }

  /// By variance, not extent, so that one outlier does not choose the axis. A sample will do.
  [[nodiscard]] std::uint32_t widest_axis(Entries entries) const {
    const std::size_t stride = 1 + entries.size() / 65;
    const std::size_t sampled = (entries.size() + stride - 1) / stride;
    const auto count = static_cast<float>(sampled);
    std::uint32_t widest = 0;
    float most = 0;
    for (std::uint32_t first = 0; first < tree_.dimensions_; first += 4) {
      const lanes::Floats origin = lanes::load(&points_[entries[0].start + first]);
      lanes::Floats sums{};
      lanes::Floats squares{};
      for (std::size_t at = 0; at < entries.size(); at += stride) {
        const lanes::Floats values = lanes::load(&points_[entries[at].start + first]) - origin;
        sums += values;
        squares += values * values;
      }
      const lanes::Floats variances = squares - sums * sums / count;
      for (auto axis = first; axis < first + 4 && axis < tree_.dimensions_; ++axis) {
        const float spread = variances[axis - first] * tree_.scales_[axis] * tree_.scales_[axis];
        if (spread > most) {
          most = spread;
          widest = axis;
        }
      }
    }
    return widest;
  }

  /// Puts the lower half first. Equal points are parted too, so that even duplicates divide.
  [[nodiscard]] Cut halve(Entries entries) const {
    const std::uint32_t axis = widest_axis(entries);
    for (Entry& entry : entries) {
      entry.key = points_[entry.start + axis];
    }
    select(entries, entries.size() / 2);
    return {axis, entries[entries.size() / 2].key};
  }

  /// Moves the entries that pass to the front, and counts them. It has no branch to mispredict,
  /// which makes `select` several times as fast as std::nth_element.
  template <typename Test>
  static std::size_t partition(Entries entries, Test passes) {
    std::size_t passed = 0;
    for (Entry& entry : entries) {
      const Entry moved = entry;
      entry = entries[passed];
      entries[passed] = moved;
      passed += static_cast<std::size_t>(passes(moved.key));
    }
    return passed;
  }

  static void select(Entries entries, std::size_t nth) {
    while (entries.size() > 1) {
      const float a = entries[entries.size() / 4].key;
      const float b = entries[entries.size() * 3 / 4].key;
      const float pivot = std::clamp(entries[nth].key, std::min(a, b), std::max(a, b));
      std::size_t done = partition(entries, [=](float key) { return key < pivot; });
      if (nth < done) {
        entries = entries.first(done);
        continue;
      }
      if (done == 0) {
        done = partition(entries, [=](float key) { return !(key > pivot); });
        if (nth < done) {
          return;
        }
      }
      entries = entries.subspan(done);
      nth -= done;
    }
  }

  static std::array<Entries, 2> halves(Entries entries) {
    return {entries.first(entries.size() / 2), entries.subspan(entries.size() / 2)};
  }

  static std::uint32_t take(std::vector<std::uint32_t>& spare, std::size_t fresh) {
    if (spare.empty()) {
      return static_cast<std::uint32_t>(fresh);
    }
    const std::uint32_t index = spare.back();
    spare.pop_back();
    return index;
  }

  Child build_leaf(Entries entries) {
    Child leaf{take(tree_.spare_leaves_, tree_.ids_.size() / leaf_size)};
    tree_.ids_.resize(std::max(tree_.ids_.size(), (leaf.index + 1) * leaf_size));
    if (leaf.index == tree_.blocks_.size() * leaves_a_block) {
      tree_.add_block();
    }
    for (const Entry& entry : entries) {
      tree_.put(leaf, entry.id, &points_[entry.start]);
    }
    return leaf;
  }

  std::uint32_t new_node() {
    const std::uint32_t index = take(tree_.spare_nodes_, tree_.nodes_.size());
    tree_.nodes_.resize(std::max<std::size_t>(tree_.nodes_.size(), index + 1));
    tree_.edges_.resize(tree_.nodes_.size() * tree_.first_edge(1));
    return index;
  }

  void fit_box(const Place& place, Entries entries) {
    float* const edges = &tree_.edges_[tree_.first_edge(place.node) + place.lane];
    for (std::size_t first = 0; first < tree_.dimensions_; first += 4) {
      lanes::Floats low = lanes::load(&points_[entries[0].start + first]);
      lanes::Floats high = low;
      for (const Entry& entry : entries) {
        const lanes::Floats values = lanes::load(&points_[entry.start + first]);
        low = lanes::smaller(low, values);
        high = lanes::larger(high, values);
      }
      for (std::size_t axis = first; axis < std::min(first + 4, tree_.dimensions_); ++axis) {
        edges[axis * 2 * fan] = low[axis - first];
        edges[axis * 2 * fan + fan] = high[axis - first];
      }
    }
  }

  Child build(Entries entries) {
    if (entries.size() < leaf_size) {
      return build_leaf(entries);
    }
    Child whole{new_node(), false, static_cast<std::uint32_t>(entries.size())};
    const auto sides = halves(entries);
    Node node{{halve(entries), halve(sides[0]), halve(sides[1])}, whole.count};
    for (std::size_t lane = 0; lane < fan; ++lane) {
      const Entries quarter = halves(sides[lane / 2])[lane % 2];
      fit_box({whole.index, lane}, quarter);
      node.children[lane] = build(quarter);
      whole.oldest = std::min(whole.oldest, node.children[lane].oldest);
      whole.newest = std::max(whole.newest, node.children[lane].newest);
    }
    tree_.nodes_[whole.index] = node;
    return whole;
  }

  KdTree& tree_;
  std::vector<float> points_;
  std::vector<Entry> entries_;
};

KdTree::KdTree(std::size_t dimensions)
    : dimensions_(dimensions), scales_(dimensions, 1), ids_(leaf_size) {
  add_block();
}

void KdTree::expect_scales(std::span<const float> scales) {
  scales_.assign(scales.begin(), scales.end());
}

void KdTree::put(Child& leaf, PointId id, const float* point) {
  float* const stored =
      &blocks_[leaf.index / leaves_a_block][place_in_block(leaf.index, leaf.count)];
  for (std::size_t axis = 0; axis < dimensions_; ++axis) {
    stored[axis * group_size] = point[axis];
  }
  ids_[leaf.index * leaf_size + leaf.count++] = id;
  leaf.oldest = std::min(leaf.oldest, id);
  leaf.newest = std::max(leaf.newest, id);
}

bool KdTree::widen(const Place& place, const float* point) {
  float* edge = &edges_[first_edge(place.node) + place.lane];
  bool grew = false;
  for (std::size_t axis = 0; axis < dimensions_; ++axis, edge += 2 * fan) {
    if (point[axis] < edge[0] || point[axis] > edge[fan]) {
      edge[point[axis] < edge[0] ? 0 : fan] = point[axis];
      grew = true;
    }
  }
  return grew;
}

void KdTree::insert(std::span<const float> point) {
  const PointId id = size_++;
  path_.clear();
  std::optional<std::size_t> to_rebuild;  // The length of the path to it.
  Child* child = &root_;
  while (!child->is_leaf) {
    const std::uint32_t count = ++child->count;
    child->oldest = std::min(child->oldest, id);
    child->newest = id;
    Node& node = nodes_[child->index];
    const auto side = [&](const Cut& cut) -> std::size_t { return point[cut.axis] >= cut.at; };
    const std::size_t half = side(node.cuts[0]);
    path_.push_back({child->index, 2 * half + side(node.cuts[1 + half])});
    child = &node.children[path_.back().lane];
    // Sorted points make a node lopsided. Waiting until it has grown spreads the cost of mending
    // it.
    if (count >= std::size_t{3} * node.built_with + 4 * leaf_size && child->count > count / 8 * 5 &&
        !to_rebuild) {
      to_rebuild = path_.size() - 1;
    }
  }
  put(*child, id, point.data());

  // A box that already holds the point lies inside boxes that do too.
  std::size_t depth = path_.size();
  while (depth > 0 && widen(path_[depth - 1], point.data())) {
    --depth;
  }

  if (to_rebuild || child->count == leaf_size) {
    const std::size_t level = to_rebuild.value_or(path_.size());
    // Looked up afresh, because rebuilding moves the nodes.
    const auto subtree = [&]() -> Child& {
      return level == 0 ? root_ : nodes_[path_[level - 1].node].children[path_[level - 1].lane];
    };
    const Child rebuilt = Builder(*this).rebuild(subtree());
    subtree() = rebuilt;
  }
}

void KdTree::truncate(PointId end) {
  truncate(root_, end);
  size_ = std::min(size_, end);
}

/// Boxes keep their size. One that is too large costs time, but never a neighbour.
void KdTree::truncate(Child& child, PointId end) {
  if (child.newest < end) {
    return;
  }
  const Child old = std::exchange(child, Child{child.index, child.is_leaf});
  if (!child.is_leaf) {
    for (Child& below : nodes_[child.index].children) {
      truncate(below, end);
      child.count += below.count;
      child.oldest = std::min(child.oldest, below.oldest);
      child.newest = std::max(child.newest, below.newest);
    }
    return;
  }
  std::array<float, max_dimensions> point{};
  for (std::size_t slot = 0; slot < old.count; ++slot) {
    if (const PointId id = ids_[old.index * leaf_size + slot]; id < end) {
      for (std::size_t axis = 0; axis < dimensions_; ++axis) {
        point[axis] = first_coordinate(old.index, slot)[axis * group_size];
      }
      put(child, id, point.data());
    }
  }
}

int KdTree::depth_of(const Child& child) const {
  if (child.is_leaf) {
    return 0;
  }
  int deepest = 0;
  for (const Child& below : nodes_[child.index].children) {
    deepest = std::max(deepest, depth_of(below));
  }
  return deepest + 1;
}

}  // namespace tanklab
