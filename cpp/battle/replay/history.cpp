#include "battle/replay/history.hpp"

namespace tanklab {

void History::add(const Battle& battle) {
  const Round& round = battle.world().round();
  const std::bitset<max_bots> newly_guarded = battle.guarded() & ~guarded_;
  guarded_ = battle.guarded();
  for (int bot = 0; bot < bots_; ++bot) {
    if (newly_guarded[bot]) {
      // The order was given on the tick before, and that is where its explanation is.
      const TrackPoint& last = at(round.tick - 1, bot);
      events_.push_back({round.tick - 1, Event::Kind::guard, bot, -1, last.position(), last.speed});
    }
  }
  add_poses(battle.world());
  for (const Event& event : round.events) {
    if (event.kind != Event::Kind::bullet_lost) {
      events_.push_back(event);
    }
  }
  if (round.ended) {
    events_.push_back(
        {round.tick, Event::Kind::round, winner_of(round), -1, round.setup.arena.centre()});
  }
}

void History::add_poses(const World& world) {
  const Round& round = world.round();
  for (const Tank& tank : round.tanks) {
    add_pose(world.own_state(tank.id), tank.alive, round.tick == round.first_tick);
  }
}

void History::add_pose(const OwnState& pose, bool alive, bool starts_round) {
  const auto& [position, heading, speed] = pose.motion;
  track_.push_back({static_cast<float>(position.x), static_cast<float>(position.y),
                    static_cast<float>(speed), static_cast<float>(pose.energy), ShortAngle(heading),
                    ShortAngle(pose.gun_heading), ShortAngle(pose.radar_heading), alive,
                    starts_round});
}

const TrackPoint& History::at(int tick, int bot) const {
  return track_[static_cast<std::size_t>(tick - earliest_) * bots_ + bot];
}

void History::cut_at(const Battle& battle) {
  const int tick = battle.tick();
  track_.resize(static_cast<std::size_t>(tick - earliest_) * bots_);
  add_poses(battle.world());
  guarded_ = battle.guarded();
  const auto is_undone = [tick](const Event& event) {
    return event.tick > tick || (event.tick == tick && event.kind == Event::Kind::guard);
  };
  while (!events_.empty() && is_undone(events_.back())) {
    events_.pop_back();
  }
}

void History::forget_before(int tick) {
  track_.erase(track_.begin(),
               track_.begin() + static_cast<std::ptrdiff_t>(tick - earliest_) * bots_);
  events_.erase(events_.begin(), first_from(tick));
  earliest_ = tick;
}

std::deque<Event>::const_iterator History::first_from(int tick) const {
  return std::ranges::lower_bound(events_, tick, {}, &Event::tick);
}

std::vector<float> History::path(int bot, int from, int to) const {
  std::vector<float> path;
  for (int tick = std::max(from, earliest_); tick <= std::min(to, latest()); ++tick) {
    const TrackPoint& point = at(tick, bot);
    path.insert(path.end(), {point.x, point.y, point.speed});
  }
  return path;
}

std::vector<float> History::energies(int bot, int from, int to) const {
  std::vector<float> energies;
  for (int tick = std::max(from, earliest_); tick <= std::min(to, latest()); ++tick) {
    energies.push_back(at(tick, bot).energy);
  }
  return energies;
}

std::vector<Event> History::events(int from, int to) const {
  return {first_from(from), first_from(std::max(from, std::min(to, latest()) + 1))};
}

std::vector<int> History::marks(int from, int to, int slices) const {
  std::vector<int> marks(std::max(slices, 0));
  const double slices_a_tick = slices / (to - from + 1.0);
  for (auto event = first_from(from); slices > 0 && event != events_.end() && event->tick <= to;
       ++event) {
    marks[static_cast<std::size_t>((event->tick - from) * slices_a_tick)] |=
        1 << static_cast<int>(event->kind);
  }
  return marks;
}

std::optional<Event> History::find(int tick, int direction,
                                   std::span<const Event::Kind> kinds) const {
  const auto first_wanted = [&](const auto& begin, const auto& end) {
    const auto found = std::find_if(
        begin, end, [&](const Event& event) { return std::ranges::count(kinds, event.kind) > 0; });
    return found == end ? std::nullopt : std::optional<Event>(*found);
  };
  return direction < 0 ? first_wanted(std::make_reverse_iterator(first_from(tick)), events_.rend())
                       : first_wanted(first_from(tick + 1), events_.end());
}

}  // namespace tanklab
