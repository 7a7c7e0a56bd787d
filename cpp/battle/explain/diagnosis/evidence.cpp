#include "battle/explain/diagnosis/evidence.hpp"

#include <limits>

#include "targeting/aiming/prediction.hpp"

namespace tanklab {

Evidence::Evidence(const History& history, const Subject& subject)
    : history_(&history),
      subject_(&subject),
      field_{subject.rules, subject.arena.rect()},
      first_(std::max(subject.from, history.earliest())),
      last_(history.latest()) {
  int driving = 0;
  int driving_and_turning = 0;
  for (int tick = first_; tick <= last_; ++tick) {
    nearest_.push_back(find_nearest(tick));
    if (in_play(tick)) {
      ++ticks_in_play_;
      const bool drives = own(tick).speed != 0;
      driving += drives ? 1 : 0;
      const bool turns = turn(tick, &TrackPoint::heading) != Angle{} ||
                         turn(tick, &TrackPoint::radar_heading) != Angle{};
      driving_and_turning += drives && turns ? 1 : 0;
    }
  }
  // An event's handler may turn it while a move is still under way.
  one_thing_at_a_time_ = driving > 0.1 * ticks_in_play_ && driving_and_turning < 0.3 * driving;
  for (const Event& event : history.events(first_, last_)) {
    if (event.bot == bot()) {
      events_.push_back(event);
    } else if (event.kind == Event::Kind::shot) {
      others_shots_.push_back(event.fire_tick);
    }
  }
}

int Evidence::find_nearest(int tick) const {
  const TrackPoint& self = own(tick);
  if (tick == first_ || self.starts_round || !self.alive || self.energy <= 0) {
    return out_of_play;
  }
  int nearest = enemies().empty() ? -1 : out_of_play;
  double least = std::numeric_limits<double>::infinity();
  for (const int enemy : enemies()) {
    const TrackPoint& other = pose(tick, enemy);
    const double apart = squared_length(other.position() - self.position());
    if (other.alive && apart < least) {
      nearest = enemy;
      least = apart;
    }
  }
  return nearest;
}

bool Evidence::in_play(int tick) const {
  return tick > first_ && tick <= last_ && nearest_[tick - first_] != out_of_play;
}

int Evidence::nearest_enemy(int tick) const { return in_play(tick) ? nearest_[tick - first_] : -1; }

Angle Evidence::turn(int tick, ShortAngle TrackPoint::* part) const {
  return turn_between((own(tick - 1).*part).angle(), (own(tick).*part).angle());
}

std::vector<Spell> Evidence::spells_of(Event::Kind kind) const {
  // Too few ticks to get away, and come back with any speed.
  constexpr int longest_gap = 10;
  std::vector<Spell> spells;
  for (const Event& event : events_) {
    if (event.kind != kind || !in_play(event.tick)) {
      continue;
    }
    if (spells.empty() || event.tick > spells.back().last + longest_gap) {
      spells.push_back({event.tick});
    }
    spells.back().last = event.tick;
    ++spells.back().bumps;
  }
  return spells;
}

Example Evidence::example(int tick) const {
  const int enemy = nearest_enemy(tick);
  return {tick, own(tick).position(), pose(tick, enemy < 0 ? bot() : enemy).position()};
}

std::optional<Flown> Evidence::fly(int fire_tick, Vec2 origin, double power, int target) const {
  // A gun aims on the tick before it fires, and needs one more to know the enemy's turn.
  const int seen_tick = fire_tick - 1;
  if (!in_play(seen_tick)) {
    return std::nullopt;
  }
  const TrackPoint& seen = pose(seen_tick, target);
  const Sighting sighting{.tick = seen_tick,
                          .position = seen.position(),
                          .course = direction(seen.heading.angle()) * (seen.speed < 0 ? -1 : 1),
                          .speed = std::abs(seen.speed)};
  const Situation now{sighting, origin, power};
  const Wave wave = now.wave();

  int known_until = fire_tick;
  const auto position_at = [&](int tick) -> std::optional<Vec2> {
    while (known_until < std::min(tick, last_) && pose(known_until, target).alive &&
           !pose(known_until + 1, target).starts_round) {
      ++known_until;
    }
    return tick > known_until ? std::nullopt : std::optional(pose(tick, target).position());
  };
  const std::optional<Crossing> crossing = cross_path(wave, field_, position_at);
  if (!crossing) {
    return std::nullopt;
  }
  const double lateral =
      std::abs(cross(wave.to_enemy, sighting.course)) * now.enemy.speed / now.range();
  const Angle curve =
      turn_between(pose(seen_tick - 1, target).heading.angle(), seen.heading.angle());
  return Flown{
      .wave = wave,
      .crossing = *crossing,
      .lateral_speed = lateral,
      .backing = seen.speed < 0,
      .lead = {std::asin(std::min(lateral, top_speed) / wave.speed)},
      .rough_lead = wave.offset_of(sighting.position +
                                   sighting.course * (sighting.speed * now.range() / wave.speed)),
      .linear = aim_by_prediction(now, {}, field_.arena, nullptr).offset,
      .circular = aim_by_prediction(now, curve, field_.arena, nullptr).offset};
}

}  // namespace tanklab
