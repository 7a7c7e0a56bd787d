#include "bindings/scripts.hpp"

#include "neighbors/kd_tree.hpp"

namespace tanklab::bindings {
namespace {

double smooth_for_script(double x, double y, double desired, int side, double width, double height,
                         double margin, double lookahead) {
  const Rect safe{{margin, margin}, {width - margin, height - margin}};
  const std::optional<Side> way = side == 0 ? std::nullopt : std::optional(side_of(side));
  return smooth_exact({x, y}, {desired}, way, {safe, lookahead}).heading.radians;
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

/// Adds six numbers for each event. The first three kinds are those of `BulletEvent`.
void add_events(const Observation& seen, std::vector<double>& facts) {
  enum Kind : std::uint8_t { wall = 3, collision, death };
  const auto add = [&](Kind kind, int enemy) {
    facts.insert(facts.end(), {static_cast<double>(kind), static_cast<double>(enemy), 0, 0, 0, 0});
  };
  if (seen.self.hit_wall) {
    add(wall, 0);
  }
  for (const BulletEvent& it : seen.bullet_events) {
    facts.insert(facts.end(), {static_cast<double>(it.kind), static_cast<double>(it.enemy),
                               it.position.x, it.position.y, it.heading.radians, it.power});
  }
  for (const int enemy : seen.collisions) {
    add(collision, enemy);
  }
  for (const int enemy : seen.deaths) {
    add(death, enemy);
  }
}

}  // namespace

// In the order in which web/scripting/prelude.js reads them.
Facts facts_for_script(const Observation& seen, int round, int target, Vec2 next) {
  static std::vector<double> facts;
  const OwnState& self = seen.self;
  const Scan* locked = seen.scan_of(target);
  facts = {static_cast<double>(seen.tick),
           static_cast<double>(round),
           self.motion.position.x,
           self.motion.position.y,
           self.motion.heading.radians,
           self.motion.speed,
           self.energy,
           self.gun_heading.radians,
           self.gun_heat,
           self.radar_heading.radians,
           next.x,
           next.y,
           static_cast<double>(locked == nullptr ? -1 : locked - seen.scans.data())};
  // The next two say where the scans end, and where the events do.
  const std::size_t ends = facts.size();
  facts.resize(ends + 2);
  for (const auto& [enemy, motion, energy] : seen.scans) {
    facts.insert(facts.end(), {static_cast<double>(enemy), motion.position.x, motion.position.y,
                               motion.heading.radians, motion.speed, energy});
  }
  facts[ends] = static_cast<double>(facts.size());
  add_events(seen, facts);
  facts[ends + 1] = static_cast<double>(facts.size());
  return Facts(emscripten::val(emscripten::typed_memory_view(facts.size(), facts.data())));
}

EMSCRIPTEN_BINDINGS(scripts) {
  using emscripten::optional_override;

  emscripten::register_type<Facts>("Float64Array | undefined");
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
  bind_output<Senses>("Senses")
      .field<&Senses::tick>("tick")
      .field<&Senses::round>("round")
      .field<&Senses::alive>("alive")
      .field<&Senses::self>("self")
      .field<&Senses::scans>("scans")
      .field<&Senses::target>("target")
      .field<&Senses::bullet_events>("bulletEvents")
      .field<&Senses::collisions>("collisions")
      .field<&Senses::deaths>("deaths");

  emscripten::function("smooth", &smooth_for_script);
  emscripten::class_<KdTree>("KdTree")
      .constructor<std::size_t>()
      .function("insert", optional_override([](KdTree& tree, const Numbers& point) {
                  tree.insert(floats_of(point));
                }))
      .function("search", &search_for_script);
}

}  // namespace tanklab::bindings
