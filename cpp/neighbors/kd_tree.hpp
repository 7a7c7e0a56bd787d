#pragma once

#include <array>

#include "neighbors/query.hpp"

namespace tanklab {

/// A k-d tree that grows by insertion, and returns exactly what PlainScan does.
/// Each node makes two levels of cuts, so one SIMD pass measures the boxes of its four children.
class KdTree {
 public:
  explicit KdTree(std::size_t dimensions);

  [[nodiscard]] PointId size() const { return size_; }

  /// How far a unit along each axis usually counts. It guides later cuts, and so only speed.
  void expect_scales(std::span<const float> scales);

  void insert(std::span<const float> point);

  /// Forgets the points from `end` on.
  void truncate(PointId end);

  [[nodiscard]] Found search(const Query& query) const;

  /// The most nodes above any leaf.
  [[nodiscard]] int depth() const { return depth_of(root_); }

 private:
  static constexpr std::size_t fan = 4;
  static constexpr std::size_t group_size = 16;  ///< The points that a leaf measures in one pass.
  static constexpr std::size_t leaf_size = 4 * group_size;
  static constexpr std::size_t leaves_a_block = 16;

  struct Child {
    std::uint32_t index = 0;  ///< Of a leaf or a node.
    bool is_leaf = true;
    std::uint32_t count = 0;
    PointId oldest = std::numeric_limits<PointId>::max();
    PointId newest = 0;
  };

  struct Cut {
    std::uint32_t axis = 0;
    float at = 0;
  };

  struct Node {
    std::array<Cut, 3> cuts;  ///< Of the whole, of its low half and of its high half.
    std::uint32_t built_with = 0;
    std::array<Child, fan> children;
  };

  struct Place {
    std::uint32_t node = 0;
    std::size_t lane = 0;
  };

  class Builder;
  template <Metric metric>
  class Search;

  /// A leaf holds groups of points. A group holds all its first coordinates, then all its second.
  [[nodiscard]] std::size_t place_in_block(std::uint32_t leaf, std::size_t slot) const {
    return (leaf % leaves_a_block * leaf_size + slot - slot % group_size) * dimensions_ +
           slot % group_size;
  }
  [[nodiscard]] const float* first_coordinate(std::uint32_t leaf, std::size_t slot) const {
    return &blocks_[leaf / leaves_a_block][place_in_block(leaf, slot)];
  }

  /// For each axis, a node holds its children's four low edges, then their four high edges.
  [[nodiscard]] std::size_t first_edge(std::uint32_t node) const {
    return node * dimensions_ * 2 * fan;
  }

  void add_block() { blocks_.emplace_back(leaves_a_block * leaf_size * dimensions_); }
  void put(Child& leaf, PointId id, const float* point);
  /// Returns whether the box had to grow.
  bool widen(const Place& place, const float* point);
  void truncate(Child& child, PointId end);
  [[nodiscard]] int depth_of(const Child& child) const;

  std::size_t dimensions_;
  std::vector<float> scales_;
  PointId size_ = 0;
  Child root_;
  std::vector<Node> nodes_;
  std::vector<float> edges_;
  /// The leaves' coordinates. One vector would be copied as it doubled, and WebAssembly never gives
  /// back the memory that this takes.
  std::vector<std::vector<float>> blocks_;
  std::vector<PointId> ids_;
  std::vector<std::uint32_t> spare_nodes_;
  std::vector<std::uint32_t> spare_leaves_;
  std::vector<Place> path_;  ///< Of an insertion. Kept only to save allocating it.
};

}  // namespace tanklab
