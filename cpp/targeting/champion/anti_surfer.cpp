#include "targeting/guns/anti_surfer.hpp"

#include <string_view>

namespace tanklab {
namespace {

FeatureWeights weights_of(std::initializer_list<std::pair<std::string_view, double>> named) {
  FeatureWeights weights{};
  for (const auto& [name, weight] : named) {
    weights.at(std::ranges::find(feature_catalogue, name, &Feature::name) -
               feature_catalogue.begin()) = weight;
  }
  return weights;
}

}  // namespace

const AimSettings& anti_surfer_gun() {
  static const AimSettings gun{.type = GunType::clustering,
                               .features = weights_of({{"lateralVelocity", 1.5},
                                                       {"acceleration", 1},
                                                       {"flightTime", 2},
                                                       {"wallAhead", 2},
                                                       {"wallBehind", 1},
                                                       {"sinceSpeedChange", 1},
                                                       {"virtuality", 3}}),
                               .k = 60,
                               .k_share = 0.3,
                               .metric = Metric::manhattan,
                               .vote = VoteShape::point,
                               .weighting = Weighting::exponential,
                               .bandwidth = 0.7,
                               .cap = 3000,
                               .fallback = Fallback::circular};
  return gun;
}

}  // namespace tanklab
