#include "targeting/melee/melee_gun.hpp"

#include "geometry/sort_by.hpp"
#include "tuning/champion.hpp"

namespace tanklab {
namespace {

/// Farther enemies are seldom the best shot, and would cost as much to weigh.
constexpr std::size_t most_targets = 5;

/// It searches for this many ticks before a shot, in which the gun can turn to the answer.
constexpr int ticks_to_swing = 3;

/// What a shot along that unit step is worth.
double worth_along(Vec2 way, std::span<const MeleeVote> votes) {
  double worth = 0;
  for (const MeleeVote& vote : votes) {
    const double miss = cross(way, vote.way) * vote.range / tuning.melee_vote_width;
    if (miss * miss < 1 && dot(way, vote.way) > 0) {
      worth += vote.weight * vote.worth * (1 - miss * miss);
    }
  }
  return worth;
}

}  // namespace

double melee_power(double range, double enemy_energy, double own_energy) {
  const double beyond = std::max(0.0, range - tuning.melee_full_power_range);
  const double by_range = max_fire_power - beyond / tuning.melee_range_a_power;
  // Near an enemy, a hit is likely enough to win its energy back.
  const double by_energy = own_energy / tuning.melee_energy_a_power *
                           std::max(1.0, tuning.melee_sure_range / std::max(range, half_bot));
  const double wanted = std::min(std::max(by_range, tuning.melee_far_power), by_energy);
  return std::max(min_fire_power, std::min(wanted, power_to_kill(enemy_energy) + 0.01));
}

void MeleeGun::observe(const Battlefield& field, const Observation& seen,
                       const Contacts& contacts) {
  for (const Scan& scan : seen.scans) {
    if (scan.bot >= std::ssize(enemies_)) {
      enemies_.resize(scan.bot + 1);
    }
    enemies_[scan.bot].see(field, seen, scan, contacts);
  }
}

void MeleeGun::lose_track() {
  for (MeleeTracker& enemy : enemies_) {
    enemy.lose();
  }
  plan_.reset();
}

std::vector<Contact> MeleeGun::targets(const Context& context) const {
  std::vector<Contact> targets;
  for (const Contact& contact : context.contacts.all()) {
    if (contact.bot < std::ssize(enemies_) && enemies_[contact.bot].is_fresh(context.seen.tick)) {
      targets.push_back(contact);
    }
  }
  sort_by(targets, [&](const Contact& contact) {
    return squared_length(contact.motion.position - context.next_position);
  });
  targets.resize(std::min(targets.size(), most_targets));
  return targets;
}

std::optional<MeleeAim> MeleeGun::take_aim(const Context& context) const {
  const OwnState& self = context.seen.self;
  const Vec2 origin = context.next_position;
  const Rect floor = context.field.arena.inset(half_bot);
  MeleeAim aim;
  for (const Contact& enemy : targets(context)) {
    const double range = distance(origin, enemy.motion.position);
    const double power = melee_power(range, enemy.energy, self.energy);
    // A near enemy is the greater threat, and a kill earns a bonus.
    const double worth = (1 + tuning.melee_kill_worth / (1 + enemy.energy / 16)) /
                         (range + tuning.melee_worth_range);
    // A disabled bot stays where it is.
    const auto k = static_cast<std::size_t>(enemy.energy > 0 ? tuning.melee_neighbors : 0);
    for (const auto& [position, weight] :
         enemies_[enemy.bot].guesses({origin, context.seen.tick, bullet_speed(power)}, floor, k)) {
      aim.votes.push_back({enemy.bot, position, weight, step_towards(origin, position),
                           distance(origin, position), worth, power});
    }
  }
  if (aim.votes.empty()) {
    return std::nullopt;
  }
  const Vec2 gun = direction(self.gun_heading);
  double most = -1;
  for (const MeleeVote& vote : aim.votes) {
    // While the gun swings round, it cannot fire.
    const double swing = 1 + tuning.melee_swing_cost * (1 - dot(gun, vote.way));
    if (const double worth = worth_along(vote.way, aim.votes) / swing; worth > most) {
      most = worth;
      aim.best = vote;
    }
  }
  aim.heading = bearing(origin, aim.best.position);
  return aim;
}

GunDecision MeleeGun::decide(const Context& context) const {
  const OwnState& self = context.seen.self;
  const double cooling = context.field.gun_cooling_rate;
  GunDecision decision{.fire_power = plan_ && plan_->is_due(self) ? plan_->power : 0};
  if (decision.fire_power > 0 || self.gun_heat > ticks_to_swing * cooling) {
    if (const std::vector<Contact> near = targets(context); !near.empty()) {
      const Angle heading = bearing(context.next_position, near.front().motion.position);
      decision.turn = turn_between(self.gun_heading, heading);
    }
  } else if (const std::optional<MeleeAim> aim = take_aim(context)) {
    decision.turn = turn_between(self.gun_heading, aim->heading);
    const Angle tolerance{0.25 * half_bot / std::max(aim->best.range, half_bot)};
    decision.plan = PlannedShot{aim->heading, {}, tolerance, aim->best.power};
  }
  return decision;
}

}  // namespace tanklab
