#include "movement/surfing/textbook.hpp"

#include <limits>

#include "movement/surfing/enemy_of.hpp"

namespace tanklab {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

/// In so many ticks it moves less than its own width.
constexpr int ticks_a_plan = 4;

/// Going on comes first, so that it wins a tie.
std::array<Way, 3> ways_from(Side side) { return {{{side}, {side, true}, {opposite(side)}}}; }

Intent intent_of(const Way& way, const MovementContext& context, Vec2 enemy) {
  Intent intent = orbit_intent(context, enemy, way.side);
  intent.purpose = Purpose::surf;
  intent.speed = way.stops ? 0 : intent.speed;
  return intent;
}

/// How far the front of a wave's coming step still is from a bot's centre.
double gap_to(const EnemyWave& wave, const MovementContext& context) {
  return distance(wave.origin, context.position()) - wave.radius_at(context.tick + 1);
}

/// The wave that will break first, among those that have not passed the bot's centre.
const EnemyWave* next_wave(std::span<const EnemyWave> waves, const MovementContext& context,
                           const EnemyWave* except = nullptr) {
  const EnemyWave* next = nullptr;
  double soonest = unbounded;
  for (const EnemyWave& wave : waves) {
    const double ticks = gap_to(wave, context) / wave.speed;
    if (&wave != except && ticks > 0 && ticks < soonest) {
      next = &wave;
      soonest = ticks;
    }
  }
  return next;
}

void imagine_tick(const Way& way, MovementContext& context, Vec2 enemy) {
  if (!way.stops || context.self.motion.speed != 0) {
    const Drive drive = steer(intent_of(way, context, enemy), context).ordered;
    const Motion next = predict(context.field->rules, context.self, drive);
    const Vec2 inside = context.field->arena.inset(half_bot).clamp(next.position);
    context.self = {.motion = {inside, next.heading, inside == next.position ? next.speed : 0}};
  }
  ++context.tick;
}

struct PlayedWay {
  MovementContext end;
  double low = unbounded;  ///< The GuessFactors that the body covered.
  double high = -unbounded;
  double cost = 0;
};

/// Goes one way until the wave has passed, and weighs every angle that the body covered meanwhile.
PlayedWay play_way(const EnemyWave& wave, const Way& way, MovementContext context, Vec2 enemy,
                   std::vector<Vec2>* points = nullptr) {
  const double start_distance = distance(context.position(), enemy);
  double low = unbounded;
  double high = -unbounded;
  for (double gap = 0; gap > -half_bot;) {
    imagine_tick(way, context, enemy);
    if (points != nullptr) {
      points->push_back(context.position());
    }
    gap = gap_to(wave, context);
    if (gap < half_diagonal) {
      const double factor = wave.guess_factor(bearing(wave.origin, context.position()));
      const double range = std::max(distance(wave.origin, context.position()), half_diagonal);
      const double half_width = 1.2 * half_bot / range / wave.onward.magnitude().radians;
      low = std::min(low, factor - half_width);
      high = std::max(high, factor + half_width);
    }
  }

  // Closing in makes every later wave harder, which counts once the bot is nearer than it likes.
  const double liked = context.movement->distance;
  const double closing =
      std::min(start_distance, liked) / std::clamp(distance(context.position(), enemy), 1.0, liked);
  constexpr double least_danger = 0.002;
  return {context, low, high,
          (wave.danger(low, high) + least_danger) * closing * closing * closing};
}

/// A way across the first wave, and the best way on from there.
struct Choice {
  Way first;
  Way second;
  double cost = unbounded;
};

/// The second wave is left out if the first alone costs `enough`.
Choice weigh(const Way& way, const MovementContext& context, const EnemyWave& first,
             const EnemyWave* second, double enough) {
  const PlayedWay now = play_way(first, way, context, enemy_of(context));
  Choice choice{way, way, now.cost};
  if (second == nullptr || now.cost >= enough) {
    return choice;
  }
  double later = unbounded;
  for (const Way& then : ways_from(way.side)) {
    if (const double cost = play_way(*second, then, now.end, enemy_of(context)).cost;
        cost < later) {
      later = cost;
      choice.second = then;
    }
  }
  // The second wave counts for less: there is still time to choose again.
  choice.cost += 0.5 * later;
  return choice;
}

EnemyWaveReport report_enemy_wave(const EnemyWave& wave, const MovementContext& context) {
  EnemyWaveReport report{.fire_tick = wave.fire_tick,
                         .origin = wave.origin,
                         .radius = wave.radius_at(context.tick),
                         .speed = wave.speed,
                         .power = (20 - wave.speed) / 3,
                         .ticks_away = gap_to(wave, context) / wave.speed + 1,
                         .bearing = wave.bearing,
                         .onward = wave.onward,
                         .arc = wave.arc(-1, 1)};
  for (int bin = 0; bin < EnemyWave::bins; ++bin) {
    report.danger.push_back(wave.danger_below[bin + 1] - wave.danger_below[bin]);
  }
  if (wave.onward.radians < 0) {
    std::ranges::reverse(report.danger);
  }
  return report;
}

}  // namespace

