#include "bindings/convert.hpp"
#include "physics/world.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_BINDINGS(state) {

  bind_struct<SteeringState>("SteeringState")
      .field("desired", &SteeringState::desired)
      .field("adjusted", &SteeringState::adjusted)
      .field("legal", &SteeringState::legal);

  bind_struct<BotState>("BotState")
      .field("x", &BotState::x)
      .field("y", &BotState::y)
      .field("heading", &BotState::heading)
      .field("speed", &BotState::speed)
      .field("gunHeading", &BotState::gun_heading)
      .field("radarHeading", &BotState::radar_heading)
      .field("gunHeat", &BotState::gun_heat)
      .field("energy", &BotState::energy)
      .field("alive", &BotState::alive)
      .field("scanned", &BotState::scanned)
      .field("steering", &BotState::steering);

  bind_struct<BulletState>("BulletState")
      .field("owner", &BulletState::owner)
      .field("x", &BulletState::x)
      .field("y", &BulletState::y)
      .field("heading", &BulletState::heading)
      .field("power", &BulletState::power);

  bind_struct<State>("State")
      .field("tick", &State::tick)
      .field("round", &State::round)
      .field("bots", &State::bots)
      .field("bullets", &State::bullets);
}

EMSCRIPTEN_BINDINGS(commands) {

  emscripten::register_optional<double>();
  bind_struct<ClassicCommand>("ClassicCommand")
      .field("ahead", &ClassicCommand::ahead)
      .field("turnRight", &ClassicCommand::turn_right)
      .field("turnGunRight", &ClassicCommand::turn_gun_right)
      .field("turnRadarRight", &ClassicCommand::turn_radar_right)
      .field("maxSpeed", &ClassicCommand::max_speed)
      .field("maxTurnRate", &ClassicCommand::max_turn_rate)
      .field("fire", &ClassicCommand::fire);
  bind_struct<RoyaleCommand>("RoyaleCommand")
      .field("targetSpeed", &RoyaleCommand::target_speed)
      .field("turnRate", &RoyaleCommand::turn_rate)
      .field("gunTurnRate", &RoyaleCommand::gun_turn_rate)
      .field("radarTurnRate", &RoyaleCommand::radar_turn_rate)
      .field("fire", &RoyaleCommand::fire)
      .field("rescan", &RoyaleCommand::rescan);
}

EMSCRIPTEN_BINDINGS(world) {
  using emscripten::optional_override;
  using emscripten::select_overload;

  bind_struct<Start>("Start")
      .field("x", &Start::x)
      .field("y", &Start::y)
      .field("heading", &Start::heading);
  bind_struct<Adjustments>("Adjustments")
      .field("adjustGunForBodyTurn", &Adjustments::gun_for_body)
      .field("adjustRadarForGunTurn", &Adjustments::radar_for_gun)
      .field("adjustRadarForBodyTurn", &Adjustments::radar_for_body)
      .field("fireAssist", &Adjustments::fire_assist);
  bind_struct<Entrant>("Entrant")
      .field("start", &Entrant::start)
      .field("adjustments", &Entrant::adjustments)
      .field("ghost", &Entrant::ghost);
  bind_struct<Setup>("Setup")
      .field("arena", &Setup::arena)
      .field("gunCoolingRate", &Setup::gun_cooling_rate)
      .field("inactivityTime", &Setup::inactivity_time)
      .field("practice", &Setup::practice);
  bind_struct<Score>("Score")
      .field("bulletDamage", &Score::bullet_damage)
      .field("bulletKillBonus", &Score::bullet_kill_bonus)
      .field("ramDamage", &Score::ram_damage)
      .field("ramKillBonus", &Score::ram_kill_bonus)
      .field("survival", &Score::survival)
      .field("lastSurvivorBonus", &Score::last_survivor_bonus);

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
