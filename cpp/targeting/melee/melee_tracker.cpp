#include "targeting/melee/melee_tracker.hpp"

#include "tuning/champion.hpp"

namespace tanklab {
namespace {

/// The bot nearest to that enemy, ours included. It is the one that the enemy most likely heeds.
Vec2 nearest_to(const Scan& scan, Vec2 own_position, const Contacts& contacts) {
  const Vec2 place = scan.motion.position;
  Vec2 nearest = own_position;
  for (const Contact& other : contacts.all()) {
    if (other.bot != scan.bot &&
        squared_length(other.motion.position - place) < squared_length(nearest - place)) {
      nearest = other.motion.position;
    }
  }
  return nearest;
}

/// Units to the edge of the floor along that unit step, up to 200.
double room_along(Vec2 place, Vec2 way, const Rect& floor) {
  const double across = way.x > 0 ? floor.high.x - place.x : place.x - floor.low.x;
  const double along = way.y > 0 ? floor.high.y - place.y : place.y - floor.low.y;
  const double room = std::min(across / (std::abs(way.x) + 1e-9), along / (std::abs(way.y) + 1e-9));
  return std::clamp(room, 0.0, 200.0);
}

}  // namespace

void MeleeTracker::see(const Battlefield& field, const Observation& seen, const Scan& scan,
                       const Contacts& contacts) {
  constexpr double noise = 0.01;
  const Motion& motion = scan.motion;
  const bool follows = is_fresh(seen.tick);
  if (!follows) {
    motion_ = motion;
    backing_ = false;
    reversal_tick_ = braking_tick_ = seen.tick;
  }
  const int ticks = follows ? std::max(1, seen.tick - log_[log_.end() - 1].tick) : 1;
  const double speed = std::abs(motion.speed);
  if (speed > noise && (motion.speed < 0) != backing_) {
    backing_ = !backing_;
    reversal_tick_ = seen.tick - std::min(ticks, static_cast<int>(speed));
  }
  const double gain = (motion.speed - motion_.speed) * (backing_ ? -1 : 1) / ticks;
  braking_tick_ = gain < -noise ? seen.tick : braking_tick_;
  const double turn = turn_between(motion_.heading, motion.heading).degrees() / ticks;

  const Vec2 place = motion.position;
  const Vec2 course = direction(motion.heading) * (backing_ ? -1 : 1);
  const Vec2 nearest = nearest_to(scan, seen.self.motion.position, contacts);
  const Vec2 away = step_towards(nearest, place);
  const double side = cross(away, course) < 0 ? -1 : 1;
  const Rect floor = field.arena.inset(half_bot);
  LoggedScan now{seen.tick, follows, side < 0, place, course};

  const auto lately = [&](int tick) { return 1 / (1 + (seen.tick - tick) / 15.0); };
  const auto room = [&](Vec2 way) { return room_along(place, way, floor) / 200; };
  const Vec2 outside{course.y * side, -course.x * side};
  const std::array features{
      tuning.melee_by_speed * speed / top_speed,
      tuning.melee_by_acceleration * gain / 2,
      tuning.melee_by_turn * turn * side / 10,
      tuning.melee_by_retreat * dot(away, course),
      tuning.melee_by_nearest * std::min(distance(nearest, place), 600.0) / 600,
      tuning.melee_by_room_ahead * room(course),
      tuning.melee_by_room_behind * room(course * -1),
      tuning.melee_by_room_beside * room(outside),
      tuning.melee_by_reversal * lately(reversal_tick_),
      tuning.melee_by_braking * lately(braking_tick_),
      tuning.melee_by_pace * pace(now, 20) / top_speed,
      tuning.melee_by_enemies / static_cast<double>(contacts.all().size() + 1)};
  std::ranges::transform(features, now.features.begin(),
                         [](double value) { return static_cast<float>(value); });
  log_.add(now, field.bots);
  motion_ = motion;
  tracking_ = true;
}

double MeleeTracker::pace(const LoggedScan& now, int ticks) const {
  const LoggedScan* then = &now;
  for (std::uint32_t id = log_.end(); then->follows && now.tick - then->tick < ticks;) {
    then = &log_[--id];
  }
  return distance(then->position, now.position) / std::max(1, now.tick - then->tick);
}

std::optional<Vec2> MeleeTracker::replay(std::uint32_t id, const Shot& shot,
                                         const Rect& floor) const {
  const LoggedScan& now = log_[log_.end() - 1];
  const LoggedScan& then = log_[id];
  const double mirror = then.clockwise == now.clockwise ? 1 : -1;
  const auto gap_to = [&](Vec2 place, int ticks) {
    return distance(shot.origin, place) - shot.speed * (now.tick + ticks - shot.tick - 1);
  };
  Vec2 place = now.position;
  double gap = gap_to(place, 0);
  for (++id; id < log_.end() && log_[id].follows; ++id) {
    const Vec2 moved = log_[id].position - then.position;
    const Vec2 along{dot(then.course, moved), cross(then.course, moved) * mirror};
    const Vec2 next = now.position + rotated(along, now.course);
    const double next_gap = gap_to(next, log_[id].tick - then.tick);
    if (next_gap <= 0) {
      const Vec2 met = place + (next - place) * (gap / (gap - next_gap));
      return floor.clearance(met) < -tuning.melee_wall_slack ? std::nullopt
                                                             : std::optional(floor.clamp(met));
    }
    place = next;
    gap = next_gap;
  }
  return std::nullopt;
}

std::vector<Guess> MeleeTracker::guesses(const Shot& shot, const Rect& floor, std::size_t k) const {
  // What follows the newest few scans is not known yet.
  constexpr std::uint32_t too_new = 8;
  // With nothing learned, it aims head-on.
  std::vector<Guess> guesses{{motion_.position, 0.01}};
  if (k > 0 && log_.end() > too_new) {
    const std::uint32_t known = log_.end() - too_new;
    const std::vector<Neighbor> found =
        log_.nearest(std::min<std::size_t>(k, 1 + known / 4), known);
    for (const Neighbor& neighbor : found) {
      if (const std::optional<Vec2> met = replay(neighbor.id, shot, floor)) {
        const double unlike = neighbor.distance / (found.back().distance + 1e-9);
        guesses.push_back({*met, 1 - tuning.melee_far_neighbor * unlike * unlike});
      }
    }
  }
  double total = 0;
  for (const Guess& guess : guesses) {
    total += guess.weight;
  }
  for (Guess& guess : guesses) {
    guess.weight /= total;
  }
  return guesses;
}

}  // namespace tanklab
