#pragma once

#include <array>
#include <variant>

#include "movement/styles/anti_gravity.hpp"
#include "movement/styles/circle.hpp"
#include "movement/styles/minimum_risk.hpp"
#include "movement/styles/orbit.hpp"
#include "movement/styles/oscillate.hpp"
#include "movement/styles/perimeter.hpp"
#include "movement/styles/random_destinations.hpp"
#include "movement/styles/script.hpp"
#include "movement/styles/still.hpp"
#include "movement/styles/stop_and_go.hpp"
#include "movement/styles/surf.hpp"
#include "movement/styles/waypoints.hpp"

namespace tanklab {

/// A movement style is a small value, which is copied for each decision. It has:
///
/// - `name`, as a scene's `movement.type` spells it;
/// - `Intent decide(const MovementContext&, Random&)`, which may change that copy.
///
/// It may also have:
///
/// - `observe(const MovementContext&, const Observation&)`, to learn from each tick;
/// - `interrupt(Interruption)`, to hear that something else has taken the controls;
/// - `static FieldView field(const MovementContext&)`, to show danger all over the floor;
/// - `start_afresh()`, to keep what it has learned into the next round. Otherwise it is made anew;
/// - `follow_placing(const MovementContext&)`, for a bot moved by hand. Otherwise it starts afresh.
using AnyStyle = std::variant<Still, Waypoints, RandomDestinations, Orbit, StopAndGo, Oscillate,
                              Circle, Perimeter, Surf, AntiGravity, MinimumRisk, Script>;

inline constexpr auto style_names = []<typename... Styles>(std::variant<Styles...>*) {
  return std::array{Styles::name...};
}(static_cast<AnyStyle*>(nullptr));

/// A new style of that name. An unknown name throws.
[[nodiscard]] AnyStyle style_named(std::string_view name);

}  // namespace tanklab
