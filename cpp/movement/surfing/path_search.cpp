#include "movement/surfing/path_search.hpp"

#include <numeric>

#include "geometry/sort_by.hpp"
#include "tuning/champion.hpp"

namespace tanklab {
namespace {

constexpr std::array all_moves{Move::counterclockwise, Move::clockwise, Move::stop};

/// Room for them is made at the start, which saves time.
constexpr int usual_branches = 256;

/// A hit costs its victim the damage, and pays its owner back.
double hit_cost_of(double power) { return bullet_damage(power) + hit_reward(power); }

double ticks_until(const Wave& wave, const Pose& pose) {
  return (distance(wave.origin, pose.position) - wave.radius(pose.tick)) / wave.speed;
}

/// The textbook's contact: a bot's width, where the wave meets its centre.
HitSpan rough_span(const Wave& wave, Vec2 position) {
  const Angle middle = wave.offset_of(position);
  const Angle half_width{half_bot / std::max(distance(wave.origin, position), half_bot)};
  return {middle - half_width, middle + half_width};
}

Vec2 heading_for(const Pose& pose) {
  return pose.position + pose.facing * (tuning.path_coasting_ticks * pose.speed);
}

/// The plan that the surfer had goes on too, whatever it costs so far.
std::vector<int> beam(const WaveOptions& options) {
  std::vector<int> kept = cheapest_unlike(options, static_cast<int>(tuning.path_beam));
  const auto planned = std::ranges::find(
      options.branches, true, [](const Branch& branch) { return branch.leg.as_planned; });
  const auto index = static_cast<int>(planned - options.branches.begin());
  if (planned != options.branches.end() && std::ranges::count(kept, index) == 0) {
    kept.push_back(index);
  }
  return kept;
}

}  // namespace

std::vector<int> cheapest_unlike(const WaveOptions& options, int most) {
  const std::vector<Branch>& branches = options.branches;
  std::vector<int> left(branches.size());
  std::iota(left.begin(), left.end(), 0);
  std::vector<int> kept;
  while (std::ssize(kept) < most && !left.empty()) {
    kept.push_back(std::ranges::min(left, {}, [&](int at) { return branches[at].cost; }));
    const Vec2 place = heading_for(branches[kept.back()].end);
    std::erase_if(left, [&](int at) {
      return squared_length(heading_for(branches[at].end) - place) <
             tuning.path_least_spread * tuning.path_least_spread;
    });
  }
  return kept;
}

PathSearch::PathSearch(const PathPredictor& predictor, const Threats& threats,
                       const SurfingSettings& settings, const Pose& start,
                       std::span<const Pose> planned, Goal goal)
    : predictor_(predictor),
      settings_(settings),
      start_(start),
      planned_(settings.path_search || goal == Goal::rivals ? planned : planned.first(0)),
      usual_hit_cost_(hit_cost_of(threats.enemy_power())) {
  choose_waves(threats, goal);
  for (WaveOptions& options : waves_) {
    options.branches.reserve(usual_branches);
  }
  extend(0, -1);
  for (int depth = 1; depth < std::ssize(waves_); ++depth) {
    for (const int parent : beam(waves_[depth - 1])) {
      extend(depth, parent);
    }
  }
}

void PathSearch::choose_waves(const Threats& threats, Goal goal) {
  WaveOptions options;
  for (const Threat& threat : threats.in_air()) {
    options.threat = &threat;
    if (!is_over(options, start_) &&
        (goal == Goal::new_plan || is_over(options, planned_.back()))) {
      const double ticks = std::max(ticks_until(threat.aim.wave, start_), 0.0);
      options.hit_cost = hit_cost_of(threat.power) *
                         (threat.foreseen ? tuning.path_foreseen_weight : 1) /
                         (1 + ticks / tuning.path_half_weight_ticks);
      waves_.push_back(options);
    }
  }
  sort_by(waves_, [&](const WaveOptions& it) { return ticks_until(it.threat->aim.wave, start_); });
  const int most = settings_.path_search ? static_cast<int>(tuning.path_waves) : 2;
  waves_.resize(std::clamp<std::size_t>(waves_.size(), 1, most));
}

void PathSearch::extend(int depth, int parent) {
  const WaveOptions& now = waves_[depth];
  const Branch* const before = parent < 0 ? nullptr : &waves_[depth - 1].branches[parent];
  Run from{before == nullptr ? start_ : before->end};
  int ticks = static_cast<int>(tuning.path_idle_ticks);
  if (now.threat != nullptr) {
    ticks = static_cast<int>(ticks_until(now.threat->aim.wave, from.pose)) + 2;
    SpanCollector& crossed = from.crossed.emplace(now.threat->crossed);
    // A fast wave can touch the body before the slow one in front of it has passed.
    if (before != nullptr && ticks < 5) {
      for (const Pose& pose : poses(depth - 1, parent)) {
        crossed.add(pose.position, pose.tick);
      }
    }
  }

  if (!planned_.empty() && now.threat != nullptr && (before == nullptr || before->leg.as_planned)) {
    finish(depth, parent, {.as_planned = true}, from);
  }
  const auto changes = static_cast<int>(tuning.path_switches);
  const int stride = std::max(1, (ticks + changes / 2) / changes);
  for (const Move first : all_moves) {
    if (first != Move::stop || now.threat != nullptr) {
      extend_with(depth, parent, first, stride, from);
    }
  }
}

/// Legs that begin with the same move share the ticks up to their switch.
void PathSearch::extend_with(int depth, int parent, Move first, int stride, Run run) {
  const WaveOptions& now = waves_[depth];
  const bool switches = settings_.path_search && now.threat != nullptr;
  // On the last of several waves only the place matters, and stopping reaches every place.
  const bool only_stops = depth > 0 && depth + 1 == std::ssize(waves_);
  for (int played = 0; !is_over(now, run.pose); ++played) {
    const bool forks = switches && played > 0 && played % stride == 0;
    for (const Move second : all_moves) {
      if (forks && second != first && (second == Move::stop || !only_stops)) {
        finish(depth, parent, {first, second, run.pose.tick}, run);
      }
    }
    play(run, first);
  }
  finish(depth, parent, {first, first}, run);
}

Move PathSearch::move_of(const WaveLeg& leg, int tick) const {
  if (leg.as_planned) {
    return planned_[std::min<std::size_t>(tick - start_.tick, planned_.size() - 1)].move;
  }
  return tick < leg.switch_tick ? leg.first : leg.second;
}

bool PathSearch::is_over(const WaveOptions& options, const Pose& pose) const {
  if (options.threat == nullptr) {
    return pose.tick >= start_.tick + static_cast<int>(tuning.path_idle_ticks);
  }
  const Wave& wave = options.threat->aim.wave;
  return settings_.exact_contact
             ? wave.has_passed(pose.position, pose.tick + 1)
             : wave.reaches(pose.position, pose.tick) && pose.tick >= wave.fire_tick;
}

void PathSearch::note_contact(Run& run) const {
  if (run.crossed && settings_.exact_contact) {
    run.crossed->add(run.pose.position, run.pose.tick);
  }
}

void PathSearch::play(Run& run, Move move) const {
  predictor_.advance(run.pose, move);
  note_contact(run);
}

void PathSearch::finish(int depth, int parent, const WaveLeg& leg, Run run) {
  WaveOptions& now = waves_[depth];
  // A bot at rest still turns, but after the last wave only its place matters.
  const bool comes_to_rest =
      depth + 1 == std::ssize(waves_) && !leg.as_planned && leg.second == Move::stop;
  while (!is_over(now, run.pose)) {
    if (comes_to_rest && run.pose.speed == 0) {
      ++run.pose.tick;
      note_contact(run);
    } else {
      play(run, move_of(leg, run.pose.tick));
    }
  }
  Branch branch{parent, leg, run.pose};
  if (run.crossed) {
    branch.span = settings_.exact_contact ? run.crossed->span()
                                          : rough_span(now.threat->aim.wave, run.pose.position);
    branch.chance = branch.span ? now.threat->danger->within(*branch.span) : 0;
  }
  // Being near makes every later wave harder to dodge.
  const double range = std::max(distance(run.pose.position, run.pose.enemy), half_bot);
  const double nearness = std::max(predictor_.distance / range - 1, 0.0);
  branch.cost = (parent < 0 ? 0 : waves_[depth - 1].branches[parent].cost) +
                now.hit_cost * branch.chance + usual_hit_cost_ * settings_.closing_cost * nearness;
  now.branches.push_back(branch);
}

std::vector<int> PathSearch::best() const {
  const std::vector<Branch>& last = waves_.back().branches;
  std::vector<int> path(waves_.size());
  path.back() = static_cast<int>(std::ranges::min_element(last, {}, &Branch::cost) - last.begin());
  for (std::size_t depth = path.size() - 1; depth > 0; --depth) {
    path[depth - 1] = waves_[depth].branches[path[depth]].parent;
  }
  return path;
}

std::vector<Pose> PathSearch::poses(int depth, int branch) const {
  const Branch& last = waves_[depth].branches[branch];
  std::vector<Pose> path = depth == 0 ? std::vector<Pose>{} : poses(depth - 1, last.parent);
  for (Pose pose = path.empty() ? start_ : path.back(); pose.tick < last.end.tick;) {
    predictor_.advance(pose, move_of(last.leg, pose.tick));
    path.push_back(pose);
  }
  return path;
}

std::vector<Pose> PathSearch::best_poses() const {
  return poses(static_cast<int>(waves_.size()) - 1, best().back());
}

WavesToShadow PathSearch::waves_to_shadow() const {
  const std::vector<int> chosen = best();
  WavesToShadow to_shadow{predictor_.rules};
  for (std::size_t index = 0; index < waves_.size() && waves_[index].threat != nullptr; ++index) {
    const WaveOptions& options = waves_[index];
    const Branch& taken = options.branches[chosen[index]];
    WaveToShadow threat{options.threat->aim.wave, options.threat->danger, options.hit_cost};
    for (const Branch& branch : options.branches) {
      const double regret =
          &branch == &taken ? 0
                            : std::max(branch.cost - taken.cost, 0.0) + tuning.shadow_least_regret;
      if (branch.span && regret < options.hit_cost * branch.chance) {
        threat.places.push_back({*branch.span, regret});
      }
    }
    to_shadow.threats.push_back(std::move(threat));
  }
  return to_shadow;
}

}  // namespace tanklab
