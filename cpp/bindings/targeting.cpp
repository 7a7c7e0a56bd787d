#include "bindings/convert.hpp"
#include "targeting/gunner.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_BINDINGS(targeting) {

  bind_struct<WaveView>("WaveView")
      .field("fireTick", &WaveView::fire_tick)
      .field("origin", &WaveView::origin)
      .field("radius", &WaveView::radius)
      .field("bearing", &WaveView::bearing)
      .field("onward", &WaveView::onward)
      .field("back", &WaveView::back)
      .field("real", &WaveView::real);

  bind_struct<AimLine>("AimLine")
      .field("origin", &AimLine::origin)
      .field("heading", &AimLine::heading)
      .field("distance", &AimLine::distance);

  bind_struct<GunView>("GunView").field("aim", &GunView::aim).field("waves", &GunView::waves);
}

}  // namespace tanklab::bindings
