#pragma once

#include <array>
#include <vector>

#include "geometry/rect.hpp"
#include "targeting/aiming/settings.hpp"
#include "targeting/log/record.hpp"

namespace tanklab {

/// How many waves broke at each GuessFactor.
struct Bins {
  static constexpr int count = 31;

  std::array<int, count> visits{};
  int total = 0;

  [[nodiscard]] static constexpr double guess_factor(int bin) {
    return 2.0 * bin / (count - 1) - 1;
  }

  void add(const WaveRecord& record, int times);
  void add(const Bins& other);
};

/// Bins for each of 5 distances, 5 lateral velocities, 3 accelerations, and near a wall or not.
/// Counts are whole, so moving the window back undoes them exactly.
class SegmentBins {
 public:
  explicit SegmentBins(const Rect& arena) : arena_(arena) {}

  void cover(const Records& records, Window window);

  /// Call it while the records from `end` on are still there.
  void truncate(const Records& records, std::uint32_t end);

  /// The visits in every situation that those segments do not tell from this one.
  [[nodiscard]] Bins segment(const Situation& now, Segments segments) const;

 private:
  [[nodiscard]] std::size_t segment_of(const Situation& situation) const;
  void add(const WaveRecord& record, int times);

  Rect arena_;
  Window covered_;
  std::vector<Bins> segments_;
  Bins all_;
};

}  // namespace tanklab
