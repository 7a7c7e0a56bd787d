#include "targeting/champion/anti_surfer.hpp"

namespace tanklab {

const Gun& anti_surfer_gun() {
  static const Gun gun{{.features = weights_of({{"lateralVelocity", 1.5},
                                                {"acceleration", 1},
                                                {"flightTime", 2},
                                                {"wallAhead", 2},
                                                {"wallBehind", 1},
                                                {"sinceSpeedChange", 1},
                                                {"virtuality", 3}}),
                        .k = 60,
                        .k_share = 0.3,
                        .normalize = true,
                        .metric = Metric::manhattan,
                        .vote = VoteShape::point,
                        .weighting = Weighting::exponential,
                        .kernel = Kernel::gaussian,
                        .bandwidth = 0.7,
                        .escape_angle = EscapeAngle::plain,
                        .cap = 3000,
                        .min_records = 30,
                        .search = SearchMethod::tree},
                       ClusteringGun{},
                       CircularGun{}};
  return gun;
}

}  // namespace tanklab
