#include <bit>

#include "battle/replay/danger_recording.hpp"
#include "bindings/convert.hpp"
#include "targeting/champion/anti_surfer.hpp"
#include "tuning/champion.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_BINDINGS(tuning) {
  emscripten::function(
      "setTuning", +[](unsigned row, double value) {
        auto rows = std::bit_cast<std::array<double, sizeof(Tuning) / sizeof(double)>>(tuning);
        rows.at(row) = value;
        tuning = std::bit_cast<Tuning>(rows);
        retune_anti_surfer_gun();
      });
  emscripten::class_<DangerRecording>("DangerRecording")
      .constructor()
      .function("add", &DangerRecording::add)
      .function("logLikelihood", &DangerRecording::log_likelihood);
}

}  // namespace tanklab::bindings
