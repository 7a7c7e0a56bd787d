#include "battle/replay/timeline.hpp"

#include "battle/explain/frame.hpp"
#include "bindings/history.hpp"
#include "bindings/robots.hpp"

namespace tanklab::bindings {
namespace {

/// With a scene, it is the gun as that scene's settings would have made it on that tick.
GunSnapshot gun_at(const Timeline& timeline, int tick, int bot, std::optional<Scene> scene) {
  if (tick == timeline.tick() && !scene) {
    return timeline.battle().gun_snapshot(bot);
  }
  Battle battle = tick == timeline.tick() ? timeline.battle() : timeline.battle_at(tick);
  if (scene) {
    battle.edit(std::make_shared<const Scene>(std::move(*scene)), {});
  }
  return battle.gun_snapshot(bot);
}

std::optional<DodgeReport> dodge_at(const Timeline& timeline, int tick, int bot) {
  const auto explain_in = [bot](const Battle& battle) -> std::optional<DodgeReport> {
    if (!battle.decides(bot)) {
      return std::nullopt;
    }
    return explain_dodge(battle.bot(bot).driver(), battle.decide(bot).driving,
                         battle.movement_context(bot));
  };
  return tick == timeline.tick() ? explain_in(timeline.battle())
                                 : explain_in(timeline.battle_at(tick));
}

}  // namespace

EMSCRIPTEN_BINDINGS(frame) {
  bind_output<BotFrame>("BotFrame")
      .field<&BotFrame::motion>("motion")
      .field<&BotFrame::gun_heading>("gunHeading")
      .field<&BotFrame::radar_heading>("radarHeading")
      .field<&BotFrame::gun_heat>("gunHeat")
      .field<&BotFrame::energy>("energy")
      .field<&BotFrame::alive>("alive")
      .field<&BotFrame::target>("target")
      .field<&BotFrame::safe>("safe")
      .field<&BotFrame::safe_waypoints>("safeWaypoints")
      .field<&BotFrame::steering>("steering")
      .field<&BotFrame::gun>("gun")
      .field<&BotFrame::tally>("tally")
      .field<&BotFrame::radar>("radar")
      .field<&BotFrame::field>("field")
      .field<&BotFrame::shield>("shield");

  bind_output<BulletFrame>("BulletFrame")
      .field<&BulletFrame::owner>("owner")
      .field<&BulletFrame::fire_tick>("fireTick")
      .field<&BulletFrame::position>("position")
      .field<&BulletFrame::heading>("heading")
      .field<&BulletFrame::power>("power");

  bind_output<Frame>("Frame")
      .field<&Frame::tick>("tick")
      .field<&Frame::round>("round")
      .field<&Frame::round_tick>("roundTick")
      .field<&Frame::round_start>("roundStart")
      .field<&Frame::bots>("bots")
      .field<&Frame::bullets>("bullets");
}

EMSCRIPTEN_BINDINGS(timeline) {
  using emscripten::optional_override;

  bind_enum<Event::Kind>({{Event::Kind::shot, "shot"},
                          {Event::Kind::hit, "hit"},
                          {Event::Kind::wall, "wall"},
                          {Event::Kind::guard, "guard"},
                          {Event::Kind::ram, "ram"},
                          {Event::Kind::death, "death"},
                          {Event::Kind::round, "round"}});
  bind_struct<Event>("Event")
      .field<&Event::tick>("tick")
      .field<&Event::kind>("kind")
      .field<&Event::bot>("bot")
      .field<&Event::other>("other")
      .field<&Event::position>("position")
      .field<&Event::amount>("amount")
      .field<&Event::fire_tick>("fireTick");

  bind_output<Forecast>("Forecast")
      .field<&Forecast::path>("path")
      .field<&Forecast::wall_hits>("wallHits")
      .field<&Forecast::arrives>("arrives");

  const emscripten::class_<Timeline> timelines("Timeline");
  bind_script_calls(timelines);
  bind_robot_calls(timelines);
  bind_history(timelines);
  timelines.constructor<const Scene&>()
      .function("seek", &Timeline::seek)
      .function("edit", optional_override([](Timeline& self, const Scene& scene,
                                             const Js<std::vector<int>>& placed) {
                  self.edit(scene, from_js<std::vector<int>>(placed));
                }))
      .function("cut", &Timeline::cut)
      .function("forecast", &Timeline::forecast)
      .function("steer", &Timeline::steer)
      .function("tick", &Timeline::tick)
      .function("earliest", &Timeline::earliest)
      .function("latest", &Timeline::latest)
      .function("frame",
                optional_override([](const Timeline& self) { return frame_of(self.battle()); }))
      .function("state",
                optional_override([](const Timeline& self) { return self.battle().state(); }))
      .function("summary",
                optional_override([](const Timeline& self) { return self.battle().summary(); }))
      .function("roundsEnded", optional_override([](const Timeline& self) {
                  return self.battle().rounds_ended();
                }))
      .function("gunAt", &gun_at)
      .function("dodgeAt", &dodge_at);
}

}  // namespace tanklab::bindings
