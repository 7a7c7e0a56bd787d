#include "bindings/convert.hpp"
#include "geometry/rect.hpp"
#include "physics/motion.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_BINDINGS(geometry) {
  emscripten::register_type<Float32Array>("Float32Array");
  emscripten::register_type<Typed<std::vector<int>>>("number[]");
  emscripten::register_type<Typed<std::vector<double>>>("number[]");
  bind_enum<Rules>({{Rules::classic, "classic"}, {Rules::tank_royale, "tank-royale"}});

  bind_struct<Vec2>("Vec2").field<&Vec2::x>("x").field<&Vec2::y>("y");
  bind_struct<Rect>("Rect").field<&Rect::low>("low").field<&Rect::high>("high");
  bind_struct<Motion>("Motion")
      .field<&Motion::position>("position")
      .field<&Motion::heading>("heading")
      .field<&Motion::speed>("speed");
}

}  // namespace tanklab::bindings
