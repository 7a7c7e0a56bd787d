#include "battle/replay/timeline.hpp"

namespace tanklab {
namespace {

constexpr int recent_interval = 8;
/// Enough to span three ordinary checkpoints.
constexpr int most_recent = 3 * Timeline::checkpoint_interval / recent_interval;

}  // namespace

Timeline::Timeline(const Scene& scene, int reach)
    : reach_(reach), battle_(scene), checkpoints_{battle_}, history_(battle_.bot_count()) {
  history_.add(battle_);
}

// The guns' logs must outlast the checkpoints, and a forecast plays on beyond them.
Timeline::Timeline(const Scene& scene)
    : Timeline(scene, RecordLog::rewind_limit(static_cast<int>(scene.bots.size())) / 5 * 4) {}

void Timeline::seek(int tick) {
  const int known = std::clamp(tick, earliest(), latest());
  if (known < battle_.tick() || last_checkpoint_by(known).tick() > battle_.tick()) {
    battle_ = battle_at(known);
  } else {
    replay(battle_, known);
  }
  while (battle_.tick() < tick) {
    play_new_tick();
  }
}

const Battle& Timeline::last_checkpoint_by(int tick) const {
  const Battle* last = &checkpoints_.at((tick - earliest()) / checkpoint_interval);
  for (const Battle& recent : recent_) {
    if (recent.tick() > last->tick() && recent.tick() <= tick) {
      last = &recent;
    }
  }
  return *last;
}

Battle Timeline::battle_at(int tick) const {
  Battle battle = last_checkpoint_by(tick);
  apply_inputs(battle);
  while (battle.tick() < tick) {
    battle.step();
    if (battle.tick() % recent_interval == 0) {
      recent_.push_back(battle);
    }
    apply_inputs(battle);
  }
  while (std::ssize(recent_) > most_recent) {
    recent_.pop_front();
  }
  return battle;
}

// The copy shares the guns' logs, so it must take the same inputs as the future that is kept.
Forecast Timeline::forecast(int bot, int waypoint, int most_ticks) const {
  Battle battle = battle_;
  const Round& round = battle.world().round();
  const bool scripted =
      battle.is_robot(bot) || std::holds_alternative<Script>(battle.bot(bot).driver().style());
  const int end = scripted ? std::min(tick() + most_ticks, latest()) : tick() + most_ticks;
  Forecast forecast{{round.tanks[bot].position}};
  const auto route = [&] { return std::get_if<Waypoints>(&battle.bot(bot).driver().style()); };
  while (battle.tick() < end && !round.ended && round.tanks[bot].alive) {
    const int was_making_for = route() == nullptr ? 0 : route()->progress().index;
    replay(battle, battle.tick() + 1);
    if (route() != nullptr &&
        route()->has_taken(waypoint, was_making_for, battle.settings(bot).movement)) {
      forecast.arrives = true;
      break;
    }
    forecast.path.push_back(round.tanks[bot].position);
    std::ranges::copy_if(round.events, std::back_inserter(forecast.wall_hits), [bot](auto& event) {
      return event.kind == Event::Kind::wall && event.bot == bot;
    });
  }
  return forecast;
}

void Timeline::replay(Battle& battle, int tick) const {
  while (battle.tick() < tick) {
    battle.step();
    apply_inputs(battle);
  }
}

void Timeline::apply_inputs(Battle& battle) const {
  for (const Input& input : std::ranges::equal_range(inputs_, battle.tick(), {}, &Input::tick)) {
    input.apply_to(battle);
  }
}

void Timeline::play_new_tick() {
  battle_.step();
  history_.add(battle_);
  if (tick() % checkpoint_interval != 0) {
    return;
  }
  checkpoints_.push_back(battle_);
  if (tick() - checkpoints_[1].tick() >= reach_) {
    checkpoints_.pop_front();
    history_.forget_before(earliest());
    inputs_.erase(inputs_.begin(), std::ranges::lower_bound(inputs_, earliest(), {}, &Input::tick));
  }
}

void Timeline::edit(const Scene& scene, std::vector<int> placed) {
  add({tick(), Edit{std::make_shared<const Scene>(scene), std::move(placed)}});
}

void Timeline::steer(int bot, const ManualControl& manual) { add({tick(), Steer{bot, manual}}); }

void Timeline::order_drive(int bot, const std::optional<ScriptOrder>& order) {
  add({tick(), Scripted<ScriptOrder>{bot, order}});
}

void Timeline::order_radar(int bot, Angle turn) { add({tick(), RadarOrder{bot, turn}}); }

void Timeline::order_aim(int bot, const std::optional<AimOrder>& aim) {
  add({tick(), Scripted<AimOrder>{bot, aim}});
}

void Timeline::order_robot(int bot, const RobotCommand& command) {
  const Classic* rulebook = battle_.world().classic();
  if (rulebook != nullptr && rulebook->is_robot(bot) &&
      rulebook->standing_command(bot) == command) {
    cut();
  } else {
    add({tick(), RobotOrder{bot, command}});
  }
}

void Timeline::cut() {
  while (checkpoints_.back().tick() > tick()) {
    checkpoints_.pop_back();
  }
  std::erase_if(recent_, [&](const Battle& recent) { return recent.tick() > tick(); });
  while (!inputs_.empty() && inputs_.back().tick > tick()) {
    inputs_.pop_back();
  }
  history_.cut_at(battle_);
}

void Timeline::add(Input input) {
  input.apply_to(battle_);
  cut();
  inputs_.push_back(std::move(input));
}

void Timeline::Input::apply_to(Battle& battle) const {
  if (const auto* edit = std::get_if<Edit>(&action)) {
    battle.edit(edit->scene, edit->placed);
  } else if (const auto* steer = std::get_if<Steer>(&action)) {
    battle.steer(steer->bot, steer->manual);
  } else if (const auto* drive = std::get_if<Scripted<ScriptOrder>>(&action)) {
    battle.order_drive(drive->bot, drive->order);
  } else if (const auto* aim = std::get_if<Scripted<AimOrder>>(&action)) {
    battle.order_aim(aim->bot, aim->order);
  } else if (const auto* radar = std::get_if<RadarOrder>(&action)) {
    battle.order_radar(radar->bot, radar->turn);
  } else if (const auto* robot = std::get_if<RobotOrder>(&action)) {
    battle.order_robot(robot->bot, robot->command);
  }
}

}  // namespace tanklab
