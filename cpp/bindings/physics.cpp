#include "bindings/convert.hpp"
#include "physics/world.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_BINDINGS(state) {
  bind_struct<SteeringState>("SteeringState")
      .field<&SteeringState::desired>("desired")
      .field<&SteeringState::adjusted>("adjusted")
      .field<&SteeringState::legal>("legal");

  bind_output<BotState>("BotState")
      .field<&BotState::x>("x")
      .field<&BotState::y>("y")
      .field<&BotState::heading>("heading")
      .field<&BotState::speed>("speed")
      .field<&BotState::gun_heading>("gunHeading")
      .field<&BotState::radar_heading>("radarHeading")
      .field<&BotState::gun_heat>("gunHeat")
      .field<&BotState::energy>("energy")
      .field<&BotState::alive>("alive")
      .field<&BotState::scanned>("scanned")
      .field<&BotState::steering>("steering");

  bind_struct<BulletState>("BulletState")
      .field<&BulletState::owner>("owner")
      .field<&BulletState::x>("x")
      .field<&BulletState::y>("y")
      .field<&BulletState::heading>("heading")
      .field<&BulletState::power>("power");

  bind_output<State>("State")
      .field<&State::tick>("tick")
      .field<&State::round>("round")
      .field<&State::bots>("bots")
      .field<&State::bullets>("bullets");
}

EMSCRIPTEN_BINDINGS(commands) {
  emscripten::register_optional<double>();
  bind_struct<ClassicCommand>("ClassicCommand")
      .field<&ClassicCommand::ahead>("ahead")
      .field<&ClassicCommand::turn_right>("turnRight")
      .field<&ClassicCommand::turn_gun_right>("turnGunRight")
      .field<&ClassicCommand::turn_radar_right>("turnRadarRight")
      .field<&ClassicCommand::max_speed>("maxSpeed")
      .field<&ClassicCommand::max_turn_rate>("maxTurnRate")
      .field<&ClassicCommand::fire>("fire");
  bind_struct<RoyaleCommand>("RoyaleCommand")
      .field<&RoyaleCommand::target_speed>("targetSpeed")
      .field<&RoyaleCommand::turn_rate>("turnRate")
      .field<&RoyaleCommand::gun_turn_rate>("gunTurnRate")
      .field<&RoyaleCommand::radar_turn_rate>("radarTurnRate")
      .field<&RoyaleCommand::fire>("fire")
      .field<&RoyaleCommand::rescan>("rescan");
}

EMSCRIPTEN_BINDINGS(world) {
  using emscripten::optional_override;
  using emscripten::select_overload;

  bind_struct<Start>("Start").field<&Start::x>("x").field<&Start::y>("y").field<&Start::heading>(
      "heading");
  bind_struct<Adjustments>("Adjustments")
      .field<&Adjustments::gun_for_body>("adjustGunForBodyTurn")
      .field<&Adjustments::radar_for_gun>("adjustRadarForGunTurn")
      .field<&Adjustments::radar_for_body>("adjustRadarForBodyTurn")
      .field<&Adjustments::fire_assist>("fireAssist");
  bind_struct<Entrant>("Entrant")
      .field<&Entrant::start>("start")
      .field<&Entrant::adjustments>("adjustments")
      .field<&Entrant::ghost>("ghost")
      .field<&Entrant::energy>("energy");
  bind_struct<Setup>("Setup")
      .field<&Setup::arena>("arena")
      .field<&Setup::gun_cooling_rate>("gunCoolingRate")
      .field<&Setup::inactivity_time>("inactivityTime")
      .field<&Setup::practice>("practice");
  bind_struct<Score>("Score")
      .field<&Score::bullet_damage>("bulletDamage")
      .field<&Score::bullet_kill_bonus>("bulletKillBonus")
      .field<&Score::ram_damage>("ramDamage")
      .field<&Score::ram_kill_bonus>("ramKillBonus")
      .field<&Score::survival>("survival")
      .field<&Score::last_survivor_bonus>("lastSurvivorBonus");

  emscripten::class_<World>("World")
      .constructor(optional_override(
          [](const Js<Rules>& rules, const Setup& setup, const Js<std::vector<Entrant>>& entrants) {
            return World(from_js<Rules>(rules), setup, from_js<std::vector<Entrant>>(entrants));
          }))
      .function("commandClassic",
                select_overload<void(int, const ClassicCommand&)>(&World::command))
      .function("commandRoyale", select_overload<void(int, const RoyaleCommand&)>(&World::command))
      .function("playTick", &World::play_tick)
      .function("state", &World::state)
      .function("ended", optional_override([](const World& world) { return world.round().ended; }))
      .function("score", optional_override([](const World& world, int bot) {
                  return world.round().tanks[bot].card.score();
                }))
      .function("total", optional_override([](const World& world, int bot) {
                  return world.round().tanks[bot].card.score().total();
                }))
      .function("rank", optional_override([](const World& world, int bot) {
                  return rank_of(world.round(), bot);
                }));
}

}  // namespace tanklab::bindings
