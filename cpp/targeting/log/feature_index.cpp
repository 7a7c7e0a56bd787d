#include "targeting/log/feature_index.hpp"

namespace tanklab {
namespace {

std::vector<std::size_t> features_in_use(const FeatureWeights& weights) {
  std::vector<std::size_t> used;
  for (std::size_t feature = 0; feature < feature_catalogue.size(); ++feature) {
    if (weights[feature] > 0) {
      used.push_back(feature);
    }
  }
  return used;
}

}  // namespace

FeatureIndex::FeatureIndex(const AimSettings& settings, const Rect& arena)
    : arena_(arena),
      features_(features_in_use(settings.features)),
      normalize_(settings.normalize),
      method_(settings.search),
      tree_(features_.size()),
      scan_(features_.size()) {}

bool FeatureIndex::serves(const AimSettings& settings) const {
  const auto is_used = [](double weight) { return weight > 0; };
  return settings.normalize == normalize_ && settings.search == method_ &&
         std::ranges::count_if(settings.features, is_used) == std::ssize(features_) &&
         std::ranges::all_of(features_, is_used, [&](auto at) { return settings.features[at]; });
}

FeatureIndex::Point FeatureIndex::point_of(const Situation& situation) const {
  Point point{};
  for (std::size_t axis = 0; axis < features_.size(); ++axis) {
    const Feature& feature = feature_catalogue[features_[axis]];
    const double raw = feature.measure(situation, arena_);
    point[axis] = static_cast<float>(normalize_ ? feature.normalize(raw) : raw);
  }
  return point;
}

void FeatureIndex::restart_at(std::uint32_t first) {
  first_ = first;
  tree_ = KdTree(features_.size());
  scan_ = PlainScan(features_.size());
}

void FeatureIndex::truncate(std::uint32_t end) {
  if (end <= first_) {
    restart_at(end);
  } else {
    tree_.truncate(end - first_);
    scan_.truncate(end - first_);
  }
}

void FeatureIndex::cover(const Records& records, Window window) {
  for (auto id = first_ + tree_.size() + scan_.size(); id < window.end; ++id) {
    const Point point = point_of(records[id].situation);
    if (method_ == SearchMethod::tree) {
      tree_.insert({point.data(), features_.size()});
    } else {
      scan_.insert({point.data(), features_.size()});
    }
  }
}

Found FeatureIndex::search(const Records& records, Window window, const Situation& now,
                           const AimSettings& settings, std::size_t k) {
  // Points that have left the window are still measured, so it starts again once they are many.
  // It keeps a few of them, for rewinding.
  const std::uint32_t past = window.size() / 8;
  const bool has_gap = first_ + tree_.size() + scan_.size() < records.first();
  if (window.first < first_ || window.first - first_ > past + window.size() / 2 || has_gap) {
    restart_at(window.first - std::min(window.first - records.first(), past));
  }

  const std::size_t axes = features_.size();
  Point weights{};
  Point scales{};
  for (std::size_t axis = 0; axis < axes; ++axis) {
    weights[axis] = static_cast<float>(settings.features[features_[axis]]);
    scales[axis] = settings.metric == Metric::squared ? std::sqrt(weights[axis]) : weights[axis];
  }
  tree_.expect_scales({scales.data(), axes});
  cover(records, window);

  const Point point = point_of(now);
  const Query query{{point.data(), axes},  {weights.data(), axes}, settings.metric, k,
                    window.first - first_, window.end - first_};
  Found found = method_ == SearchMethod::tree ? tree_.search(query) : scan_.search(query);
  for (Neighbor& neighbor : found.neighbors) {
    neighbor.id += first_;
  }
  return found;
}

}  // namespace tanklab
