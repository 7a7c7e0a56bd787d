#pragma once

#include "battle/explain/diagnosis/diagnosis.hpp"
#include "bindings/convert.hpp"

namespace tanklab::bindings {

/// What trails, the timeline and the diagnosis ask of any battle that has a history.
template <typename Kept>
void bind_history(const emscripten::class_<Kept>& kept) {
  using emscripten::optional_override;
  using Kinds = std::vector<Event::Kind>;
  kept.function("path", optional_override([](const Kept& self, int bot, int from, int to) {
                  return to_float32_array(self.history().path(bot, from, to));
                }))
      .function("energies", optional_override([](const Kept& self, int bot, int from, int to) {
                  return to_float32_array(self.history().energies(bot, from, to));
                }))
      .function("events", optional_override([](const Kept& self, int from, int to) {
                  return to_js(self.history().events(from, to));
                }))
      .function("marks", optional_override([](const Kept& self, int from, int to, int slices) {
                  return to_js(self.history().marks(from, to, slices));
                }))
      .function("diagnose", optional_override([](const Kept& self, const Subject& subject) {
                  return diagnose(self.history(), subject);
                }))
      .function("findEvent", optional_override([](const Kept& self, int tick, int direction,
                                                  const Js<Kinds>& kinds) {
                  return self.history().find(tick, direction, from_js<Kinds>(kinds));
                }));
}

}  // namespace tanklab::bindings
