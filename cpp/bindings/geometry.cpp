#include "bindings/convert.hpp"
#include "geometry/rect.hpp"
#include "physics/motion.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_BINDINGS(geometry) {

  emscripten::register_type<Float32Array>("Float32Array");
  emscripten::register_type<Typed<std::vector<int>>>("number[]");
  emscripten::register_type<Typed<std::vector<double>>>("number[]");
  bind_enum<Rules>({{Rules::classic, "classic"}, {Rules::tank_royale, "tank-royale"}});

  bind_struct<Vec2>("Vec2").field("x", &Vec2::x).field("y", &Vec2::y);
  bind_struct<Rect>("Rect").field("low", &Rect::low).field("high", &Rect::high);
  bind_struct<Motion>("Motion")
      .field("position", &Motion::position)
      .field("heading", &Motion::heading)
      .field("speed", &Motion::speed);
}

}  // namespace tanklab::bindings
