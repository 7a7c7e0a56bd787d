#include "targeting/champion/anti_surfer.hpp"

namespace tanklab {
namespace {

[[gnu::cold]] Gun gun_by_table() {
  return {{.features = weights_of({{"lateralVelocity", tuning.anti_surfer_lateral_velocity},
                                   {"acceleration", tuning.anti_surfer_acceleration},
                                   {"flightTime", tuning.anti_surfer_flight_time},
                                   {"wallAhead", tuning.anti_surfer_wall_ahead},
                                   {"wallBehind", tuning.anti_surfer_wall_behind},
                                   {"sinceSpeedChange", tuning.anti_surfer_since_speed_change},
                                   {"virtuality", tuning.anti_surfer_virtuality}}),
           .k = static_cast<int>(tuning.anti_surfer_votes),
           .k_share = tuning.anti_surfer_vote_share,
           .normalize = true,
           .metric = Metric::manhattan,
           .vote = VoteShape::point,
           .weighting = Weighting::exponential,
           .kernel = Kernel::gaussian,
           .bandwidth = tuning.anti_surfer_bandwidth,
           .escape_angle = EscapeAngle::plain,
           .cap = static_cast<int>(tuning.anti_surfer_newest),
           .min_records = static_cast<int>(tuning.anti_surfer_least_records),
           .search = SearchMethod::tree},
          ClusteringGun{},
          CircularGun{}};
}

Gun& shared_gun() {
  static Gun gun = gun_by_table();
  return gun;
}

}  // namespace

const Gun& anti_surfer_gun() { return shared_gun(); }

void retune_anti_surfer_gun() { shared_gun() = gun_by_table(); }

}  // namespace tanklab
