#include "targeting/explain/gun_view.hpp"

#include "geometry/sort_by.hpp"

namespace tanklab {

WaveView view_of(const Situation& situation, int tick, const Gun& gun, const Battlefield& field) {
  const Wave wave = situation.wave();
  const Escape escape = escape_of(situation, gun.escape_in_use(), field);
  return {wave.fire_tick,
          wave.origin,
          std::max(0.0, wave.radius(tick)),
          wave.heading_at({}),
          escape.onward * wave.lateral_direction,
          -escape.back * wave.lateral_direction,
          situation.is_real()};
}

GunView view_of(const Gunner& gunner, const Observation& seen, const GunContext& context,
                const GunSettings& settings) {
  GunView view;
  if (const std::optional<Situation> now = gunner.situation(seen, context, settings)) {
    view.aim =
        AimLine{now->origin, gunner.take_aim(*now, seen, context, settings).heading, now->range()};
  }
  if (view.aim && settings.is<ScriptGun>()) {
    const std::optional<AimOrder>& order = gunner.order();
    view.aim->heading = order ? order->heading : seen.self.gun_heading;
  }
  for (const FlyingWave& flying : gunner.waves()) {
    view.waves.push_back(
        view_of(flying.record.situation, seen.tick, settings, gunner.log(flying.target).field()));
  }
  sort_by(view.waves, &WaveView::fire_tick);
  return view;
}

}  // namespace tanklab
