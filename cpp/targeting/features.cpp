#include "targeting/features.hpp"

#include "waves/orbit_room.hpp"

namespace tanklab {
namespace {

template <int low, int high>
double scaled(double raw) {
  return std::clamp((raw - low) / (high - low), 0.0, 1.0);
}

/// For counts without a limit: the step from 1 to 2 matters more than that from 51 to 52.
template <int halfway>
double saturated(double raw) {
  return raw / (raw + halfway);
}

double advancing_velocity(const Situation& now, const Rect& /*arena*/) {
  return dot(now.origin - now.enemy.position, now.enemy.course) * now.enemy.speed / now.range();
}

/// 0° comes straight at us, and 180° runs straight away.
double relative_heading(const Situation& now, const Rect& /*arena*/) {
  const double cosine = dot(now.origin - now.enemy.position, now.enemy.course) / now.range();
  return Angle{std::acos(std::clamp(cosine, -1.0, 1.0))}.degrees();
}

/// How far the enemy can drive straight on.
double room_ahead(const Situation& now, const Rect& arena) {
  const Rect floor = arena.inset(half_bot);
  const auto until = [](double at, double step, double low, double high) {
    // A bot that follows a wall is a rounding error from parallel to it.
    return std::abs(step) < 1e-3 ? radar_range : ((step > 0 ? high : low) - at) / step;
  };
  const Sighting& enemy = now.enemy;
  return std::clamp(std::min(until(enemy.position.x, enemy.course.x, floor.low.x, floor.high.x),
                             until(enemy.position.y, enemy.course.y, floor.low.y, floor.high.y)),
                    0.0, radar_range);
}

template <auto member>
double sighted(const Situation& now, const Rect& /*arena*/) {
  return now.enemy.*member;
}

}  // namespace

double lateral_velocity(const Situation& now, const Rect& /*arena*/) {
  const Sighting& enemy = now.enemy;
  return std::abs(cross(enemy.position - now.origin, enemy.course)) * enemy.speed / now.range();
}

constexpr auto all_features = std::to_array<Feature>({
    {"distance", [](const Situation& now, const Rect&) { return now.range(); }, scaled<0, 1200>},
    {"lateralVelocity", lateral_velocity, scaled<0, 8>},
    {"advancingVelocity", advancing_velocity, scaled<-8, 8>},
    {"wallDistance",
     [](const Situation& now, const Rect& arena) { return arena.clearance(now.enemy.position); },
     scaled<0, 400>},
    {"flightTime",
     [](const Situation& now, const Rect&) { return now.range() / bullet_speed(now.power); },
     scaled<0, 100>},
    {"speed", sighted<&Sighting::speed>, scaled<0, 8>},
    {"acceleration", sighted<&Sighting::acceleration>, scaled<-2, 1>},
    {"turnRate",
     [](const Situation& now, const Rect&) {
       return Angle{now.enemy.turn}.degrees() * now.wave().lateral_direction;
     },
     scaled<-10, 10>},
    {"relativeHeading", relative_heading, scaled<0, 180>},
    {"wallAhead",
     [](const Situation& now, const Rect& arena) { return orbit_room(now.wave(), arena, 1); },
     [](double raw) { return raw / 1.5; }},
    {"wallBehind",
     [](const Situation& now, const Rect& arena) { return orbit_room(now.wave(), arena, -1); },
     [](double raw) { return raw / 1.5; }},
    {"roomAhead", room_ahead, saturated<200>},
    {"sinceSpeedChange", sighted<&Sighting::since_speed_change>, saturated<20>},
    {"sinceReversal", sighted<&Sighting::since_reversal>, saturated<30>},
    {"sinceBraking", sighted<&Sighting::since_braking>, saturated<30>},
    {"travel10", sighted<&Sighting::travel_10>, scaled<0, 80>},
    {"travel25", sighted<&Sighting::travel_25>, scaled<0, 200>},
    {"virtuality", [](const Situation& now, const Rect&) -> double { return now.virtuality; },
     scaled<0, 8>},
    {"firePower", [](const Situation& now, const Rect&) { return now.power; }, scaled<0, 3>},
    {"battleTime", sighted<&Sighting::tick>, [](double raw) { return std::log1p(raw / 1000) / 4; }},
});
static_assert(all_features.size() <= max_dimensions);

constexpr std::span<const Feature> feature_catalogue = all_features;

FeatureWeights weights_of(std::initializer_list<std::pair<std::string_view, double>> named) {
  FeatureWeights weights{};
  for (const auto& [name, weight] : named) {
    weights.at(std::ranges::find(feature_catalogue, name, &Feature::name) -
               feature_catalogue.begin()) = weight;
  }
  return weights;
}

}  // namespace tanklab
