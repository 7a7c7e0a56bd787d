#include "bindings/convert.hpp"
#include "movement/explanation.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_BINDINGS(movement_settings) {
  using emscripten::value_object;

  bind_names<Style>({"still", "goto", "random", "orbit", "stop-and-go", "oscillate", "circle",
                     "perimeter", "surf", "script"});
  bind_names<Arrival>({"stop", "flow"});
  value_object<MovementSettings>("MovementSettings")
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

  bind_names<Avoidance>({"none", "clamp", "reroll", "project"});
  bind_names<SmoothingMethod>({"none", "stepwise", "exact"});
  bind_names<SmoothingDirection>(
      {"counterclockwise", "clockwise", "nearest", "orbit", "away-from-enemy"});
  value_object<WallSettings>("WallSettings")
      .field("margin", &WallSettings::margin)
      .field("avoidance", &WallSettings::avoidance)
      .field("smoothing", &WallSettings::smoothing)
      .field("lookahead", &WallSettings::lookahead)
      .field("step", &WallSettings::step)
      .field("direction", &WallSettings::direction)
      .field("guard", &WallSettings::guard);

  bind_names<ManualControl::Mode>({"off", "towards", "keys"});
  value_object<ManualControl>("ManualControl")
      .field("mode", &ManualControl::mode)
      .field("point", &ManualControl::point)
      .field("throttle", &ManualControl::throttle)
      .field("turn", &ManualControl::turn);
}

EMSCRIPTEN_BINDINGS(steering) {
  using emscripten::value_object;

  value_object<Drive>("Drive").field("speed", &Drive::speed).field("turn", &Drive::turn);
  value_object<Probe>("Probe")
      .field("heading", &Probe::heading)
      .field("tip", &Probe::tip)
      .field("legal", &Probe::legal);
  bind_array<Probe>("Probe[]");
  bind_names<Wall>({"east", "north", "west", "south"});
  bind_array<Wall>("('east' | 'north' | 'west' | 'south')[]");
  bind_names<Purpose>({"destination", "arrived", "orbit", "waiting", "surf", "pattern", "search",
                       "hand", "collision", "script"});
  bind_names<SmoothingResult>({"off", "skipped", "clear", "turned", "no-legal-heading"});
  emscripten::register_optional<Vec2>();

  value_object<Steering>("Steering")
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
  emscripten::register_optional<Steering>();
}

}  // namespace tanklab::bindings
