#pragma once

#include <array>
#include <span>

#include "waves/shadow.hpp"

namespace tanklab {

/// Where an enemy's bullet is likely to be on its wave, less what our own bullets will stop.
class WaveDanger {
 public:
  /// The bins run from GuessFactor -`reach` to `reach`, since a body sticks out beyond ±1.
  static constexpr int bins = 96;
  static constexpr double reach = 1.2;
  using Bins = std::array<float, bins>;

  /// Shadows are narrow, so they are kept more finely.
  static constexpr int cells_a_bin = 4;
  static constexpr int cells = bins * cells_a_bin;

  [[nodiscard]] static constexpr double guess_factor(int bin) {
    return (bin + 0.5) * (2 * reach / bins) - reach;
  }

  /// `chances` sum to 1.
  WaveDanger(const Wave& wave, const Bins& chances, std::span<const Shadow> shadows);

  /// The chance that the bullet arrives between those offsets.
  [[nodiscard]] double within(const HitSpan& span) const {
    return below(span.high) - below(span.low);
  }

  [[nodiscard]] double in_bin(int bin) const {
    const int first = bin * cells_a_bin;
    return below_[first + cells_a_bin] - below_[first];
  }

 private:
  [[nodiscard]] double cell_of(Angle offset) const {
    return std::clamp<double>(offset.radians * cells_a_radian_ + cells / 2.0, 0, cells);
  }

  [[nodiscard]] double below(Angle offset) const {
    const double place = cell_of(offset);
    const int cell = std::min(static_cast<int>(place), cells - 1);
    return below_[cell] + (below_[cell + 1] - below_[cell]) * (place - cell);
  }

  // NOLINTNEXTLINE(modernize-use-default-member-init): it depends on the wave.
  double cells_a_radian_;
  std::array<double, cells + 1> below_;  ///< The sum of the cells before each.
};

}  // namespace tanklab
