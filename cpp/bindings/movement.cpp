#include "bindings/convert.hpp"
#include "movement/explain/explanation.hpp"

namespace tanklab::bindings {
namespace {

Typed<AnyStyle> get_type(const MovementSettings& movement) {
  return Typed<AnyStyle>(emscripten::val(movement.type));
}

void set_type(MovementSettings& movement, const Typed<AnyStyle>& type) {
  movement.type = style_names[names_of<AnyStyle>().value_of(type)];
}

}  // namespace

EMSCRIPTEN_BINDINGS(movement_settings) {
  for (std::size_t style = 0; style < style_names.size(); ++style) {
    names_of<AnyStyle>().add(static_cast<int>(style), style_names[style]);
  }
  names_of<AnyStyle>().declare_type<AnyStyle>();
  bind_enum<Arrival>({{Arrival::stop, "stop"}, {Arrival::flow, "flow"}});
  bind_enum<SurfingPreset>(
      {{SurfingPreset::textbook, "textbook"}, {SurfingPreset::champion, "champion"}});
  bind_struct<MovementSettings>("MovementSettings")
      .field("type", &get_type, &set_type)
      .field<&MovementSettings::waypoints>("waypoints")
      .field<&MovementSettings::arrival>("arrival")
      .field<&MovementSettings::reverse>("reverse")
      .field<&MovementSettings::max_speed>("maxSpeed")
      .field<&MovementSettings::distance>("distance")
      .field<&MovementSettings::reversal_chance>("reversalChance")
      .field<&MovementSettings::flattener>("flattener")
      .field<&MovementSettings::preset>("preset")
      .field<&MovementSettings::exact_contact>("exactContact")
      .field<&MovementSettings::danger_by_neighbors>("dangerByNeighbors")
      .field<&MovementSettings::shadows>("shadows")
      .field<&MovementSettings::path_search>("pathSearch")
      .field<&MovementSettings::gun_heat_waves>("gunHeatWaves")
      .field<&MovementSettings::evade_rammers>("evadeRammers")
      .field<&MovementSettings::retreat>("retreat")
      .field<&MovementSettings::wall_probe>("wallProbe")
      .field<&MovementSettings::closing_cost>("closingCost")
      .field<&MovementSettings::stride>("stride")
      .field<&MovementSettings::turn_rate>("turnRate")
      .field<&MovementSettings::wall_push>("wallPush");

  bind_enum<Avoidance>({{Avoidance::none, "none"},
                        {Avoidance::clamp, "clamp"},
                        {Avoidance::reroll, "reroll"},
                        {Avoidance::project, "project"}});
  bind_enum<SmoothingMethod>({{SmoothingMethod::none, "none"},
                              {SmoothingMethod::stepwise, "stepwise"},
                              {SmoothingMethod::exact, "exact"}});
  bind_enum<SmoothingDirection>({{SmoothingDirection::counterclockwise, "counterclockwise"},
                                 {SmoothingDirection::clockwise, "clockwise"},
                                 {SmoothingDirection::nearest, "nearest"},
                                 {SmoothingDirection::orbit, "orbit"},
                                 {SmoothingDirection::away_from_enemy, "away-from-enemy"}});
  bind_struct<WallSettings>("WallSettings")
      .field<&WallSettings::margin>("margin")
      .field<&WallSettings::avoidance>("avoidance")
      .field<&WallSettings::smoothing>("smoothing")
      .field<&WallSettings::lookahead>("lookahead")
      .field<&WallSettings::step>("step")
      .field<&WallSettings::direction>("direction")
      .field<&WallSettings::guard>("guard");

  bind_enum<ManualControl::Mode>({{ManualControl::Mode::off, "off"},
                                  {ManualControl::Mode::towards, "towards"},
                                  {ManualControl::Mode::keys, "keys"}});
  bind_struct<ManualControl>("ManualControl")
      .field<&ManualControl::mode>("mode")
      .field<&ManualControl::point>("point")
      .field<&ManualControl::throttle>("throttle")
      .field<&ManualControl::turn>("turn");
}

EMSCRIPTEN_BINDINGS(field) {
  bind_output<Push>("Push")
      .field<&Push::bot>("bot")
      .field<&Push::source>("source")
      .field<&Push::force>("force");
  bind_output<Candidate>("Candidate")
      .field<&Candidate::position>("position")
      .field<&Candidate::risk>("risk");
  bind_output<FieldView>("FieldView")
      .field<&FieldView::pushes>("pushes")
      .field<&FieldView::candidates>("candidates")
      .field<&FieldView::danger>("danger")
      .field<&FieldView::columns>("columns");
}

EMSCRIPTEN_BINDINGS(steering) {
  bind_struct<Drive>("Drive").field<&Drive::speed>("speed").field<&Drive::turn>("turn");
  bind_output<Probe>("Probe")
      .field<&Probe::heading>("heading")
      .field<&Probe::tip>("tip")
      .field<&Probe::legal>("legal");
  bind_enum<Wall>(
      {{Wall::east, "east"}, {Wall::north, "north"}, {Wall::west, "west"}, {Wall::south, "south"}});
  bind_enum<Purpose>({{Purpose::destination, "destination"},
                      {Purpose::arrived, "arrived"},
                      {Purpose::orbit, "orbit"},
                      {Purpose::waiting, "waiting"},
                      {Purpose::surf, "surf"},
                      {Purpose::shield, "shield"},
                      {Purpose::pattern, "pattern"},
                      {Purpose::search, "search"},
                      {Purpose::hand, "hand"},
                      {Purpose::collision, "collision"},
                      {Purpose::freeing, "freeing"},
                      {Purpose::pushed, "pushed"},
                      {Purpose::least_risk, "least-risk"},
                      {Purpose::melee, "melee"},
                      {Purpose::script, "script"}});
  bind_enum<SmoothingResult>({{SmoothingResult::off, "off"},
                              {SmoothingResult::skipped, "skipped"},
                              {SmoothingResult::clear, "clear"},
                              {SmoothingResult::turned, "turned"},
                              {SmoothingResult::no_legal_heading, "no-legal-heading"}});

  bind_output<Steering>("Steering")
      .field<&Steering::purpose>("purpose")
      .field<&Steering::destination>("destination")
      .field<&Steering::waypoint>("waypoint")
      .field<&Steering::desired>("desired")
      .field<&Steering::adjusted>("adjusted")
      .field<&Steering::smoothing>("smoothing")
      .field<&Steering::probes>("probes")
      .field<&Steering::walls>("walls")
      .field<&Steering::wanted>("wanted")
      .field<&Steering::ordered>("ordered")
      .field<&Steering::guarded>("guarded")
      .field<&Steering::turning_radius>("turningRadius")
      .field<&Steering::turning_centre>("turningCentre")
      .field<&Steering::braking_distance>("brakingDistance")
      .field<&Steering::predicted_path>("predictedPath")
      .field<&Steering::predicted_wall_hit>("predictedWallHit");
}

}  // namespace tanklab::bindings
