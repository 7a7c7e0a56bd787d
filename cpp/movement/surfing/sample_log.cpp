#include "movement/surfing/sample_log.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "neighbors/lanes.hpp"

namespace tanklab {
namespace {

/// Room for a block that starts before the oldest sample, or ends after the newest.
constexpr int newest_place = SampleLog::capacity + 128;

/// The fourth root of each age, oldest first, so that it lines up with a block.
const std::array<float, newest_place + 128>& age_roots() {
  static const auto roots = [] {
    std::array<float, newest_place + 128> table{};
    for (int place = 0; place < newest_place; ++place) {
      table[place] = static_cast<float>(std::sqrt(std::sqrt(newest_place - place)));
    }
    return table;
  }();
  return roots;
}

void keep_if_near(std::vector<NearSample>& nearest, const NearSample& sample) {
  auto place = nearest.end() - 1;
  if (sample.distance < place->distance) {
    for (; place != nearest.begin() && sample.distance < (place - 1)->distance; --place) {
      *place = *(place - 1);
    }
    *place = sample;
  }
}

}  // namespace

void SampleLog::add(const SurferFeatures& features, double guess_factor) {
  if (size_ == capacity + block_size) {
    blocks_.erase(blocks_.begin());
    size_ -= block_size;
  }
  const int slot = size_++ % block_size;
  if (slot == 0) {
    blocks_.emplace_back();
  }
  Block& block = blocks_.back().change();
  for (std::size_t part = 0; part < features.size(); ++part) {
    block.parts[part][slot] = features[part];
  }
  block.guess_factors[slot] = static_cast<float>(guess_factor);
}

/// Column by column, so that memory is read in order.
SampleLog::Column SampleLog::Block::distances(const SurferFeatures& features,
                                              const SampleQuery& query, const float* roots) const {
  Column sums;
  for (int slot = 0; slot < block_size; ++slot) {
    sums[slot] = roots[slot] * query.age_weight;
  }
  for (std::size_t part = 0; part < features.size(); ++part) {
    for (int slot = 0; slot < block_size; ++slot) {
      sums[slot] += std::abs(parts[part][slot] - features[part]) * query.weights[part];
    }
  }
  return sums;
}

std::vector<NearSample> SampleLog::nearest(const SurferFeatures& features,
                                           const SampleQuery& query) const {
  const int oldest = size_ - std::min(size_, query.newest);
  std::vector<NearSample> nearest(std::min(query.k, size_ - oldest),
                                  {std::numeric_limits<float>::infinity()});
  const float* const roots = &age_roots()[newest_place - size_];
  for (int index = static_cast<int>(blocks_.size()) - 1; index >= oldest / block_size; --index) {
    const Block& block = *blocks_[index];
    const int first = index * block_size;
    const Column distances = block.distances(features, query, roots + first);
    const int begin = std::max(oldest - first, 0);
    const int end = std::min(size_ - first, block_size);
    for (int four = (end - 1) / 4 * 4; four + 4 > begin; four -= 4) {
      if (lanes::at_most(lanes::load(&distances[four]), lanes::splat(nearest.back().distance)) ==
          0) {
        continue;
      }
      for (int slot = std::min(four + 4, end) - 1; slot >= std::max(four, begin); --slot) {
        keep_if_near(nearest, {distances[slot], block.guess_factors[slot]});
      }
    }
  }
  return nearest;
}

}  // namespace tanklab
