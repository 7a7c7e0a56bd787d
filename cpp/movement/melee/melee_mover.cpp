#include "movement/melee/melee_mover.hpp"

#include <limits>

#include "movement/melee/crowding.hpp"
#include "tuning/champion.hpp"

namespace tanklab {
namespace {

constexpr int ring_directions = 16;
constexpr int longest_drive = 32;  ///< Ticks.

/// From 0 up to 1, and spread evenly over any run of ticks. So each tick tries new points.
double varied(int tick, double irrational) {
  const double turns = tick * irrational;
  return turns - std::floor(turns);
}

}  // namespace

std::vector<Vec2> MeleeMover::destinations(const MovementContext& context) const {
  const Vec2 here = context.position();
  const Motion& motion = context.self.motion;
  const double rolls =
      std::copysign(braking_distance(context.field->rules, motion.speed), motion.speed);
  std::vector<Vec2> points{project(here, motion.heading, rolls)};

  const Rect room = context.field->arena.inset(half_bot + tuning.melee_wall_gap);
  const double reach =
      std::min(tuning.melee_reach,
               std::max(tuning.melee_reach_share * distance(here, context.enemy.value_or(here)),
                        2 * tuning.melee_least_reach));
  const double stretch = varied(context.tick, std::numbers::phi);
  const Vec2 notch = direction(full_turn * (0.5 / ring_directions));
  Vec2 way = direction(full_turn * varied(context.tick, std::numbers::sqrt2));
  for (int index = 0; index < 2 * ring_directions; ++index) {
    // Near and far points take turns.
    const double share = (index % 2 + stretch) / 2;
    const double units = tuning.melee_least_reach + (reach - tuning.melee_least_reach) * share;
    points.push_back(room.clamp(here + way * units));
    way = rotated(way, notch);
  }
  if (destination_ && distance(here, *destination_) > tuning.melee_arrival) {
    points.push_back(*destination_);
  }
  return points;
}

void MeleeMover::play_out(const MovementContext& context, Vec2 destination,
                          std::vector<Pose>& path) {
  const Motion& motion = context.self.motion;
  const PathPredictor predictor{.rules = context.field->rules,
                                .floor = context.field->arena.inset(half_bot)};
  Pose pose{context.tick, motion.position, direction(motion.heading), motion.speed};
  path.assign(1, pose);
  for (bool moves = true; moves && pose.tick < context.tick + longest_drive;) {
    const Vec2 way = destination - pose.position;
    const double units = length(way);
    const double ahead = dot(pose.facing, way);
    const double gear = ahead < 0 ? -1 : 1;
    Drive order;
    // A Tank Royale bot stops dead, which is quicker than ordering it into reverse.
    if (units > 1 && (predictor.rules == Rules::classic || pose.speed * gear >= 0)) {
      // It slows for a sharp turn, and for its stop.
      const double cosine = std::abs(ahead) / units;
      const double speed =
          std::min(tuning.melee_cornering * cosine, arrival_speed(std::abs(ahead)));
      order = {gear * std::min(speed, context.movement->max_speed),
               {gear * cross(pose.facing, way) / units}};
    }
    predictor.drive(pose, order);
    ++pose.tick;
    path.push_back(pose);
    moves = units > 3 || std::abs(pose.speed) > 2;
  }
}

const Pose* MeleeMover::meeting(const MeleeWave& wave, std::span<const Pose> path) {
  const double gap = wave.gap_to(path.front().position, path.front().tick);
  if (gap < -half_bot) {
    return nullptr;
  }
  // They cannot meet sooner than this.
  const auto soonest = static_cast<std::size_t>(std::max(1.0, gap / (wave.speed() + top_speed)));
  for (std::size_t at = soonest; at < path.size(); ++at) {
    const double reach = wave.radius(path[at].tick) + half_bot;
    if (squared_length(path[at].position - wave.shot().origin) <= reach * reach) {
      return &path[at];
    }
  }
  return &path.back();
}

std::vector<MeleeMover::Option> MeleeMover::weigh(const MovementContext& context) const {
  const Vec2 here = context.position();
  const std::span<const MeleeWave> waves = crossfire_->in_air();
  std::vector<double> stakes;
  for (const MeleeWave& wave : waves) {
    const double wait = wave.gap_to(here, context.tick) / wave.speed() / tuning.melee_half_wait;
    stakes.push_back(bullet_damage(wave.shot().power) / (1 + wait * wait));
  }

  const Crowding crowding(context);
  std::vector<Option> options;
  std::vector<Pose> path;
  double least_crowding = std::numeric_limits<double>::infinity();
  double all_fire = 0;
  for (const Vec2 destination : destinations(context)) {
    play_out(context, destination, path);
    const Vec2 end = path.back().position;
    const Vec2 way = distance(here, end) < half_bot ? Vec2{} : step_towards(here, end);
    // The middle keeps it from driving through an enemy to a good place beyond.
    Option option{
        destination, path[1].drive,
        crowding(end, way) + tuning.melee_midway * crowding(path[path.size() / 2].position, way)};
    for (std::size_t index = 0; index < waves.size(); ++index) {
      if (const Pose* met = meeting(waves[index], path)) {
        option.fire += stakes[index] * waves[index].chance_at(met->position);
      }
    }
    least_crowding = std::min(least_crowding, option.crowding);
    all_fire += option.fire;
    options.push_back(option);
  }

  // Each risk is measured against its size here and now, so that neither drowns the other.
  const double usual_fire = all_fire / static_cast<double>(options.size()) + tuning.melee_calm_fire;
  for (Option& option : options) {
    option.cost = option.crowding / least_crowding +
                  tuning.melee_fire_weight * option.fire / usual_fire -
                  (option.destination == destination_ ? tuning.melee_persistence : 0);
  }
  return options;
}

Intent MeleeMover::decide(const MovementContext& context) {
  const Option best = best_of(weigh(context));
  destination_ = best.destination;
  Intent intent = hold_line(Purpose::melee, context.self.motion, best.first_order.speed);
  intent.travel = intent.travel + best.first_order.turn;
  intent.destination = destination_;
  intent.told_to_stay = true;  // To keep to one corner is not to be stuck.
  return intent;
}

}  // namespace tanklab
