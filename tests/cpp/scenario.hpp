#pragma once

#include "battle/battle.hpp"

// Short ways to set a scene, so that a test reads like its scenario.
namespace tanklab::scenario {

inline constexpr std::array both_rules{Rules::classic, Rules::tank_royale};
inline constexpr Rect usual_arena{{}, {800, 600}};

inline Scene scene_of(Rules rules, std::vector<BotSettings> bots, Mode mode = Mode::practice) {
  return {.rules = rules, .mode = mode, .bots = std::move(bots)};
}

/// The heading is in mathematical degrees, whatever the rules.
inline Start start_at(Rules rules, Vec2 position, double heading = 0) {
  return {position.x, position.y, game_degrees(rules, Angle::from_degrees(heading))};
}

inline BotSettings sitting_at(Vec2 position) { return {.start = Start{position.x, position.y}}; }

inline BotSettings moving(const char* style, GunType gun = GunType::none) {
  BotSettings bot{.movement = {.type = style}};
  bot.gun.type = gun;
  return bot;
}

inline BotSettings going(Start start, std::vector<Vec2> waypoints,
                         Arrival arrival = Arrival::stop) {
  return {.start = start,
          .movement = {.type = "goto", .waypoints = std::move(waypoints), .arrival = arrival}};
}

inline constexpr WallSettings textbook_walls{.margin = 100,
                                             .smoothing = SmoothingMethod::stepwise,
                                             .lookahead = 30,
                                             .direction = SmoothingDirection::counterclockwise,
                                             .guard = false};

inline Motion motion_of(const Battle& battle, int bot = 0) {
  return battle.seen_by(bot).self.motion;
}

inline void edit(Battle& battle, const Scene& scene) {
  battle.edit(std::make_shared<const Scene>(scene), {});
}

}  // namespace tanklab::scenario
