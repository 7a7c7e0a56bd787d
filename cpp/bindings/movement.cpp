#include "bindings/convert.hpp"
#include "movement/explanation.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_BINDINGS(movement_settings) {

  bind_enum<Style>({{Style::still, "still"}, {Style::go_to, "goto"}, {Style::random, "random"}, {Style::orbit, "orbit"}, {Style::stop_and_go, "stop-and-go"}, {Style::oscillate, "oscillate"}, {Style::circle, "circle"}, {Style::perimeter, "perimeter"}, {Style::surf, "surf"}, {Style::script, "script"}});
  bind_enum<Arrival>({{Arrival::stop, "stop"}, {Arrival::flow, "flow"}});
  bind_struct<MovementSettings>("MovementSettings")
      .field("type", &MovementSettings::type)
      .field("waypoints", &MovementSettings::waypoints)
      .field("arrival", &MovementSettings::arrival)
      .field("reverse", &MovementSettings::reverse)
      .field("maxSpeed", &MovementSettings::max_speed)
      .field("distance", &MovementSettings::distance)
      .field("reversalChance", &MovementSettings::reversal_chance)
      .field("flattener", &MovementSettings::flattener)
      .field("stride", &MovementSettings::stride)
      .field("turnRate", &MovementSettings::turn_rate);

  bind_enum<Avoidance>({{Avoidance::none, "none"}, {Avoidance::clamp, "clamp"}, {Avoidance::reroll, "reroll"}, {Avoidance::project, "project"}});
  bind_enum<SmoothingMethod>({{SmoothingMethod::none, "none"}, {SmoothingMethod::stepwise, "stepwise"}, {SmoothingMethod::exact, "exact"}});
  bind_enum<SmoothingDirection>({{SmoothingDirection::counterclockwise, "counterclockwise"}, {SmoothingDirection::clockwise, "clockwise"}, {SmoothingDirection::nearest, "nearest"}, {SmoothingDirection::orbit, "orbit"}, {SmoothingDirection::away_from_enemy, "away-from-enemy"}});
  bind_struct<WallSettings>("WallSettings")
      .field("margin", &WallSettings::margin)
      .field("avoidance", &WallSettings::avoidance)
      .field("smoothing", &WallSettings::smoothing)
      .field("lookahead", &WallSettings::lookahead)
      .field("step", &WallSettings::step)
      .field("direction", &WallSettings::direction)
      .field("guard", &WallSettings::guard);

  bind_enum<ManualControl::Mode>({{ManualControl::Mode::off, "off"}, {ManualControl::Mode::towards, "towards"}, {ManualControl::Mode::keys, "keys"}});
  bind_struct<ManualControl>("ManualControl")
      .field("mode", &ManualControl::mode)
      .field("point", &ManualControl::point)
      .field("throttle", &ManualControl::throttle)
      .field("turn", &ManualControl::turn);
}

EMSCRIPTEN_BINDINGS(steering) {

  bind_struct<Drive>("Drive").field("speed", &Drive::speed).field("turn", &Drive::turn);
  bind_struct<Probe>("Probe")
      .field("heading", &Probe::heading)
      .field("tip", &Probe::tip)
      .field("legal", &Probe::legal);
  bind_enum<Wall>({{Wall::east, "east"}, {Wall::north, "north"}, {Wall::west, "west"}, {Wall::south, "south"}});
  bind_enum<Purpose>({{Purpose::destination, "destination"}, {Purpose::arrived, "arrived"}, {Purpose::orbit, "orbit"}, {Purpose::waiting, "waiting"}, {Purpose::surf, "surf"}, {Purpose::pattern, "pattern"}, {Purpose::search, "search"}, {Purpose::hand, "hand"}, {Purpose::collision, "collision"}, {Purpose::script, "script"}});
  bind_enum<SmoothingResult>({{SmoothingResult::off, "off"}, {SmoothingResult::skipped, "skipped"}, {SmoothingResult::clear, "clear"}, {SmoothingResult::turned, "turned"}, {SmoothingResult::no_legal_heading, "no-legal-heading"}});

  bind_struct<Steering>("Steering")
      .field("purpose", &Steering::purpose)
      .field("destination", &Steering::destination)
      .field("waypoint", &Steering::waypoint)
      .field("desired", &Steering::desired)
      .field("adjusted", &Steering::adjusted)
      .field("smoothing", &Steering::smoothing)
      .field("probes", &Steering::probes)
      .field("walls", &Steering::walls)
      .field("wanted", &Steering::wanted)
      .field("ordered", &Steering::ordered)
      .field("guarded", &Steering::guarded)
      .field("turningRadius", &Steering::turning_radius)
      .field("turningCentre", &Steering::turning_centre)
      .field("brakingDistance", &Steering::braking_distance)
      .field("predictedPath", &Steering::predicted_path)
      .field("predictedWallHit", &Steering::predicted_wall_hit);
}

}  // namespace tanklab::bindings
