#include "movement/surfing/escape_search.hpp"

#include <limits>

#include "tuning/champion.hpp"

namespace tanklab {
namespace {

constexpr double no_limit = std::numeric_limits<double>::infinity();

/// From 0 up to 1. Multiples of an irrational number spread evenly, and never repeat.
double spread_evenly(int count, double irrational) {
  const double multiple = count * irrational;
  return multiple - std::floor(multiple);
}

OwnSighting sighting_of(const Pose& pose, const Pose& before) {
  const double gear = pose.speed < 0 ? -1 : 1;
  return {.position = pose.position,
          .course = pose.facing * gear,
          .speed = pose.speed * gear,
          .acceleration = (pose.speed - before.speed) * gear,
          .turn = pose.drive.turn};
}

/// 1 against a wall, and less further off.
double nearness_of_wall(double place, double low, double high) {
  return tuning.rammer_wall_reach /
         (tuning.rammer_wall_reach + std::min(place - low, high - place));
}

}  // namespace

std::vector<Pose> EscapePath::poses() const {
  std::vector<Pose> poses(ticks.size() - 1);
  std::ranges::transform(std::span(ticks).subspan(1), poses.begin(), &Tick::pose);
  return poses;
}

std::optional<HitSpan> EscapePath::span_of(const Wave& wave, SpanCollector crossed) const {
  for (int at = std::max(1, wave.fire_tick - ticks[0].pose.tick); at < std::ssize(ticks); ++at) {
    const Pose& pose = ticks[at].pose;
    if (wave.has_passed(pose.position, pose.tick)) {
      break;
    }
    crossed.add(pose.position, pose.tick);
  }
  return crossed.span();
}

EscapeSearch::EscapeSearch(const Battlefield& field, const PathPredictor& predictor,
                           const Threats& threats, const Pose& start, std::span<const Pose> planned)
    : field_(&field),
      predictor_(predictor),
      threats_(&threats),
      rule_(threats.aim_rules().best()),
      enemy_life_(tuning.rammer_least_life +
                  tuning.rammer_life_an_energy * threats.enemy_course().last.energy),
      first_shot_(std::max(threats.next_unforeseen_shot(field) - start.tick, 2)),
      ticks_between_shots_(threats.enemy_gun().ticks_between_shots(field)) {
  const Motion& enemy = threats.enemy_course().last.motion;
  best_.ticks.resize(static_cast<std::size_t>(tuning.rammer_horizon) + 1,
                     {start, direction(enemy.heading), enemy.speed});
  for (std::size_t at = 1; at < best_.ticks.size() && !planned.empty(); ++at) {
    best_.ticks[at].pose.manoeuvre = planned[std::min(at, planned.size()) - 1].manoeuvre;
  }
  play(best_, 1, no_limit);
}

void EscapeSearch::improve() {
  constexpr double rounding = 1e-6;
  const int tries = static_cast<int>(tuning.rammer_tries);
  const int last = static_cast<int>(best_.ticks.size()) - 1;
  EscapePath trial;
  for (int tried = 0; tried < tries; ++tried) {
    // Each tick has its own trials, and most are of early and short stretches.
    const int count = best_.ticks[0].pose.tick % 1000 * tries + tried;
    const double early = spread_evenly(count, std::numbers::sqrt2);
    const double brief = spread_evenly(count, std::numbers::sqrt3);
    const int from = 1 + static_cast<int>(early * early * last);
    const int to = from + static_cast<int>(brief * brief * last);
    // Some also make a second manoeuvre, from there to the end.
    const auto second = static_cast<int>(spread_evenly(count, pi) * manoeuvre_count /
                                         tuning.rammer_second_manoeuvres);
    trial = best_;
    for (int at = from; at <= last && (at <= to || second < manoeuvre_count); ++at) {
      trial.ticks[at].pose.manoeuvre =
          static_cast<std::uint8_t>(at <= to ? count % manoeuvre_count : second);
    }
    play(trial, from, best_.cost);
    if (trial.cost < best_.cost - rounding) {
      std::swap(trial, best_);
    }
  }
}

[[gnu::cold]] EscapePath EscapeSearch::steady(int manoeuvre) const {
  EscapePath path = best_;
  for (EscapePath::Tick& tick : path.ticks) {
    tick.pose.manoeuvre = static_cast<std::uint8_t>(manoeuvre);
  }
  play(path, 1, no_limit);
  return path;
}

void EscapeSearch::play(EscapePath& path, int from, double limit) const {
  const int size = static_cast<int>(path.ticks.size());
  path.cost = path.ticks[from - 1].cost;
  for (int at = from; at < size && path.cost <= limit; ++at) {
    EscapePath::Tick& now = path.ticks[at];
    const int manoeuvre = now.pose.manoeuvre;
    now = path.ticks[at - 1];
    chase(now);
    predictor_.make_manoeuvre(now.pose, manoeuvre);
    now.weight *= at < enemy_life_ ? tuning.rammer_fade : tuning.rammer_late_fade;
    now.cost += now.weight * cost_of_place(now.pose);
    path.cost = now.cost;
  }
  if (path.cost > limit) {
    return;
  }

  path.chance = 0;
  const auto add_shot = [&](double chance, double power, int wait) {
    path.cost += chance * bullet_damage(power) / (1 + wait / tuning.rammer_half_weight_ticks);
    path.chance += (1 - path.chance) * chance;
  };
  for (const Threat& threat : threats_->in_air()) {
    if (const std::optional<HitSpan> span = path.span_of(threat.aim.wave, threat.crossed)) {
      add_shot(chance_within(*span, threat), threat.power, 0);
    }
  }
  for (int at = first_shot_; at < size && at < enemy_life_ && path.cost <= limit;
       at += ticks_between_shots_) {
    add_shot(chance_of_later_shot(path, at), threats_->enemy_power(), at);
  }
}

/// The rammer steers to cut the surfer off, and drives with whichever end is nearer to that course.
void EscapeSearch::chase(EscapePath::Tick& now) const {
  Pose& pose = now.pose;
  const Vec2 ahead = step_towards(pose.enemy, pose.position);
  const double lead =
      std::clamp(cross(ahead, pose.facing) * pose.speed * tuning.rammer_lead, -1.0, 1.0);
  const Vec2 course = rotated(ahead, {std::sqrt(1 - lead * lead), lead});
  const double gear = dot(now.enemy_facing, course) < 0 ? -1 : 1;
  const Angle turn =
      Angle{cross(now.enemy_facing, course) * gear}.limited_to(max_turn(now.enemy_speed));
  now.enemy_facing = rotated(now.enemy_facing, small_turn(turn.radians));
  now.enemy_speed = next_speed(predictor_.rules, now.enemy_speed, gear * top_speed);
  const Vec2 next = predictor_.floor.clamp(pose.enemy + now.enemy_facing * now.enemy_speed);
  if (Rect::around(pose.position, 2 * half_bot).contains(next)) {
    now.enemy_speed = 0;
  } else {
    pose.enemy = next;
  }
}

double EscapeSearch::cost_of_place(const Pose& pose) const {
  const Rect& floor = predictor_.floor;
  const Vec2 apart = pose.position - pose.enemy;
  const double gap = std::max(std::abs(apart.x), std::abs(apart.y)) - 2 * half_bot;
  const double by_side = nearness_of_wall(pose.position.x, floor.low.x, floor.high.x);
  const double by_end = nearness_of_wall(pose.position.y, floor.low.y, floor.high.y);
  return tuning.rammer_touch_cost * std::max(1 - gap / tuning.rammer_touch_gap, 0.0) +
         tuning.rammer_near_cost / (length(apart) + 2 * half_bot) +
         tuning.rammer_wall_cost * (by_side + by_end) +
         tuning.rammer_corner_cost * by_side * by_end;
}

double EscapeSearch::chance_within(const HitSpan& span, const Threat& threat) const {
  const double learned = threat.danger->within(span);
  const double by_rule =
      threats_->aim_rules().chance_within(span, threat.rule_aims[static_cast<int>(rule_)]);
  return learned + tuning.rammer_rule_share * (by_rule - learned);
}

/// It will be aimed at this very path, so the surfer can lead the gun astray.
double EscapeSearch::chance_of_later_shot(const EscapePath& path, int at) const {
  const Pose& seen = path.ticks[at - 1].pose;
  const Vec2 origin = path.ticks[at].pose.enemy;
  const Wave wave{seen.tick + 1, origin, bullet_speed(threats_->enemy_power()),
                  seen.position - origin};
  const std::optional<HitSpan> span = path.span_of(wave, {wave, *field_});
  if (!span) {
    return 0;
  }
  const Angle aim = aim_by_rule(rule_, wave, seen.enemy, sighting_of(seen, path.ticks[at - 2].pose),
                                predictor_.floor);
  const double at_random = std::min(span->half_width().radians * wave.speed / top_speed, 1.0);
  const double by_rule = threats_->aim_rules().chance_within(*span, aim);
  return at_random + tuning.rammer_later_rule_share * (by_rule - at_random);
}

}  // namespace tanklab
