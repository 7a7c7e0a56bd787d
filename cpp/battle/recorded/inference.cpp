// What a record leaves out, worked out from what it holds.
#include <limits>

#include "battle/recorded/recorded_battle.hpp"

namespace tanklab {

bool RecordedBattle::follows_on(int tick) const {
  return tick > 0 && tick <= latest() && round_at(tick) == round_at(tick - 1) &&
         round_tick_at(tick) == round_tick_at(tick - 1) + 1;
}

RecordedShot RecordedBattle::completed(RecordedShot shot) const {
  const int next_tick = shot.fire_tick + 1;
  if (shot.first_position) {
    const RecordedPose& owner = pose(shot.fire_tick, shot.owner);
    Vec2 tip = *shot.first_position;
    if (shot.victim >= 0 && shot.end_tick == next_tick) {
      // It hit on its first step, and has since travelled with its victim.
      tip = tip - pose(next_tick, shot.victim).motion.position +
            pose(shot.fire_tick, shot.victim).motion.position;
    }
    const double step = distance(owner.motion.position, tip);
    const double power = shot.power.value_or(power_of_speed(step));
    // The step is surer than the gun's heading: the engine corrects the aim of a plain Robot.
    const bool flew = std::abs(step - bullet_speed(power)) < 0.01;
    shot.power = power;
    shot.heading =
        game_degrees(field_.rules, flew ? bearing(owner.motion.position, tip) : owner.gun_heading);
  }

  shot.target = target_of(shot);
  std::optional<Flight> flight = flight_of(shot);
  if (!shot.end_tick && flight && shot.target >= 0) {
    int tick = shot.fire_tick;
    do {
      flight->pass(field_, tick, pose(tick, shot.target).motion.position);
    } while (flight->flying && follows_on(++tick));
    shot.end_tick = flight->end_tick;
    if (shot.outcome == RecordedShot::Outcome::unknown && flight->hit) {
      shot.victim = shot.target;
    }
  }
  return shot;
}

std::optional<Flight> RecordedBattle::flight_of(const RecordedShot& shot) const {
  if (!shot.heading) {
    return std::nullopt;
  }
  return Flight{shot.fire_tick, pose(shot.fire_tick, shot.owner).motion.position,
                from_game_degrees(field_.rules, *shot.heading),
                bullet_speed(shot.power.value_or(0))};
}

/// The living enemy whose bearing is nearest to the shot's heading.
int RecordedBattle::target_of(const RecordedShot& shot) const {
  const Vec2 origin = pose(shot.fire_tick, shot.owner).motion.position;
  const Angle heading = from_game_degrees(field_.rules, shot.heading.value_or(0));
  int target = -1;
  double least = std::numeric_limits<double>::infinity();
  for (int bot = 0; bot < field_.bots; ++bot) {
    const RecordedPose& other = pose(shot.fire_tick, bot);
    const double off =
        std::abs(turn_between(heading, bearing(origin, other.motion.position)).radians);
    if (other.alive && setup_.teams[bot] != setup_.teams[shot.owner] && off < least) {
      target = bot;
      least = off;
    }
  }
  return target;
}

std::vector<Event> RecordedBattle::events_of(const RecordedShot& shot) const {
  const Event fired{.tick = std::min(shot.fire_tick + 1, latest()),
                    .kind = Event::Kind::shot,
                    .bot = shot.owner,
                    .position = pose(shot.fire_tick, shot.owner).motion.position,
                    .amount = shot.power.value_or(0),
                    .fire_tick = shot.fire_tick,
                    .heading = from_game_degrees(field_.rules, shot.heading.value_or(0))};
  if (shot.victim < 0) {
    return {fired};
  }
  Event hit = fired;
  hit.tick = std::min(shot.end_tick.value_or(fired.tick), latest());
  hit.kind = Event::Kind::hit;
  hit.other = shot.victim;
  if (const std::optional<Flight> flight = flight_of(shot)) {
    hit.position = flight->position_at(hit.tick);
  }
  return {fired, hit};
}

/// A wall stops a bot at once. One that brakes loses at most 2 a tick, and makes no last move.
std::vector<Event> RecordedBattle::sudden_stops() const {
  std::vector<Event> stops;
  for (int tick = ticks_with_events_; tick <= latest(); ++tick) {
    for (int bot = 0; follows_on(tick) && bot < field_.bots; ++bot) {
      const Motion& before = pose(tick - 1, bot).motion;
      const Motion& now = pose(tick, bot).motion;
      const bool at_wall = field_.arena.clearance(now.position) < half_bot + 0.001;
      const bool was_going = std::abs(before.speed) > 2 || before.position != now.position;
      if (now.speed == 0 && at_wall && was_going) {
        stops.push_back({tick, Event::Kind::wall, bot});
      }
    }
  }
  return stops;
}

}  // namespace tanklab
