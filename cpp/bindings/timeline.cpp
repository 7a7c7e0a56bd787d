#include "battle/timeline.hpp"

#include "battle/frame.hpp"
#include "bindings/scripts.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_BINDINGS(frame) {

  bind_struct<BotFrame>("BotFrame")
      .field("motion", &BotFrame::motion)
      .field("gunHeading", &BotFrame::gun_heading)
      .field("radarHeading", &BotFrame::radar_heading)
      .field("gunHeat", &BotFrame::gun_heat)
      .field("energy", &BotFrame::energy)
      .field("alive", &BotFrame::alive)
      .field("target", &BotFrame::target)
      .field("safe", &BotFrame::safe)
      .field("safeWaypoints", &BotFrame::safe_waypoints)
      .field("steering", &BotFrame::steering)
      .field("gun", &BotFrame::gun)
      .field("tally", &BotFrame::tally);

  bind_struct<BulletFrame>("BulletFrame")
      .field("owner", &BulletFrame::owner)
      .field("fireTick", &BulletFrame::fire_tick)
      .field("position", &BulletFrame::position)
      .field("heading", &BulletFrame::heading)
      .field("power", &BulletFrame::power);

  bind_struct<Frame>("Frame")
      .field("tick", &Frame::tick)
      .field("round", &Frame::round)
      .field("roundTick", &Frame::round_tick)
      .field("bots", &Frame::bots)
      .field("bullets", &Frame::bullets);
}

EMSCRIPTEN_BINDINGS(timeline) {
  using emscripten::optional_override;

  bind_enum<Event::Kind>({{Event::Kind::shot, "shot"}, {Event::Kind::hit, "hit"}, {Event::Kind::wall, "wall"}, {Event::Kind::guard, "guard"}, {Event::Kind::ram, "ram"}, {Event::Kind::death, "death"}, {Event::Kind::round, "round"}});
  bind_struct<Event>("Event")
      .field("tick", &Event::tick)
      .field("kind", &Event::kind)
      .field("bot", &Event::bot)
      .field("other", &Event::other)
      .field("position", &Event::position)
      .field("amount", &Event::amount)
      .field("fireTick", &Event::fire_tick);

  const emscripten::class_<Timeline> timelines("Timeline");
  bind_script_calls(timelines);
  timelines.constructor<const Scene&>()
      .function("seek", &Timeline::seek)
      .function("edit", optional_override([](Timeline& self, const Scene& scene, const Js<std::vector<int>>& placed) {
                  self.edit(scene, from_js<std::vector<int>>(placed));
                }))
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
      .function("gunAt", optional_override([](const Timeline& self, int tick, int bot) {
                  return tick == self.tick() ? self.battle().gun_moment(bot)
                                             : self.battle_at(tick).gun_moment(bot);
                }))
      .function("path", optional_override([](const Timeline& self, int bot, int from, int to) {
                  return to_float32_array(self.history().path(bot, from, to));
                }))
      .function("events", optional_override([](const Timeline& self, int from, int to) {
                  return to_js(self.history().events(from, to));
                }))
      .function("marks", optional_override([](const Timeline& self, int from, int to, int slices) {
                  return to_js(self.history().marks(from, to, slices));
                }))
      .function("findEvent", optional_override([](const Timeline& self, int direction,
                                                  const Js<std::vector<Event::Kind>>& kinds) {
                  return self.history().find(self.tick(), direction, from_js<std::vector<Event::Kind>>(kinds));
                }));
}

}  // namespace tanklab::bindings
