#include "battle/battle.hpp"

#include "bindings/robots.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_BINDINGS(battle) {
  using emscripten::optional_override;

  bind_struct<BotSettings>("BotSettings")
      .field<&BotSettings::start>("start")
      .field<&BotSettings::ghost>("ghost")
      .field<&BotSettings::movement>("movement")
      .field<&BotSettings::walls>("walls")
      .field<&BotSettings::gun>("gun")
      .field<&BotSettings::radar>("radar")
      .field<&BotSettings::energy>("energy")
      .field<&BotSettings::robot>("robot");
  bind_enum<Mode>({{Mode::practice, "practice"}, {Mode::battle, "battle"}});
  bind_struct<ArenaSize>("ArenaSize")
      .field<&ArenaSize::width>("width")
      .field<&ArenaSize::height>("height");
  bind_struct<Scene>("Scene")
      .field<&Scene::rules>("rules")
      .field<&Scene::mode>("mode")
      .field<&Scene::seed>("seed")
      .field<&Scene::arena>("arena")
      .field<&Scene::bots>("bots")
      .field<&Scene::gun_cooling_rate>("gunCoolingRate")
      .field<&Scene::inactivity_time>("inactivityTime");

  bind_struct<Tally>("Tally")
      .field<&Tally::score>("score")
      .field<&Tally::wins>("wins")
      .field<&Tally::shots>("shots")
      .field<&Tally::hits>("hits")
      .field<&Tally::wall_hits>("wallHits")
      .field<&Tally::mean_speed>("meanSpeed")
      .field<&Tally::points>("points");
  bind_output<Summary>("Summary")
      .field<&Summary::ticks>("ticks")
      .field<&Summary::rounds>("rounds")
      .field<&Summary::hash>("hash")
      .field<&Summary::tallies>("tallies");

  const emscripten::class_<Battle> battles("Battle");
  bind_script_calls(battles);
  bind_robot_calls(battles);
  battles
      .constructor(optional_override([](const Scene& scene) { return new Battle(scene, false); }),
                   emscripten::allow_raw_pointers())
      .function("step", &Battle::step)
      .function("playRounds", &Battle::play_rounds)
      .function("tick", &Battle::tick)
      .function("state", &Battle::state)
      .function("summary", &Battle::summary)
      .function("world", optional_override([](const Battle& battle) { return battle.world(); }))
      .function("roundEnded", optional_override([](const Battle& battle) {
                  return battle.world().round().ended;
                }))
      .function("takesOrders", optional_override([](const Battle& battle) {
                  return battle.world().takes_orders();
                }))
      .function("classicCommand", optional_override([](const Battle& battle, int bot) {
                  return Classic::word(battle.decide(bot).orders);
                }))
      .function("royaleCommand", optional_override([](const Battle& battle, int bot) {
                  return TankRoyale::word(battle.decide(bot).orders);
                }));
}

}  // namespace tanklab::bindings
