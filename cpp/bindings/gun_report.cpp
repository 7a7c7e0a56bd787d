#include "bindings/features.hpp"
#include "bindings/guns.hpp"
#include "targeting/explain/report.hpp"

namespace tanklab::bindings {
namespace {

ByFeature get_features(const ShotReport& report) { return by_feature_name(report.features); }

void set_features(ShotReport& /*report*/, const ByFeature& /*named*/) { refuse_output(); }

Js<AnyGun> get_method(const ShotReport& report) {
  return Js<AnyGun>(emscripten::val(std::string(report.method)));
}

void set_method(ShotReport& /*report*/, const Js<AnyGun>& /*name*/) { refuse_output(); }

}  // namespace

EMSCRIPTEN_BINDINGS(gun_report) {
  using emscripten::optional_override;

  bind_output<VoteReport>("VoteReport")
      .field<&VoteReport::record>("record")
      .field<&VoteReport::tick>("tick")
      .field<&VoteReport::distance>("distance")
      .field<&VoteReport::weight>("weight")
      .field<&VoteReport::guess_factor>("guessFactor")
      .field<&VoteReport::low>("low")
      .field<&VoteReport::high>("high")
      .field<&VoteReport::position>("position");

  bind_output<DensityReport>("DensityReport")
      .field<&DensityReport::guess_factor>("guessFactor")
      .field<&DensityReport::heading>("heading")
      .field<&DensityReport::height>("height");

  bind_output<ShotReport>("ShotReport")
      .field<&ShotReport::target>("target")
      .field("method", &get_method, &set_method)
      .field<&ShotReport::fallback>("fallback")
      .field<&ShotReport::anti_surfer>("antiSurfer")
      .field<&ShotReport::virtual_gun>("virtualGun")
      .field<&ShotReport::for_shadows>("forShadows")
      .field<&ShotReport::records>("records")
      .field<&ShotReport::examined>("examined")
      .field<&ShotReport::wave>("wave")
      .field<&ShotReport::bullet_speed>("bulletSpeed")
      .field<&ShotReport::enemy>("enemy")
      .field<&ShotReport::heading>("heading")
      .field<&ShotReport::guess_factor>("guessFactor")
      .field<&ShotReport::support>("support")
      .field("features", &get_features, &set_features)
      .field<&ShotReport::votes>("votes")
      .field<&ShotReport::density>("density")
      .field<&ShotReport::path>("path");

  bind_output<GuessReport>("GuessReport")
      .field<&GuessReport::enemy>("enemy")
      .field<&GuessReport::position>("position")
      .field<&GuessReport::weight>("weight")
      .field<&GuessReport::hit>("hit");
  bind_output<MeleeShotReport>("MeleeShotReport")
      .field<&MeleeShotReport::target>("target")
      .field<&MeleeShotReport::origin>("origin")
      .field<&MeleeShotReport::heading>("heading")
      .field<&MeleeShotReport::range>("range")
      .field<&MeleeShotReport::power>("power")
      .field<&MeleeShotReport::guesses>("guesses");

  emscripten::register_optional<std::uint32_t>();
  bind_output<Outcome>("Outcome")
      .field<&Outcome::tick>("tick")
      .field<&Outcome::position>("position")
      .field<&Outcome::guess_factor>("guessFactor")
      .field<&Outcome::low>("low")
      .field<&Outcome::high>("high")
      .field<&Outcome::record>("record");

  bind_struct<ScorePoint>("ScorePoint")
      .field<&ScorePoint::shot>("shot")
      .field<&ScorePoint::hit_rate>("hitRate");
  bind_output<GunScore>("GunScore")
      .field<&GunScore::shots>("shots")
      .field<&GunScore::hits>("hits")
      .field<&GunScore::history>("history");

  bind_struct<Window>("RecordRange").field<&Window::first>("first").field<&Window::end>("end");

  emscripten::class_<GunSnapshot>("GunSnapshot")
      .function("explain", &explain_shot)
      .function("melee", optional_override([](const GunSnapshot& self) { return self.melee; }))
      .function("explainWithoutVotes", optional_override([](const GunSnapshot& self) {
                  std::optional<ShotReport> report = explain_shot(self);
                  if (report) {
                    report->votes.clear();
                  }
                  return report;
                }))
      .function("isFlying", &is_flying)
      .function("outcome", &outcome_of)
      .function("scores", optional_override([](const GunSnapshot& self) {
                  return to_js(self.gunner.selector().scores(self.settings));
                }))
      .function("records", optional_override([](const GunSnapshot& self, int enemy) {
                  return self.gunner.log(enemy).window(self.settings.cap);
                }))
      .function("measure", optional_override([](const GunSnapshot& self, int enemy, Window range,
                                                const FeatureNames& names) {
                  const std::vector<int> features = features_named(names);
                  return to_float32_array(measure_records(self.gunner.log(enemy), range, features));
                }));
}

}  // namespace tanklab::bindings
