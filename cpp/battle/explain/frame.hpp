#pragma once

#include "battle/battle.hpp"
#include "movement/explain/explanation.hpp"

// One tick with its decisions explained, for drawing. Headless runs never make one.
namespace tanklab {

struct RadarView {
  Angle sweep;  ///< The turn that brought it to its heading. The beam covered that sector.
  std::vector<Contact> contacts;
  std::vector<int> swept;  ///< The enemies that the beam touched, and that are still there.
};

struct BotFrame {
  Motion motion;
  Angle gun_heading;
  Angle radar_heading;
  double gun_heat = 0;
  double energy = 0;
  bool alive = true;
  int target = -1;
  Rect safe;
  std::vector<Vec2> safe_waypoints;
  std::optional<Steering> steering;
  GunView gun;
  Tally tally;
  RadarView radar;
  std::optional<FieldView> field;
  std::optional<ShieldReport> shield;  ///< While the bot stands behind one.
};

struct BulletFrame {
  int owner = 0;
  int fire_tick = 0;
  Vec2 position;
  Angle heading;
  double power = 0;
};

struct Frame {
  int tick = 0;
  int round = 0;
  int round_tick = 0;
  int round_start = 0;  ///< The first tick of this round. A record may not count its turns from 0.
  std::vector<BotFrame> bots;
  std::vector<BulletFrame> bullets;
};

[[nodiscard]] Frame frame_of(const Battle& battle);

}  // namespace tanklab
