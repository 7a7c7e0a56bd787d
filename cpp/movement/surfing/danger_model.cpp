#include "movement/surfing/danger_model.hpp"

namespace tanklab {
namespace {

using Bins = WaveDanger::Bins;
constexpr int bin_count = WaveDanger::bins;
constexpr double bins_a_factor = bin_count / (2 * WaveDanger::reach);

// The weights are in the order of `features_of`, and were fitted to the shots of published bots.
constexpr SampleQuery bullet_query{
    {0.5, 0.3, 0.3, 2.5, 3.3, 2.3, 1.1, 0.3, 0.1, 0.3, 1.1, 0}, 1, 1000, 20};
constexpr SampleQuery dodge_query{
    {2, 0.4, 0.4, 0.8, 3.2, 4.2, 2.9, 1, 0.3, 0.1, 1.7, 0}, 0.1, 3000, 30};
constexpr SampleQuery recent_query{
    {1, 3.4, 3, 3, 5, 7, 2.2, 6.5, 0.1, 0.1, 0.3, 2.8}, 0.8, 2000, 30};
constexpr SampleQuery lasting_query{
    {2, 1.7, 1.5, 2.3, 7, 2, 3, 5, 0.1, 0.1, 0.9, 2.3}, 0.2, SampleLog::capacity, 60};

constexpr double learning_rate = 0.2;
/// Either model can come back after a few hits.
constexpr double longest_odds = 300;

double bin_of(double guess_factor) {
  return std::clamp((guess_factor + WaveDanger::reach) * bins_a_factor - 0.5, 0.0,
                    bin_count - 1.001);
}

/// The logarithm of the neighbours' density, which is 1 where they are spread evenly.
Bins score_by_neighbors(const SampleLog& log, SampleQuery query, const EnemyAim& aim,
                        const SurfingSettings& settings) {
  if (!settings.danger_by_neighbors) {
    query.weights = {};
  }
  const std::vector<NearSample> nearest = log.nearest(aim.features, query);
  constexpr int radius = 8;
  std::array<double, bin_count + 2 * radius> density{};
  double total = 1e-9;
  for (const NearSample& sample : nearest) {
    const double weight = std::exp(static_cast<double>(nearest[0].distance) - sample.distance);
    const double middle = bin_of(aim.escape.offset(sample.guess_factor) / aim.widest) + radius;
    const int first = static_cast<int>(middle) - radius + 1;
    for (int bin = first; bin < first + 2 * radius; ++bin) {
      const double gap = (bin - middle) / radius;
      density[bin] += weight * (1 - gap * gap) * (1 - gap * gap);
    }
    total += weight * (16.0 / 15 * radius / bin_count);
  }
  // No bin is ruled out just because no neighbour fell in it.
  constexpr double floor = 0.3;
  Bins scores{};
  for (int bin = 0; bin < bin_count; ++bin) {
    if (density[bin + radius] > 0) {
      scores[bin] = static_cast<float>(std::log(1 + density[bin + radius] / (total * floor)));
    }
  }
  return scores;
}

Bins score_near(double guess_factor) {
  Bins scores;
  for (int bin = 0; bin < bin_count; ++bin) {
    const double gap = (WaveDanger::guess_factor(bin) - guess_factor) / 0.08;
    scores[bin] = static_cast<float>(2 / (1 + gap * gap));
  }
  return scores;
}

Bins score_reach(const EnemyAim& aim) {
  const double onward = aim.escape.onward / aim.widest;
  const double back = aim.escape.back / aim.widest;
  Bins scores;
  for (int bin = 0; bin < bin_count; ++bin) {
    const double factor = WaveDanger::guess_factor(bin);
    const double beyond = std::max(factor - onward, -factor - back);
    scores[bin] = static_cast<float>(-std::clamp(10 * beyond, 0.0, 3.0));
  }
  return scores;
}

/// Where a gun aims that expects the surfer to keep its speed and turn by `turn` a tick.
double predicted_factor(const EnemyAim& aim, const OwnSighting& target, Angle turn,
                        const Rect& arena) {
  const Rect floor = arena.inset(half_bot);
  const Vec2 spin = direction(turn);
  Vec2 position = target.position;
  Vec2 step = target.course * target.speed;
  for (int tick = aim.wave.fire_tick; !aim.wave.reaches(position, tick - 1); ++tick) {
    step = rotated(step, spin);
    position = floor.clamp(position + step);
  }
  return aim.wave.offset_of(position) / aim.widest;
}

}  // namespace

Bins GunModel::chances(const Predictions& scores) const {
  std::array<double, bin_count> sums{};
  for (int predictor = 0; predictor < predictors; ++predictor) {
    for (int bin = 0; bin < bin_count; ++bin) {
      sums[bin] += weights[predictor] * scores[predictor][bin];
    }
  }
  const double highest = std::ranges::max(sums);
  double total = 0;
  for (double& sum : sums) {
    sum = std::exp(std::max(sum - highest, -30.0));
    total += sum;
  }
  Bins shares;
  for (int bin = 0; bin < bin_count; ++bin) {
    shares[bin] = static_cast<float>(sums[bin] / total);
  }
  return shares;
}

/// One step of AdaGrad up the logarithm of the likelihood.
double GunModel::learn(const Predictions& scores, const Bins& fit) {
  const Bins before = chances(scores);
  double likelihood = 1e-20;
  for (int bin = 0; bin < bin_count; ++bin) {
    likelihood += static_cast<double>(before[bin]) * fit[bin];
  }
  std::array<double, bin_count> shift;
  for (int bin = 0; bin < bin_count; ++bin) {
    shift[bin] = before[bin] * (fit[bin] / likelihood - 1);
  }
  for (int predictor = 0; predictor < predictors; ++predictor) {
    double slope = 0;
    for (int bin = 0; bin < bin_count; ++bin) {
      slope += shift[bin] * scores[predictor][bin];
    }
    squared_slopes[predictor] += slope * slope;
    weights[predictor] += learning_rate * slope / std::sqrt(10 + squared_slopes[predictor]);
  }
  return likelihood;
}

DangerModel::DangerModel()
    : fixed_gun_{past_dodges, {1, 1.2, 0.9, 0.5, 0.7}},
      learning_gun_{predictor_count, {0.5, 0.25, 0.15, 0, 2, 0.8, 0.5, 0.9}} {}

Predictions DangerModel::predictions(const EnemyAim& aim, const OwnSighting& target,
                                     const Rect& arena, const SurfingSettings& settings) const {
  Predictions scores{};
  reread_bullets(aim, settings, scores);
  scores[head_on_aim] = score_near(0);
  scores[linear_aim] = score_near(predicted_factor(aim, target, {}, arena));
  scores[circular_aim] = score_near(predicted_factor(aim, target, target.turn, arena));
  scores[out_of_reach] = score_reach(aim);
  reread_habits(aim, settings, scores);
  return scores;
}

void DangerModel::reread_habits(const EnemyAim& aim, const SurfingSettings& settings,
                                Predictions& scores) const {
  const auto score = [&](const SampleLog& log, const SampleQuery& query) {
    return settings.flattener ? score_by_neighbors(log, query, aim, settings) : Bins{};
  };
  scores[past_dodges] = score(dodges_, dodge_query);
  scores[recent_habits] = score(habits_, recent_query);
  scores[lasting_habits] = score(habits_, lasting_query);
}

void DangerModel::reread_bullets(const EnemyAim& aim, const SurfingSettings& settings,
                                 Predictions& scores) const {
  scores[past_bullets] = score_by_neighbors(bullets_, bullet_query, aim, settings);
}

double DangerModel::flattening(const SurfingSettings& settings) const {
  return settings.flattener ? odds_of_learning_ / (1 + odds_of_learning_) : 0;
}

Bins DangerModel::chances(const Predictions& scores, const SurfingSettings& settings) const {
  const double belief = flattening(settings);
  const Bins fixed = fixed_gun_.chances(scores);
  const Bins learning = learning_gun_.chances(scores);
  Bins mixed;
  for (int bin = 0; bin < bin_count; ++bin) {
    mixed[bin] = static_cast<float>((1 - belief) * fixed[bin] + belief * learning[bin]);
  }
  return mixed;
}

void DangerModel::add_visit(const EnemyAim& aim, Angle offset, bool real) {
  habits_.add(aim.features, aim.escape.guess_factor(offset));
  if (real) {
    dodges_.add(aim.features, aim.escape.guess_factor(offset));
  }
}

void DangerModel::add_bullet(const EnemyAim& aim, const Predictions& scores, Angle offset) {
  bullets_.add(aim.features, aim.escape.guess_factor(offset));
  const double found = bin_of(offset / aim.widest);
  Bins fit;
  for (int bin = 0; bin < bin_count; ++bin) {
    fit[bin] = static_cast<float>(std::max(0.0, 1 - std::abs(bin - found) / 2));
  }
  learn(scores, fit);
}

void DangerModel::add_miss(const EnemyAim& aim, const Predictions& scores,
                           std::span<const Shadow> ruled_out) {
  Bins everywhere;
  everywhere.fill(1);
  const WaveDanger left(aim.wave, everywhere, ruled_out);
  Bins fit;
  for (int bin = 0; bin < bin_count; ++bin) {
    fit[bin] = static_cast<float>(left.in_bin(bin));
  }
  learn(scores, fit);
}

void DangerModel::learn(const Predictions& scores, const Bins& fit) {
  const double if_fixed = fixed_gun_.learn(scores, fit);
  const double if_learning = learning_gun_.learn(scores, fit);
  odds_of_learning_ =
      std::clamp(odds_of_learning_ * if_learning / if_fixed, 1 / longest_odds, longest_odds);
}

}  // namespace tanklab
