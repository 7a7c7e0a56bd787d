#include "targeting/log/segment_bins.hpp"

#include <functional>

#include "targeting/features.hpp"
#include "waves/orbit_room.hpp"

namespace tanklab {
namespace {

constexpr std::size_t distances = 5;
constexpr std::size_t velocities = 5;
constexpr std::size_t accelerations = 3;
constexpr std::size_t wall_ranges = 2;

constexpr std::size_t segments_a_velocity = accelerations * wall_ranges;
constexpr std::size_t segments_a_distance = velocities * segments_a_velocity;

}  // namespace

void Bins::add(const WaveRecord& record, int times) {
  const double factor = std::clamp(record.plain_guess_factor(), -1.0, 1.0);
  visits[std::lround((factor + 1) / 2 * (count - 1))] += times;
  total += times;
}

void Bins::add(const Bins& other) {
  std::ranges::transform(visits, other.visits, visits.begin(), std::plus{});
  total += other.total;
}

Bins SegmentBins::segment(const Situation& now, Segments segments) const {
  if (segments == Segments::none) {
    return all_;
  }
  const std::size_t own = segment_of(now);
  if (segments == Segments::all) {
    return segments_[own];
  }
  const bool by_distance =
      segments == Segments::distance || segments == Segments::distance_velocity;
  const bool by_velocity =
      segments == Segments::velocity || segments == Segments::distance_velocity;
  const auto distance_in = [](std::size_t segment) { return segment / segments_a_distance; };
  const auto velocity_in = [](std::size_t segment) {
    return segment % segments_a_distance / segments_a_velocity;
  };
  Bins sum;
  for (std::size_t other = 0; other < segments_.size(); ++other) {
    if ((!by_distance || distance_in(other) == distance_in(own)) &&
        (!by_velocity || velocity_in(other) == velocity_in(own))) {
      sum.add(segments_[other]);
    }
  }
  return sum;
}

std::size_t SegmentBins::segment_of(const Situation& situation) const {
  const auto slice = [](double value, double width, std::size_t slices) {
    return static_cast<std::size_t>(
        std::clamp(value / width, 0.0, static_cast<double>(slices - 1)));
  };
  const std::size_t range = slice(situation.range(), 160, distances);
  const std::size_t lateral = slice(lateral_velocity(situation, arena_) + 1, 2, velocities);
  const std::size_t acceleration = slice(situation.enemy.acceleration + 0.75, 0.5, accelerations);
  const std::size_t wall = slice(orbit_room(situation.wave(), arena_, 1), 1, wall_ranges);
  return ((range * velocities + lateral) * accelerations + acceleration) * wall_ranges + wall;
}

void SegmentBins::add(const WaveRecord& record, int times) {
  segments_[segment_of(record.situation)].add(record, times);
  all_.add(record, times);
}

void SegmentBins::cover(const Records& records, Window window) {
  const bool overlaps = window.first < covered_.end && covered_.first < window.end;
  if (!overlaps || covered_.first < records.first()) {
    segments_.assign(distances * segments_a_distance, {});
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
