#include "battle/explain/frame.hpp"

namespace tanklab {
namespace {

RouteProgress progress_of(const AnyStyle& style) {
  const auto* waypoints = std::get_if<Waypoints>(&style);
  return waypoints == nullptr ? RouteProgress{} : waypoints->progress();
}

RadarView view_radar(const Radar& radar, const Tank& tank) {
  RadarView view{radar.sweep()};
  for (const Contact& contact : radar.contacts().all()) {
    view.contacts.push_back(contact);
    if (tank.scanned[contact.bot]) {
      view.swept.push_back(contact.bot);
    }
  }
  return view;
}

BotFrame frame_of_bot(const Battle& battle, int index) {
  const Bot& bot = battle.bot(index);
  const MovementContext context = battle.movement_context(index);
  BotFrame frame{.motion = context.self.motion,
                 .gun_heading = context.self.gun_heading,
                 .radar_heading = context.self.radar_heading,
                 .gun_heat = context.self.gun_heat,
                 .energy = context.self.energy,
                 .alive = battle.world().round().tanks[index].alive,
                 .safe = context.safe(),
                 .safe_waypoints = safe_waypoints(context, progress_of(bot.driver().style())),
                 .tally = battle.tally(index)};
  if (frame.alive) {
    frame.radar = view_radar(bot.radar(), battle.world().round().tanks[index]);
  }
  if (battle.decides(index)) {
    const Decision& decision = battle.decide(index);
    frame.target = decision.gun_context.target;
    frame.safe_waypoints = safe_waypoints(context, progress_of(decision.driving.plan.style));
    frame.field = view_field(bot.driver().style(), context);
    frame.steering = explain(bot.driver(), decision.driving, context);
    frame.gun = view_of(bot.gunner(), battle.seen_by(index), decision.gun_context,
                        battle.settings(index).gun);
    if (const std::optional<MeleeShotReport> shot =
            battle.melee_shot(index, decision.gun_context)) {
      frame.gun.aim = AimLine{shot->origin, shot->heading, shot->range};
    }
    if (context.shield != nullptr) {
      frame.shield = bot.shield().explain(context.self.motion);
      frame.gun.aim = frame.shield->has_gun ? std::nullopt : frame.gun.aim;
    }
  }
  return frame;
}

}  // namespace

Frame frame_of(const Battle& battle) {
  const Round& round = battle.world().round();
  Frame frame{round.tick, battle.round_number(), round.tick - round.first_tick, round.first_tick};
  for (int bot = 0; bot < battle.bot_count(); ++bot) {
    frame.bots.push_back(frame_of_bot(battle, bot));
  }
  for (const Bullet& bullet : round.bullets) {
    frame.bullets.push_back(
        {bullet.owner, bullet.fire_tick, bullet.position, bullet.heading, bullet.power});
  }
  return frame;
}

}  // namespace tanklab
