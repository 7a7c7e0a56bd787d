#include "bindings/convert.hpp"
#include "tuning/champion.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_BINDINGS(tuning) {
  emscripten::function(
      "setTuning", +[](unsigned row, double value) { tuning.*tuning_rows.at(row) = value; });
}

}  // namespace tanklab::bindings
