#include "bindings/convert.hpp"
#include "targeting/explain/gun_view.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_BINDINGS(targeting) {
  bind_struct<WaveView>("WaveView")
      .field<&WaveView::fire_tick>("fireTick")
      .field<&WaveView::origin>("origin")
      .field<&WaveView::radius>("radius")
      .field<&WaveView::bearing>("bearing")
      .field<&WaveView::onward>("onward")
      .field<&WaveView::back>("back")
      .field<&WaveView::real>("real");

  bind_output<AimLine>("AimLine")
      .field<&AimLine::origin>("origin")
      .field<&AimLine::heading>("heading")
      .field<&AimLine::distance>("distance");

  bind_output<GunView>("GunView").field<&GunView::aim>("aim").field<&GunView::waves>("waves");
}

}  // namespace tanklab::bindings
