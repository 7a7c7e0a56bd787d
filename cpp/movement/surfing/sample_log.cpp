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

void SampleLog::add(const Posture& posture, double guess_factor) {
  if (size_ == capacity + block_size) {
    blocks_.erase(blocks_.begin());
    size_ -= block_size;
  }
  const int slot = size_++ % block_size;
  if (slot == 0) {
    blocks_.emplace_back();
  }
  Block& block = blocks_.back().change();
  for (std::size_t part = 0; part < posture.size(); ++part) {
    block.parts[part][slot] = posture[part];
  }
  block.guess_factors[slot] = static_cast<float>(guess_factor);
}

std::vector<NearSample> SampleLog::nearest(const Posture& posture, const SampleQuery& query) const {
  constexpr int group = 16;
  const int oldest = size_ - std::min(size_, query.newest);
  std::vector<NearSample> nearest(std::min(query.k, size_ - oldest),
                                  {std::numeric_limits<float>::infinity()});
  const float* const roots = &age_roots()[newest_place - size_];
  for (int first = (size_ + group - 1) / group * group - group; first + group > oldest;
       first -= group) {
    const Block& block = *blocks_[first / block_size];
    const int slot = first % block_size;
    std::array<lanes::Floats, group / 4> sums;
    for (int four = 0; four < group; four += 4) {
      sums[four / 4] = lanes::load(roots + first + four) * query.age_weight;
    }
    for (std::size_t part = 0; part < posture.size(); ++part) {
      for (int four = 0; four < group; four += 4) {
        const lanes::Floats gap = lanes::load(&block.parts[part][slot + four]) - posture[part];
        sums[four / 4] += lanes::magnitude(gap) * query.weights[part];
      }
    }
    const lanes::Floats least =
        lanes::smaller(lanes::smaller(sums[0], sums[1]), lanes::smaller(sums[2], sums[3]));
    if (lanes::at_most(least, lanes::splat(nearest.back().distance)) == 0) {
      continue;
    }
    for (int at = std::min(group, size_ - first) - 1; at >= std::max(0, oldest - first); --at) {
      keep_if_near(nearest, {sums[at / 4][at % 4], block.guess_factors[slot + at]});
    }
  }
  return nearest;
}

}  // namespace tanklab
