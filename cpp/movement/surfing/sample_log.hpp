#pragma once

#include <array>
#include <optional>
#include <vector>

#include "movement/copy_on_write.hpp"

namespace tanklab {

/// The surfer as an enemy's gun sees it, each part scaled to about 0..1. See `features_of`.
using SurferFeatures = std::array<float, 12>;

/// What makes an old sample like the present, and how many of them vote.
struct SampleQuery {
  SurferFeatures weights{};
  float age_weight = 0;  ///< On the fourth root of how many samples have come since.
  int newest = 0;        ///< Only so many are searched.
  int k = 0;
};

struct NearSample {
  float distance = 0;
  float guess_factor = 0;
};

/// The newest situations, each with a GuessFactor. They are few enough that a scan beats a tree.
/// Copies share their blocks, so a checkpoint costs little.
class SampleLog {
 public:
  static constexpr int capacity = 8192;

  void add(const SurferFeatures& features, double guess_factor);

  /// By weighted Manhattan distance: nearest first, and of two as near, the newer.
  [[nodiscard]] std::vector<NearSample> nearest(const SurferFeatures& features,
                                                const SampleQuery& query) const;

 private:
  static constexpr int block_size = 64;
  using Column = std::array<float, block_size>;
  /// As many sums as stay in registers.
  static constexpr int group_size = 32;
  using Group = std::array<float, group_size>;

  struct Block {
    std::array<Column, std::tuple_size_v<SurferFeatures>> parts{};
    Column guess_factors{};

    /// Of the group from slot `first`, unless all are beyond `bar`. `roots` are those of its ages.
    [[nodiscard]] std::optional<Group> distances(int first, const SurferFeatures& features,
                                                 const SampleQuery& query, const float* roots,
                                                 float bar) const;
  };

  std::vector<CopyOnWrite<Block>> blocks_;
  int size_ = 0;
};

}  // namespace tanklab
