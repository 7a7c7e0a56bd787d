#include "movement/surfing/surf.hpp"

#include <limits>

namespace tanklab {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

struct Way {
  Side side;
  bool stops = false;
};

/// Going on comes first, so that it wins a tie.
std::array<Way, 3> ways_from(Side side) { return {{{side}, {side, true}, {opposite(side)}}}; }

Intent intent_of(const Way& way, const MovementContext& around, Vec2 enemy) {
  Intent intent = orbit_intent(around, enemy, way.side);
  intent.purpose = Purpose::surf;
  intent.speed = way.stops ? 0 : intent.speed;
  return intent;
}

/// How far the front of a wave's coming step still is from a bot's centre.
double gap_to(const EnemyWave& wave, const MovementContext& around) {
  return distance(wave.origin, around.position()) - wave.radius_at(around.tick + 1);
}

/// The wave that will break first, among those that have not passed the bot's centre.
const EnemyWave* next_wave(std::span<const EnemyWave> waves, const MovementContext& around,
                           const EnemyWave* except = nullptr) {
  const EnemyWave* next = nullptr;
  double soonest = unbounded;
  for (const EnemyWave& wave : waves) {
    const double ticks = gap_to(wave, around) / wave.speed;
    if (&wave != except && ticks > 0 && ticks < soonest) {
      next = &wave;
      soonest = ticks;
    }
  }
  return next;
}

void imagine_tick(const Way& way, MovementContext& around, Vec2 enemy) {
  if (!way.stops || around.self.motion.speed != 0) {
    const Drive drive = steer(intent_of(way, around, enemy), around).ordered;
    const Motion next = predict(around.field->rules, around.self, drive);
    const Vec2 inside = around.field->arena.inset(half_bot).clamp(next.position);
    around.self = {.motion = {inside, next.heading, inside == next.position ? next.speed : 0}};
  }
  ++around.tick;
}

struct Ride {
  MovementContext end;
  double danger = 0;
};

/// Goes one way until the wave has passed, and weighs every angle that the body covered meanwhile.
Ride ride(const EnemyWave& wave, const Way& way, MovementContext around, Vec2 enemy) {
  constexpr double half_diagonal = half_bot * std::numbers::sqrt2;
  const double start_distance = distance(around.position(), enemy);
  double low = unbounded;
  double high = -unbounded;
  for (double gap = 0; gap > -half_bot;) {
    imagine_tick(way, around, enemy);
    gap = gap_to(wave, around);
    if (gap < half_diagonal) {
      const double factor = wave.guess_factor(bearing(wave.origin, around.position()));
      const double range = std::max(distance(wave.origin, around.position()), half_diagonal);
      const double half_width = 1.2 * half_bot / range / wave.onward.magnitude().radians;
      low = std::min(low, factor - half_width);
      high = std::max(high, factor + half_width);
    }
  }

  // Closing in makes every later wave harder, which counts once the bot is nearer than it likes.
  const double liked = around.movement->distance;
  const double closing =
      std::min(start_distance, liked) / std::clamp(distance(around.position(), enemy), 1.0, liked);
  constexpr double least_danger = 0.002;
  return {around, (wave.danger(low, high) + least_danger) * closing * closing * closing};
}

}  // namespace

Intent surf(const MovementContext& around, Vec2 enemy, std::span<const EnemyWave> waves,
            Circling& circling) {
  const EnemyWave* first = next_wave(waves, around);
  if (first == nullptr) {
    return circle_enemy(around, enemy, circling);
  }
  const EnemyWave* second = next_wave(waves, around, first);

  Way best{circling.side.value_or(Side::counterclockwise)};
  double least = unbounded;
  for (const Way& way : ways_from(best.side)) {
    const Ride now = ride(*first, way, around, enemy);
    double danger = now.danger;
    if (second != nullptr && danger < least) {
      double later = unbounded;
      for (const Way& then : ways_from(way.side)) {
        later = std::min(later, ride(*second, then, now.end, enemy).danger);
      }
      // The second wave counts for less: there is still time to choose again.
      danger += 0.5 * later;
    }
    if (danger < least) {
      least = danger;
      best = way;
    }
  }
  circling.side = best.side;
  return intent_of(best, around, enemy);
}

}  // namespace tanklab
