#include "battle/battle.hpp"

#include "bindings/scripts.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_BINDINGS(battle) {
  using emscripten::optional_override;

  bind_struct<BotSettings>("BotSettings")
      .field("start", &BotSettings::start)
      .field("ghost", &BotSettings::ghost)
      .field("movement", &BotSettings::movement)
      .field("walls", &BotSettings::walls)
      .field("gun", &BotSettings::gun);
  bind_enum<Mode>({{Mode::practice, "practice"}, {Mode::battle, "battle"}});
  bind_struct<ArenaSize>("ArenaSize")
      .field("width", &ArenaSize::width)
      .field("height", &ArenaSize::height);
  bind_struct<Scene>("Scene")
      .field("rules", &Scene::rules)
      .field("mode", &Scene::mode)
      .field("seed", &Scene::seed)
      .field("arena", &Scene::arena)
      .field("bots", &Scene::bots);

  bind_struct<Tally>("Tally")
      .field("score", &Tally::score)
      .field("wins", &Tally::wins)
      .field("shots", &Tally::shots)
      .field("hits", &Tally::hits)
      .field("wallHits", &Tally::wall_hits)
      .field("meanSpeed", &Tally::mean_speed);
  bind_struct<Summary>("Summary")
      .field("ticks", &Summary::ticks)
      .field("rounds", &Summary::rounds)
      .field("hash", &Summary::hash)
      .field("tallies", &Summary::tallies);

  const emscripten::class_<Battle> battles("Battle");
  bind_script_calls(battles);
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
