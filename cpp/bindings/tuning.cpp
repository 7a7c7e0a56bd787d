#include <bit>

#include "bindings/convert.hpp"
#include "tuning/champion.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_BINDINGS(tuning) {
  emscripten::function(
      "setTuning", +[](unsigned row, double value) {
        auto rows = std::bit_cast<std::array<double, sizeof(Tuning) / sizeof(double)>>(tuning);
        rows.at(row) = value;
        tuning = std::bit_cast<Tuning>(rows);
      });
}

}  // namespace tanklab::bindings
