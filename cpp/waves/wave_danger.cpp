#include "waves/wave_danger.hpp"

#include "tuning/champion.hpp"

namespace tanklab {

WaveDanger::WaveDanger(const Wave& wave, const Bins& chances, std::span<const Shadow> shadows)
    : cells_a_radian_(cells / (2 * reach * max_escape_angle(wave.speed).radians)) {
  std::array<double, cells> shadowed{};
  for (const Shadow& shadow : shadows) {
    const double from = cell_of(shadow.span.low);
    const double to = cell_of(shadow.span.high);
    for (int cell = static_cast<int>(from); cell < to; ++cell) {
      const double covered = std::min<double>(to, cell + 1) - std::max<double>(from, cell);
      shadowed[cell] += shadow.strength * covered;
    }
  }
  below_[0] = 0;
  for (int cell = 0; cell < cells; ++cell) {
    const double light = std::max(1 - shadowed[cell], tuning.shadow_least_light);
    below_[cell + 1] = below_[cell] + light * chances[cell / cells_a_bin] / cells_a_bin;
  }
}

}  // namespace tanklab
