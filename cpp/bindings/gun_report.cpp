#include "bindings/features.hpp"
#include "targeting/explain/report.hpp"

namespace tanklab::bindings {
namespace {

ByFeature get_features(const ShotReport& report) { return by_feature_name(report.features); }

void set_features(ShotReport& report, const ByFeature& named) {
  const FeatureWeights values = in_catalogue_order(named);
  report.features.assign(values.begin(), values.end());
}

}  // namespace

EMSCRIPTEN_BINDINGS(gun_report) {
  using emscripten::optional_override;

  bind_struct<VoteReport>("VoteReport")
      .field("record", &VoteReport::record)
      .field("tick", &VoteReport::tick)
      .field("distance", &VoteReport::distance)
      .field("weight", &VoteReport::weight)
      .field("guessFactor", &VoteReport::guess_factor)
      .field("low", &VoteReport::low)
      .field("high", &VoteReport::high)
      .field("position", &VoteReport::position);

  bind_struct<DensityReport>("DensityReport")
      .field("guessFactor", &DensityReport::guess_factor)
      .field("heading", &DensityReport::heading)
      .field("height", &DensityReport::height);

  bind_enum<AimMethod>({{AimMethod::head_on, "head-on"}, {AimMethod::linear, "linear"}, {AimMethod::circular, "circular"}, {AimMethod::buffer, "buffer"}, {AimMethod::segment, "segment"}, {AimMethod::neighbors, "neighbors"}});
  bind_struct<ShotReport>("ShotReport")
      .field("target", &ShotReport::target)
      .field("method", &ShotReport::method)
      .field("fallback", &ShotReport::fallback)
      .field("records", &ShotReport::records)
      .field("examined", &ShotReport::examined)
      .field("wave", &ShotReport::wave)
      .field("bulletSpeed", &ShotReport::bullet_speed)
      .field("enemy", &ShotReport::enemy)
      .field("heading", &ShotReport::heading)
      .field("guessFactor", &ShotReport::guess_factor)
      .field("support", &ShotReport::support)
      .field("features", &get_features, &set_features)
      .field("votes", &ShotReport::votes)
      .field("density", &ShotReport::density)
      .field("path", &ShotReport::path);

  emscripten::register_optional<std::uint32_t>();
  bind_struct<Outcome>("Outcome")
      .field("tick", &Outcome::tick)
      .field("position", &Outcome::position)
      .field("guessFactor", &Outcome::guess_factor)
      .field("low", &Outcome::low)
      .field("high", &Outcome::high)
      .field("record", &Outcome::record);

  bind_struct<ScorePoint>("ScorePoint")
      .field("shot", &ScorePoint::shot)
      .field("hitRate", &ScorePoint::hit_rate);
  bind_struct<GunScore>("GunScore")
      .field("shots", &GunScore::shots)
      .field("hits", &GunScore::hits)
      .field("history", &GunScore::history);

  bind_struct<Window>("RecordRange").field("first", &Window::first).field("end", &Window::end);

  emscripten::class_<GunMoment>("GunMoment")
      .function("explain", &explain_shot)
      .function("isFlying", &is_flying)
      .function("outcome", &outcome_of)
      .function("scores", optional_override([](const GunMoment& self) {
                  return to_js(self.gunner.virtual_guns().scores(self.settings.virtual_guns));
                }))
      .function("records", optional_override([](const GunMoment& self, int enemy) {
                  return self.gunner.log(enemy).window(self.settings.cap);
                }))
      .function("measure", optional_override([](const GunMoment& self, int enemy, Window range,
                                                const FeatureNames& names) {
const std::vector<int> features = features_named(names);
                  return to_float32_array(measure_records(self.gunner.log(enemy), range, features));
                }));
}

}  // namespace tanklab::bindings
