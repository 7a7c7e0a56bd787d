#include "targeting/log/segment_bins.hpp"

#include "targeting/features.hpp"
#include "waves/orbit_room.hpp"

namespace tanklab {

void Bins::add(const Record& record, int times) {
  const double factor = std::clamp(record.plain_guess_factor(), -1.0, 1.0);
  visits[std::lround((factor + 1) / 2 * (count - 1))] += times;
  total += times;
}

std::size_t SegmentBins::segment_of(const Situation& situation) const {
  const auto slice = [](double value, double width, int slices) {
    return static_cast<std::size_t>(std::clamp(value / width, 0.0, slices - 1.0));
  };
  const std::size_t range = slice(situation.range(), 160, 5);
  const std::size_t lateral = slice(lateral_velocity(situation, arena_) + 1, 2, 5);
  const std::size_t acceleration = slice(situation.enemy.acceleration + 0.75, 0.5, 3);
  const std::size_t wall = slice(orbit_room(situation.wave(), arena_, 1), 1, 2);
  return ((range * 5 + lateral) * 3 + acceleration) * 2 + wall;
}

void SegmentBins::add(const Record& record, int times) {
  segments_[segment_of(record.situation)].add(record, times);
  all_.add(record, times);
}

void SegmentBins::cover(const Records& records, Window window) {
  const bool overlaps = window.first < covered_.end && covered_.first < window.end;
  if (!overlaps || covered_.first < records.first()) {
    segments_.assign(std::size_t{5} * 5 * 3 * 2, {});
    all_ = {};
    covered_ = {window.first, window.first};
  }
  while (covered_.end < window.end) {
    add(records[covered_.end++], 1);
  }
  while (covered_.first > window.first) {
    add(records[--covered_.first], 1);
  }
  while (covered_.end > window.end) {
    add(records[--covered_.end], -1);
  }
  while (covered_.first < window.first) {
    add(records[covered_.first++], -1);
  }
}

void SegmentBins::truncate(const Records& records, std::uint32_t end) {
  if (covered_.end > end) {
    cover(records, {std::clamp(covered_.first, records.first(), end), end});
  }
}

}  // namespace tanklab
