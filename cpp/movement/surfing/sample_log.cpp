#include "movement/surfing/sample_log.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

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

/// A sum only grows, so most groups are given up before all their parts have been read.
std::optional<SampleLog::Group> SampleLog::Block::distances(int first,
                                                            const SurferFeatures& features,
                                                            const SampleQuery& query,
                                                            const float* roots, float bar) const {
  constexpr std::size_t parts_a_check = 4;
  std::array<lanes::Floats, group_size / 4> sums;
  for (int slot = 0; slot < group_size; slot += 4) {
    sums[slot / 4] = lanes::load(&roots[slot]) * query.age_weight;
  }
  for (std::size_t part = 0; part < features.size(); ++part) {
    for (int slot = 0; slot < group_size; slot += 4) {
      const lanes::Floats gap = lanes::load(&parts[part][first + slot]) - features[part];
      sums[slot / 4] += lanes::magnitude(gap) * query.weights[part];
    }
    if (part % parts_a_check == parts_a_check - 1) {
      const lanes::Floats least = std::reduce(sums.begin(), sums.end(), sums[0], lanes::smaller);
      if (lanes::at_most(least, lanes::splat(bar)) == 0) {
        return std::nullopt;
      }
    }
  }
  return std::bit_cast<Group>(sums);
}

std::vector<NearSample> SampleLog::nearest(const SurferFeatures& features,
                                           const SampleQuery& query) const {
  const int oldest = size_ - std::min(size_, query.newest);
  std::vector<NearSample> nearest(std::min(query.k, size_ - oldest),
                                  {std::numeric_limits<float>::infinity()});
  const float* const roots = &age_roots()[newest_place - size_];
  for (int end = size_; end > oldest;) {
    const int first = (end - 1) / group_size * group_size;
    const Block& block = *blocks_[first / block_size];
    if (const auto distances = block.distances(first % block_size, features, query, roots + first,
                                               nearest.back().distance)) {
      for (int sample = end - 1; sample >= std::max(first, oldest); --sample) {
        keep_if_near(nearest,
                     {(*distances)[sample - first], block.guess_factors[sample % block_size]});
      }
    }
    end = first;
  }
  return nearest;
}

}  // namespace tanklab