TextbookSurfer::PlannedWay TextbookSurfer::plan(const MovementContext& context,
                                                const EnemyWave& first) const {
  const EnemyWave* second = next_wave(waves_->in_air(), context, &first);
  const std::array waves{first.fire_tick, second == nullptr ? -1 : second->fire_tick};
  if (plan_ && plan_->waves == waves && context.tick < plan_->tick + ticks_a_plan) {
    return *plan_;
  }
  const Side side = circling_.side.value_or(Side::counterclockwise);
  Choice best{{side}};
  for (const Way& way : ways_from(side)) {
    const Choice choice = weigh(way, context, first, second, best.cost);
    best = choice.cost < best.cost ? choice : best;
  }
  return {context.tick, context.self, enemy_of(context), side, waves, best.first};
}

Intent TextbookSurfer::decide(const MovementContext& context) {
  const EnemyWave* first = next_wave(waves_->in_air(), context);
  if (first == nullptr) {
    return circle_enemy(context, enemy_of(context), circling_);
  }
  const Way way = plan_.emplace(plan(context, *first)).way;
  circling_.side = way.side;
  return intent_of(way, context, enemy_of(context));
}

DodgeReport TextbookSurfer::explain(const MovementContext& context) const {
  DodgeReport report{.weighed_at = context.tick, .flattening = waves_->flattens() ? 1.0 : 0.0};
  const std::span<const EnemyWave> waves = waves_->in_air();
  for (const EnemyWave& wave : waves) {
    report.waves.push_back(report_enemy_wave(wave, context));
  }
  const EnemyWave* first = next_wave(waves, context);
  if (first == nullptr) {
    return report;
  }
  const EnemyWave* second = next_wave(waves, context, first);

  const PlannedWay planned = plan(context, *first);
  MovementContext then = context;
  then.tick = report.weighed_at = planned.tick;
  then.self = planned.self;
  then.enemy = planned.enemy;
  for (const Way& way : ways_from(planned.side)) {
    const Choice choice = weigh(way, then, *first, second, unbounded);
    const Dodge onward = way.stops ? Dodge::stop : Dodge::go_on;
    PathReport path{.dodge = way.side == planned.side ? onward : Dodge::turn_back,
                    .cost = choice.cost,
                    .taken = way == planned.way};
    MovementContext from = then;
    for (const auto& [wave, across] : {std::pair(first, way), std::pair(second, choice.second)}) {
      if (wave == nullptr) {
        break;
      }
      const PlayedWay leg = play_way(*wave, across, from, planned.enemy, &path.points);
      path.chance += (1 - path.chance) * wave->danger(leg.low, leg.high);
      if (path.taken) {
        report.waves[wave - waves.data()].crossing = wave->arc(leg.low, leg.high);
        report.waves[wave - waves.data()].chance = wave->danger(leg.low, leg.high);
      }
      from = leg.end;
    }
    report.paths.push_back(std::move(path));
  }
  report.paths_weighed = second == nullptr ? 3 : 9;
  return report;
}

}  // namespace tanklab
