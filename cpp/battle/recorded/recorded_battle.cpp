#include "battle/recorded/recorded_battle.hpp"

#include <utility>

#include "geometry/sort_by.hpp"

namespace tanklab {
namespace {

int count_until(const std::vector<int>& ticks, int tick) {
  return static_cast<int>(std::ranges::upper_bound(ticks, tick) - ticks.begin());
}

}  // namespace

RecordedBattle::RecordedBattle(RecordedSetup setup)
    : setup_(std::move(setup)),
      field_{setup_.rules, setup_.arena.rect(), static_cast<int>(setup_.teams.size())},
      history_(field_.bots),
      counts_(field_.bots) {}

void RecordedBattle::add_tick(const RecordedTick& tick) {
  const bool same_round = !clocks_.empty() && clocks_.back().round == tick.round;
  const int round_start =
      same_round ? clocks_.back().round_start : static_cast<int>(clocks_.size());
  clocks_.push_back({tick.round, tick.round_tick, round_start});
  for (int bot = 0; bot < field_.bots; ++bot) {
    RecordedPose pose = tick.poses[bot];
    if (setup_.gun_log) {
      pose.radar_heading = bearing(pose.motion.position, tick.poses[1 - bot].motion.position);
      pose.gun_heading = pose.radar_heading;
    }
    poses_.push_back(pose);
    history_.add_pose(
        {pose.motion, pose.gun_heading, pose.radar_heading, pose.gun_heat, pose.energy}, pose.alive,
        !same_round);
    if (pose.alive) {
      counts_[bot].travelled += std::abs(pose.motion.speed);
      ++counts_[bot].ticks_lived;
    }
  }
}

void RecordedBattle::add_events(std::vector<Event> events, std::size_t unchanged,
                                std::span<const RecordedShot> shots) {
  if (setup_.gun_log) {
    std::ranges::copy(sudden_stops(), std::back_inserter(events));
  }
  for (Event& event : events) {
    event = located(event);
  }
  shots_.resize(unchanged);
  for (const RecordedShot& shot : shots) {
    shots_.push_back(completed(shot));
    std::ranges::copy_if(events_of(shots_.back()), std::back_inserter(events),
                         [&](const Event& event) { return event.tick >= ticks_with_events_; });
  }
  sort_by(events, &Event::kind);
  sort_by(events, &Event::tick);
  for (const Event& event : events) {
    history_.add_event(event);
    count(event);
  }
  ticks_with_events_ = latest() + 1;
}

Event RecordedBattle::located(Event event) const {
  const bool is_round = event.kind == Event::Kind::round;
  event.position = is_round ? field_.arena.centre() : pose(event.tick, event.bot).motion.position;
  if (event.kind == Event::Kind::wall) {
    event.amount = std::abs(pose(std::max(event.tick - 1, 0), event.bot).motion.speed);
  }
  return event;
}

void RecordedBattle::count(const Event& event) {
  if (event.kind == Event::Kind::round) {
    round_ends_.push_back(event.tick);
  } else if (event.kind == Event::Kind::shot) {
    counts_[event.bot].shots.push_back(event.tick);
  } else if (event.kind == Event::Kind::wall) {
    counts_[event.bot].wall_hits.push_back(event.tick);
  } else if (event.kind == Event::Kind::hit &&
             setup_.teams[event.bot] != setup_.teams[event.other]) {
    counts_[event.bot].hits.push_back(event.tick);
  }
}

std::span<const RecordedShot> RecordedBattle::shots_fired(int from, int to) const {
  return {std::ranges::lower_bound(shots_, from, {}, &RecordedShot::fire_tick),
          std::ranges::upper_bound(shots_, to, {}, &RecordedShot::fire_tick)};
}

Tally RecordedBattle::tally(int tick, int bot) const {
  const Counts& counts = counts_[bot];
  Tally tally{.shots = count_until(counts.shots, tick),
              .hits = count_until(counts.hits, tick),
              .wall_hits = count_until(counts.wall_hits, tick),
              .mean_speed = counts.travelled / std::max(counts.ticks_lived, 1)};
  const auto next = std::ranges::upper_bound(standings_, tick, {}, &Standing::tick);
  // A bot that had died before a recording began joins it only with the next round.
  if (next != standings_.begin() && std::cmp_less(bot, std::prev(next)->scores.size())) {
    tally.score = std::prev(next)->scores[bot];
    tally.wins = static_cast<int>(std::prev(next)->wins[bot]);
  }
  return tally;
}

Frame RecordedBattle::frame(int tick) const {
  Frame frame{tick, round_at(tick), round_tick_at(tick), clocks_[tick].round_start};
  for (int bot = 0; bot < field_.bots; ++bot) {
    const RecordedPose& now = pose(tick, bot);
    frame.bots.push_back({.motion = now.motion,
                          .gun_heading = now.gun_heading,
                          .radar_heading = now.radar_heading,
                          .gun_heat = now.gun_heat,
                          .energy = now.energy,
                          .alive = now.alive,
                          .safe = field_.arena.inset(half_bot),
                          .tally = tally(tick, bot)});
  }
  for (const RecordedShot& shot : shots_fired(tick - longest_flight, tick - 1)) {
    const std::optional<Flight> flight = shot.end_tick > tick ? flight_of(shot) : std::nullopt;
    if (flight) {
      frame.bullets.push_back({shot.owner, shot.fire_tick, flight->position_at(tick),
                               flight->heading, shot.power.value_or(0)});
    }
  }
  return frame;
}

State RecordedBattle::state(int tick) const {
  const auto degrees = [&](Angle heading) { return game_degrees(field_.rules, heading); };
  const Frame now = frame(tick);
  State state{tick, now.round};
  for (const BotFrame& bot : now.bots) {
    const auto& [position, heading, speed] = bot.motion;
    state.bots.push_back({position.x, position.y, degrees(heading), speed, degrees(bot.gun_heading),
                          degrees(bot.radar_heading), bot.gun_heat, bot.energy, bot.alive});
  }
  for (const BulletFrame& bullet : now.bullets) {
    state.bullets.push_back({bullet.owner, bullet.position.x, bullet.position.y,
                             degrees(bullet.heading), bullet.power});
  }
  return state;
}

Summary RecordedBattle::summary(int tick) const {
  Summary summary{tick, count_until(round_ends_, tick)};
  for (int bot = 0; bot < field_.bots; ++bot) {
    summary.tallies.push_back(tally(tick, bot));
  }
  return summary;
}

}  // namespace tanklab
