// Generated from web/scene/. To write it again:
// npx vitest run --config tests/vitest.config.ts cpp-defaults --update
// clang-format off
#pragma once

#include "battle/scene.hpp"

namespace tanklab::scenario {

inline AnyGun gun_named(std::string_view name) {
  return *std::ranges::find(all_guns, name, [](const AnyGun& gun) { return name_of(gun); });
}

inline BotSettings default_bot() {
  BotSettings bot;
  bot.energy = 100;
  bot.ghost = false;
  bot.movement.type = "still";
  bot.movement.preset = decltype(bot.movement.preset)::textbook;
  bot.movement.arrival = decltype(bot.movement.arrival)::stop;
  bot.movement.reverse = true;
  bot.movement.max_speed = 8;
  bot.movement.distance = 400;
  bot.movement.reversal_chance = 0.015;
  bot.movement.flattener = true;
  bot.movement.exact_contact = true;
  bot.movement.danger_by_neighbors = true;
  bot.movement.shadows = true;
  bot.movement.path_search = true;
  bot.movement.gun_heat_waves = true;
  bot.movement.evade_rammers = true;
  bot.movement.retreat = 0.6;
  bot.movement.closing_cost = 0.08;
  bot.movement.wall_probe = 140;
  bot.movement.stride = 100;
  bot.movement.turn_rate = 10;
  bot.movement.wall_push = 0.2;
  bot.walls.margin = 30;
  bot.walls.avoidance = decltype(bot.walls.avoidance)::clamp;
  bot.walls.smoothing = decltype(bot.walls.smoothing)::exact;
  bot.walls.lookahead = 140;
  bot.walls.step = 5;
  bot.walls.direction = decltype(bot.walls.direction)::nearest;
  bot.walls.guard = true;
  bot.gun.type = gun_named("none");
  bot.gun.fire_power = 2;
  bot.gun.power = decltype(bot.gun.power)::fixed;
  bot.gun.features = weights_of({{"distance", 1},{"lateralVelocity", 1},{"advancingVelocity", 1},{"wallDistance", 1}});
  bot.gun.k = 25;
  bot.gun.k_share = 1;
  bot.gun.normalize = true;
  bot.gun.metric = decltype(bot.gun.metric)::squared;
  bot.gun.vote = decltype(bot.gun.vote)::point;
  bot.gun.weighting = decltype(bot.gun.weighting)::inverse;
  bot.gun.kernel = decltype(bot.gun.kernel)::gaussian;
  bot.gun.bandwidth = 0.5;
  bot.gun.escape_angle = decltype(bot.gun.escape_angle)::plain;
  bot.gun.half_life = 0;
  bot.gun.cap = 0;
  bot.gun.fallback = gun_named("guess-factor");
  bot.gun.min_records = 30;
  bot.gun.search = decltype(bot.gun.search)::tree;
  bot.gun.segments = decltype(bot.gun.segments)::all;
  bot.gun.anti_surfer = false;
  bot.gun.cast_shadows = false;
  bot.gun.melee_gun = false;
  bot.gun.shield = false;
  bot.gun.waves = decltype(bot.gun.waves)::every_tick;
  bot.gun.fire_best = false;
  bot.gun.saved_ticks = 0;
  bot.radar.type = decltype(bot.radar.type)::lock;
  bot.radar.gun_heat_lock = false;
  bot.radar.target = decltype(bot.radar.target)::nearest;
  return bot;
}

inline Scene default_scene() {
  Scene scene;
  scene.rules = decltype(scene.rules)::classic;
  scene.mode = decltype(scene.mode)::practice;
  scene.seed = 1;
  scene.gun_cooling_rate = 0.1;
  scene.inactivity_time = 450;
  scene.arena.width = 800;
  scene.arena.height = 600;
  return scene;
}

}  // namespace tanklab::scenario
