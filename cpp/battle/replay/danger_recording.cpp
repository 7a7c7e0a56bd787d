#include "battle/replay/danger_recording.hpp"

#include "movement/surfing/threats.hpp"

namespace tanklab {
namespace {

/// The bullet counts as found anywhere within a bot's width, since that is all a surfer needs.
double log_odds_of(const Threat& threat, Vec2 shot) {
  const Wave& wave = threat.aim.wave;
  const Angle offset = wave.offset_of(wave.origin + shot);
  const Angle half_width{half_bot / std::max(length(wave.to_enemy), half_bot)};
  const double chance =
      WaveDanger(wave, threat.chances, {}).within({offset - half_width, offset + half_width});
  const double by_guess = std::min(half_width / (threat.aim.widest * WaveDanger::reach), 1.0);
  // One wild shot must not outweigh all the others.
  constexpr double least_odds = 0.01;
  return std::log(chance / by_guess + least_odds);
}

}  // namespace

void DangerRecording::add(const Battle& duel) {
  if (!duel.is_alive(0)) {
    return;
  }
  const MovementContext context = duel.movement_context(0);
  field_ = *context.field;
  settings_ = *context.movement;
  Tick& tick = ticks_.emplace_back(Tick{duel.seen_by(0)});
  for (const Bullet& bullet : duel.world().round().bullets) {
    if (bullet.owner == 1 && bullet.fire_tick == duel.tick() - 1) {
      tick.shot = bullet.forward;
    }
  }
}

double DangerRecording::log_likelihood() const {
  Threats threats;
  double sum = 0;
  int shots = 0;
  for (const Tick& tick : ticks_) {
    const Observation& seen = tick.seen;
    const std::optional<Vec2> shot = tick.shot;
    if (seen.round_tick == 0) {
      threats.lose_track();
    }
    threats.observe(field_, seen, 1, settings_);
    if (!shot) {
      continue;
    }
    const Vec2 forward = *shot;
    for (const Threat& threat : threats.in_air()) {
      if (!threat.foreseen && threat.aim.wave.fire_tick == seen.tick - 1) {
        sum += log_odds_of(threat, forward);
        ++shots;
      }
    }
  }
  return sum / std::max(shots, 1);
}

}  // namespace tanklab
