#pragma once

#include "battle/battle.hpp"
#include "defaults.hpp"

// Short ways to set a scene, so that a test reads like its scenario.
namespace tanklab::scenario {

inline constexpr std::array both_rules{Rules::classic, Rules::tank_royale};
inline constexpr Rect usual_arena{{}, {800, 600}};

inline Scene scene_of(Rules rules, std::vector<BotSettings> bots, Mode mode = Mode::practice) {
  Scene scene = default_scene();
  scene.rules = rules;
  scene.mode = mode;
  scene.bots = std::move(bots);
  return scene;
}

/// The heading is in mathematical degrees, whatever the rules.
inline Start start_at(Rules rules, Vec2 position, double heading = 0) {
  return {position.x, position.y, game_degrees(rules, Angle::from_degrees(heading))};
}

inline BotSettings starting(Start start) {
  BotSettings bot = default_bot();
  bot.start = start;
  return bot;
}

inline BotSettings sitting_at(Vec2 position) { return starting({position.x, position.y}); }

inline GunSettings gun_of(std::string_view type) {
  GunSettings gun = default_bot().gun;
  gun.type = gun_named(type);
  return gun;
}

inline BotSettings moving(const char* style, std::string_view gun = NoGun::name) {
  BotSettings bot = default_bot();
  bot.movement.type = style;
  bot.gun = gun_of(gun);
  return bot;
}

inline BotSettings going(Start start, std::vector<Vec2> waypoints,
                         Arrival arrival = Arrival::stop) {
  BotSettings bot = moving("goto");
  bot.start = start;
  bot.movement.waypoints = std::move(waypoints);
  bot.movement.arrival = arrival;
  return bot;
}

inline WallSettings textbook_walls() {
  WallSettings walls = default_bot().walls;
  walls.margin = 100;
  walls.smoothing = SmoothingMethod::stepwise;
  walls.lookahead = 30;
  walls.direction = SmoothingDirection::counterclockwise;
  walls.guard = false;
  return walls;
}

inline Motion motion_of(const Battle& battle, int bot = 0) {
  return battle.seen_by(bot).self.motion;
}

inline void edit(Battle& battle, const Scene& scene) {
  battle.edit(std::make_shared<const Scene>(scene), {});
}

}  // namespace tanklab::scenario
