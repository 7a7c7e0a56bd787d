#include "movement/surfing/danger_model.hpp"

#include "tuning/champion.hpp"

namespace tanklab {
namespace {

using Bins = WaveDanger::Bins;
constexpr int bin_count = WaveDanger::bins;
constexpr double bins_a_factor = bin_count / (2 * WaveDanger::reach);

/// The weights are in the order of `features_of`.
[[gnu::noinline]] SampleQuery query_of(
    std::span<const double, std::tuple_size_v<SurferFeatures>> weights, double age_weight,
    double newest, double votes) {
  SampleQuery query{
      {}, static_cast<float>(age_weight), static_cast<int>(newest), static_cast<int>(votes)};
  std::ranges::transform(weights, query.weights.begin(),
                         [](double weight) { return static_cast<float>(weight); });
  return query;
}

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
  Bins scores{};
  for (int bin = 0; bin < bin_count; ++bin) {
    if (density[bin + radius] > 0) {
      scores[bin] =
          static_cast<float>(std::log(1 + density[bin + radius] / (total * tuning.danger_floor)));
    }
  }
  return scores;
}

Bins score_near(double guess_factor) {
  Bins scores;
  for (int bin = 0; bin < bin_count; ++bin) {
    const double gap = (WaveDanger::guess_factor(bin) - guess_factor) / tuning.danger_aim_width;
    scores[bin] = static_cast<float>(tuning.danger_aim_height / (1 + gap * gap));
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
    scores[bin] = static_cast<float>(
        -std::clamp(tuning.danger_reach_slope * beyond, 0.0, tuning.danger_reach_depth));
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
    weights[predictor] += tuning.danger_learning_rate * slope /
                          std::sqrt(tuning.danger_learning_brake + squared_slopes[predictor]);
  }
  return likelihood;
}

DangerModel::DangerModel()
    : fixed_gun_{past_dodges}, learning_gun_{predictor_count, tuning.danger_learning_gun} {
  std::ranges::copy(tuning.danger_fixed_gun, fixed_gun_.weights.begin());
}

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
  scores[past_dodges] =
      score(dodges_, query_of(tuning.danger_dodges_weights, tuning.danger_dodges_age,
                              tuning.danger_dodges_newest, tuning.danger_dodges_votes));
  scores[recent_habits] =
      score(habits_, query_of(tuning.danger_recent_weights, tuning.danger_recent_age,
                              tuning.danger_recent_newest, tuning.danger_recent_votes));
  scores[lasting_habits] =
      score(habits_, query_of(tuning.danger_lasting_weights, tuning.danger_lasting_age,
                              SampleLog::capacity, tuning.danger_lasting_votes));
}

void DangerModel::reread_bullets(const EnemyAim& aim, const SurfingSettings& settings,
                                 Predictions& scores) const {
  const SampleQuery query = query_of(tuning.danger_bullets_weights, tuning.danger_bullets_age,
                                     tuning.danger_bullets_newest, tuning.danger_bullets_votes);
  scores[past_bullets] = score_by_neighbors(bullets_, query, aim, settings);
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
  odds_of_learning_ = std::clamp(odds_of_learning_ * if_learning / if_fixed,
                                 1 / tuning.danger_longest_odds, tuning.danger_longest_odds);
}

}  // namespace tanklab
