#include "bindings/convert.hpp"
#include "targeting/explain/report.hpp"

namespace tanklab::bindings {

EMSCRIPTEN_BINDINGS(gun_report) {
  using emscripten::optional_override;
  using emscripten::value_object;

  value_object<VoteReport>("VoteReport")
      .field("record", &VoteReport::record)
      .field("tick", &VoteReport::tick)
      .field("distance", &VoteReport::distance)
      .field("weight", &VoteReport::weight)
      .field("guessFactor", &VoteReport::guess_factor)
      .field("low", &VoteReport::low)
      .field("high", &VoteReport::high)
      .field("position", &VoteReport::position);
  bind_array<VoteReport>("VoteReport[]");

  value_object<DensityReport>("DensityReport")
      .field("guessFactor", &DensityReport::guess_factor)
      .field("heading", &DensityReport::heading)
      .field("height", &DensityReport::height);
  bind_array<DensityReport>("DensityReport[]");

  bind_names<AimMethod>({"head-on", "linear", "circular", "buffer", "segment", "neighbors"});
  value_object<ShotReport>("ShotReport")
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
      .field("features", &ShotReport::features)
      .field("votes", &ShotReport::votes)
      .field("density", &ShotReport::density)
      .field("path", &ShotReport::path);
  emscripten::register_optional<ShotReport>();

  emscripten::register_optional<std::uint32_t>();
  value_object<Outcome>("Outcome")
      .field("tick", &Outcome::tick)
      .field("position", &Outcome::position)
      .field("guessFactor", &Outcome::guess_factor)
      .field("low", &Outcome::low)
      .field("high", &Outcome::high)
      .field("record", &Outcome::record);
  emscripten::register_optional<Outcome>();

  value_object<ScorePoint>("ScorePoint")
      .field("shot", &ScorePoint::shot)
      .field("hitRate", &ScorePoint::hit_rate);
  bind_array<ScorePoint>("ScorePoint[]");
  value_object<GunScore>("GunScore")
      .field("shots", &GunScore::shots)
      .field("hits", &GunScore::hits)
      .field("history", &GunScore::history);
  bind_array<GunScore>("GunScore[]");

  value_object<Window>("RecordRange").field("first", &Window::first).field("end", &Window::end);

  emscripten::class_<GunMoment>("GunMoment")
      .function("explain", &explain_shot)
      .function("isFlying", &is_flying)
      .function("outcome", &outcome_of)
      .function("scores", optional_override([](const GunMoment& self) {
                  return self.gunner.virtual_guns().scores(self.settings.virtual_guns);
                }))
      .function("records", optional_override([](const GunMoment& self, int enemy) {
                  return self.gunner.log(enemy).window(self.settings.cap);
                }))
      .function("measure", optional_override([](const GunMoment& self, int enemy, Window range,
                                                const std::vector<int>& features) {
                  return to_float32_array(measure_records(self.gunner.log(enemy), range, features));
                }));
}

}  // namespace tanklab::bindings
