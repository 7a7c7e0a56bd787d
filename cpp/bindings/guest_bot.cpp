#include "battle/guest_bot.hpp"

#include "bindings/scripts.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_BINDINGS(guest_bot) {
  bind_struct<Observation>("Observation")
      .field<&Observation::round_tick>("roundTick")
      .field<&Observation::self>("self")
      .field<&Observation::scans>("scans")
      .field<&Observation::bullet_events>("bulletEvents")
      .field<&Observation::collisions>("collisions")
      .field<&Observation::deaths>("deaths");

  const emscripten::class_<GuestBot> guests("GuestBot");
  bind_script_calls(guests);
  guests.constructor<Scene>()
      .function("meet", &GuestBot::meet)
      .function("observe", &GuestBot::observe)
      .function("tick", &GuestBot::tick)
      .function("act", emscripten::optional_override(
                           [](GuestBot& guest) { return TankRoyale::word(guest.act()); }));
}

}  // namespace tanklab::bindings
