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
Float32Array search_for_script(const KdTree& tree, const Numbers& point,
                               const Numbers& weights, std::size_t k) {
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
      .field("motion", &OwnState::motion)
      .field("gunHeading", &OwnState::gun_heading)
      .field("gunHeat", &OwnState::gun_heat)
      .field("energy", &OwnState::energy)
      .field("hitWall", &OwnState::hit_wall);
  bind_struct<Scan>("Scan")
      .field("bot", &Scan::bot)
      .field("motion", &Scan::motion)
      .field("energy", &Scan::energy);
  bind_enum<BulletEvent::Kind>({{BulletEvent::Kind::hit_enemy, "bullet-hit"}, {BulletEvent::Kind::hit_by_enemy, "hit-by-bullet"}, {BulletEvent::Kind::hit_bullet, "bullet-hit-bullet"}});
  bind_struct<BulletEvent>("BulletEvent")
      .field("kind", &BulletEvent::kind)
      .field("enemy", &BulletEvent::enemy)
      .field("position", &BulletEvent::position)
      .field("heading", &BulletEvent::heading)
      .field("power", &BulletEvent::power);
  bind_struct<Senses>("Senses")
      .field("tick", &Senses::tick)
      .field("round", &Senses::round)
      .field("alive", &Senses::alive)
      .field("self", &Senses::self)
      .field("scans", &Senses::scans)
      .field("target", &Senses::target)
      .field("bulletEvents", &Senses::bullet_events)
      .field("collisions", &Senses::collisions)
      .field("deaths", &Senses::deaths);

  bind_struct<ScriptOrder>("ScriptOrder")
      .field("destination", &ScriptOrder::destination)
      .field("heading", &ScriptOrder::heading)
      .field("speed", &ScriptOrder::speed);
  bind_struct<AimOrder>("AimOrder")
      .field("heading", &AimOrder::heading)
      .field("power", &AimOrder::power);

  emscripten::function("smooth", &smooth_for_script);
  emscripten::class_<KdTree>("KdTree")
      .constructor<std::size_t>()
      .function("insert", optional_override([](KdTree& tree, const Numbers& point) {
                  tree.insert(floats_of(point));
                }))
      .function("search", &search_for_script);
}

}  // namespace tanklab::bindings
