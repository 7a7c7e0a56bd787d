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

PathTick imagine_tick(const Way& way, MovementContext& context, Vec2 enemy) {
  PathTick played{context.position()};
  if (!way.stops || context.self.motion.speed != 0) {
    const SteeringResult steered = steer(intent_of(way, context, enemy), context);
    const Motion next = predict(context.field->rules, context.self, steered.ordered);
    const Vec2 inside = context.field->arena.inset(half_bot).clamp(next.position);
    // A bot that slides along a wall may be outside it by rounding alone.
    const bool hits_wall = squared_length(inside - next.position) > 1e-18;
    played = {inside, hits_wall ? 0 : next.speed,
              !way.stops && steered.wanted.turn.magnitude() > quarter_turn, hits_wall};
    context.self = {.motion = {inside, next.heading, played.speed}};
  }
  ++context.tick;
  return played;
}

struct PlayedWay {
  MovementContext end;
  double low = unbounded;  ///< The GuessFactors that the body covered.
  double high = -unbounded;
  double cost = 0;
};

/// Goes one way until the wave has passed, and weighs every angle that the body covered meanwhile.
PlayedWay play_way(const EnemyWave& wave, const Way& way, MovementContext context, Vec2 enemy,
                   std::vector<PathTick>* played = nullptr) {
  const double start_distance = distance(context.position(), enemy);
  double low = unbounded;
  double high = -unbounded;
  for (double gap = 0; gap > -half_bot;) {
    const PathTick tick = imagine_tick(way, context, enemy);
    if (played != nullptr) {
      played->push_back(tick);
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
                         .power = power_of_speed(wave.speed),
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

std::optional<Way> TextbookSurfer::best_way(const MovementContext& context) const {
  const EnemyWave* first = next_wave(waves_->in_air(), context);
  if (first == nullptr) {
    return std::nullopt;
  }
  const EnemyWave* second = next_wave(waves_->in_air(), context, first);
  Choice best{{side()}};
  for (const Way& way : ways_from(side())) {
    const Choice choice = weigh(way, context, *first, second, best.cost);
    best = choice.cost < best.cost ? choice : best;
  }
  return best.first;
}

TextbookSurfer::PlannedWay TextbookSurfer::plan(const MovementContext& context,
                                                const EnemyWave& first) const {
  const EnemyWave* second = next_wave(waves_->in_air(), context, &first);
  const std::array waves{first.fire_tick, second == nullptr ? -1 : second->fire_tick};
  if (plan_ && plan_->waves == waves && context.tick < plan_->tick + ticks_a_plan) {
    return *plan_;
  }
  return {context.tick, waves, best_way(context).value_or(Way{})};
}

/// It gives up its plan only if the new danger leads to another choice than the old.
void TextbookSurfer::follow_edit(const MovementContext& context) {
  if (waves_->has_flattener() == context.movement->flattener) {
    return;
  }
  const std::optional<Way> before = best_way(context);
  waves_.change().switch_flattener(context.movement->flattener);
  if (best_way(context) != before) {
    plan_.reset();
  }
}

Intent TextbookSurfer::decide(const MovementContext& context) {
  follow_edit(context);
  const EnemyWave* first = next_wave(waves_->in_air(), context);
  if (first == nullptr) {
    return circle_enemy(context, enemy_of(context), circling_);
  }
  const Way way = plan_.emplace(plan(context, *first)).way;
  circling_.side = way.side;
  return intent_of(way, context, enemy_of(context));
}

std::vector<ShotInAir> TextbookSurfer::shots_in_air() const {
  std::vector<ShotInAir> shots;
  for (const EnemyWave& wave : waves_->in_air()) {
    shots.push_back({{wave.origin, wave.fire_tick, power_of_speed(wave.speed)}, wave.target});
  }
  return shots;
}

DodgeReport TextbookSurfer::explain(const MovementContext& context) {
  follow_edit(context);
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
  report.weighed_at = planned.tick;
  for (const Way& way : ways_from(side())) {
    const Choice choice = weigh(way, context, *first, second, unbounded);
    const bool taken = way == planned.way;
    std::vector<PathTick> played;
    double chance = 0;
    MovementContext from = context;
    for (const auto& [wave, across] : {std::pair(first, way), std::pair(second, choice.second)}) {
      if (wave == nullptr) {
        break;
      }
      const PlayedWay leg = play_way(*wave, across, from, enemy_of(context), &played);
      chance += (1 - chance) * wave->danger(leg.low, leg.high);
      if (taken) {
        report.waves[wave - waves.data()].crossing = wave->arc(leg.low, leg.high);
        report.waves[wave - waves.data()].chance = wave->danger(leg.low, leg.high);
      }
      from = leg.end;
    }
    PathReport& path = report.paths.emplace_back(describe_path(context.self.motion.speed, played));
    path.chance = chance;
    path.cost = choice.cost;
    path.taken = taken;
  }
  report.paths_weighed = static_cast<int>(report.paths.size());
  return report;
}

}  // namespace tanklab
