#include "bindings/robots.hpp"

#include <emscripten/em_macros.h>

#include "battle/robot_facts.hpp"

// A robot's `Math`. A browser's own differs from the next one's in the last bit. These are plain
// exports, so that a robot's module calls them with no JavaScript in between.
extern "C" {
EMSCRIPTEN_KEEPALIVE double robot_sin(double x) { return std::sin(x); }
EMSCRIPTEN_KEEPALIVE double robot_cos(double x) { return std::cos(x); }
EMSCRIPTEN_KEEPALIVE double robot_tan(double x) { return std::tan(x); }
EMSCRIPTEN_KEEPALIVE double robot_asin(double x) { return std::asin(x); }
EMSCRIPTEN_KEEPALIVE double robot_acos(double x) { return std::acos(x); }
EMSCRIPTEN_KEEPALIVE double robot_atan(double x) { return std::atan(x); }
EMSCRIPTEN_KEEPALIVE double robot_atan2(double y, double x) { return std::atan2(y, x); }
EMSCRIPTEN_KEEPALIVE double robot_exp(double x) { return std::exp(x); }
EMSCRIPTEN_KEEPALIVE double robot_log(double x) { return std::log(x); }

/// Java has no answer for 1 to the power of NaN or infinity, where C gives 1.
EMSCRIPTEN_KEEPALIVE double robot_pow(double x, double y) {
  return std::abs(x) == 1 && !std::isfinite(y) ? std::nan("") : std::pow(x, y);
}
}

namespace tanklab::bindings {

Facts facts_for_robot(const Battle& battle, int bot) {
  static std::vector<double> facts;
  write_robot_facts(battle, bot, facts);
  return Facts(facts.empty()
                   ? emscripten::val::undefined()
                   : emscripten::val(emscripten::typed_memory_view(facts.size(), facts.data())));
}

EMSCRIPTEN_BINDINGS(robots) {
  bind_struct<RobotSettings>("RobotSettings");
  emscripten::value_array<RobotCommand>("RobotCommand")
      .element(&RobotCommand::distance_left)
      .element(&RobotCommand::body_turn_left)
      .element(&RobotCommand::gun_turn_left)
      .element(&RobotCommand::radar_turn_left)
      .element(&RobotCommand::max_speed)
      .element(&RobotCommand::max_turn)
      .element(&RobotCommand::fire_power)
      .element(&RobotCommand::assisted_heading)
      .element(&RobotCommand::flags);
}

}  // namespace tanklab::bindings
