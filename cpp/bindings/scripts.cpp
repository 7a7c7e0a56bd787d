#include "bindings/scripts.hpp"

#include "neighbors/kd_tree.hpp"

namespace tanklab::bindings {
namespace {

double smooth_for_script(Vec2 position, double desired, int side, const Rect& safe,
                         double lookahead) {
  const std::optional<Side> way = side == 0 ? std::nullopt : std::optional(side_of(side));
  return smooth_exact(position, {desired}, way, {safe, lookahead}).heading.radians;
}

using Numbers = Js<std::vector<double>>;

std::vector<float> floats_of(const Numbers& numbers) {
  return emscripten::convertJSArrayToNumberVector<float>(numbers);
}

/// How many points were measured, and then each neighbour's id and distance.
Float32Array search_for_script(const KdTree& tree, const Numbers& point, const Numbers& weights,
                               std::size_t k) {
  const Found found = tree.search({floats_of(point), floats_of(weights), Metric::squared, k});
  std::vector<float> flat{static_cast<float>(found.examined)};
  for (const Neighbor& neighbor : found.neighbors) {
    flat.push_back(static_cast<float>(neighbor.id));
    flat.push_back(neighbor.distance);
  }
  return to_float32_array(flat);
}

}  // namespace

EMSCRIPTEN_BINDINGS(scripts) {
  using emscripten::optional_override;

  bind_struct<OwnState>("OwnState")
      .field<&OwnState::motion>("motion")
      .field<&OwnState::gun_heading>("gunHeading")
      .field<&OwnState::radar_heading>("radarHeading")
      .field<&OwnState::gun_heat>("gunHeat")
      .field<&OwnState::energy>("energy")
      .field<&OwnState::hit_wall>("hitWall")
      .field<&OwnState::rammed>("rammed");
  bind_struct<Scan>("Scan")
      .field<&Scan::bot>("bot")
      .field<&Scan::motion>("motion")
      .field<&Scan::energy>("energy");
  bind_enum<BulletEvent::Kind>({{BulletEvent::Kind::hit_enemy, "bullet-hit"},
                                {BulletEvent::Kind::hit_by_enemy, "hit-by-bullet"},
                                {BulletEvent::Kind::hit_bullet, "bullet-hit-bullet"}});
  bind_struct<BulletEvent>("BulletEvent")
      .field<&BulletEvent::kind>("kind")
      .field<&BulletEvent::enemy>("enemy")
      .field<&BulletEvent::position>("position")
      .field<&BulletEvent::heading>("heading")
      .field<&BulletEvent::power>("power");
  bind_struct<Senses>("Senses")
      .field<&Senses::tick>("tick")
      .field<&Senses::round>("round")
      .field<&Senses::alive>("alive")
      .field<&Senses::self>("self")
      .field<&Senses::scans>("scans")
      .field<&Senses::target>("target")
      .field<&Senses::bullet_events>("bulletEvents")
      .field<&Senses::collisions>("collisions")
      .field<&Senses::deaths>("deaths");

  bind_struct<ScriptOrder>("ScriptOrder")
      .field<&ScriptOrder::destination>("destination")
      .field<&ScriptOrder::heading>("heading")
      .field<&ScriptOrder::speed>("speed");
  bind_struct<AimOrder>("AimOrder")
      .field<&AimOrder::heading>("heading")
      .field<&AimOrder::power>("power");

  emscripten::function("smooth", &smooth_for_script);
  emscripten::class_<KdTree>("KdTree")
      .constructor<std::size_t>()
      .function("insert", optional_override([](KdTree& tree, const Numbers& point) {
                  tree.insert(floats_of(point));
                }))
      .function("search", &search_for_script);
}

}  // namespace tanklab::bindings
