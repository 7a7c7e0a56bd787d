#include "movement/surfing/enemy_waves.hpp"

#include <numeric>
#include <ranges>

#include "movement/steering.hpp"

namespace tanklab {
namespace {

/// Few enough to copy into every checkpoint.
constexpr int most_samples = 200;

/// Head-on is the first guess at any gun. It counts for this much of one hit.
constexpr double head_on_prior = 0.3;

/// Above this hit rate the gun must be learning, so a flattener also avoids its own habits.
constexpr double learning_gun_hit_rate = 0.06;

double likeness(const EnemyWave::SurferFeatures& a, const EnemyWave::SurferFeatures& b) {
  double gap = 0;
  for (std::size_t part = 0; part < a.size(); ++part) {
    gap += (a[part] - b[part]) * (a[part] - b[part]);
  }
  return 1 / (1 + 30 * gap);
}

}  // namespace

double EnemyWave::danger(double low, double high) const {
  const auto below = [this](double factor) {
    const double place = (std::clamp(factor, -1.0, 1.0) + 1) / 2 * bins;
    const int bin = std::min(static_cast<int>(place), bins - 1);
    return danger_below[bin] + (danger_below[bin + 1] - danger_below[bin]) * (place - bin);
  };
  return below(high) - below(low);
}

void EnemyWaves::observe(const Battlefield& field, const Observation& seen,
                         const std::optional<InferredShot>& shot) {
  if (shot) {
    // The drop shows a tick after the shot, which was aimed a tick before that.
    launch(field, {*shot, recent_[1]}, recent_[2].speed);
  }
  for (const BulletEvent& event : seen.bullet_events) {
    if (event.kind != BulletEvent::Kind::hit_enemy) {
      learn_from(event, seen.tick);
    }
  }
  const Vec2 position = seen.self.motion.position;
  std::erase_if(waves_, [&](const EnemyWave& wave) {
    const double beyond = wave.radius_at(seen.tick) - distance(wave.origin, position);
    if (beyond > 0 && beyond <= wave.speed) {
      remember({wave.features,
                static_cast<float>(wave.guess_factor(bearing(wave.origin, position))), false});
    }
    return beyond > 2 * half_bot + wave.speed;
  });
  recent_ = {seen.self.motion, recent_[0], recent_[1]};
}

bool EnemyWaves::flattens() const { return flattener_ && recent_hit_rate_ > learning_gun_hit_rate; }

void EnemyWaves::take_over(const Battlefield& field, const Motion& surfer,
                           std::span<const ShotInAir> shots) {
  recent_.fill(surfer);
  for (const ShotInAir& fired : shots) {
    launch(field, fired, fired.target.speed);
  }
}

void EnemyWaves::switch_flattener(bool flattener) {
  const bool flattened = flattens();
  flattener_ = flattener;
  if (flattens() == flattened) {
    return;
  }
  for (EnemyWave& wave : waves_) {
    estimate_danger(wave);
  }
}

void EnemyWaves::launch(const Battlefield& field, const ShotInAir& fired, double speed_before) {
  const auto& [shot, aimed_at] = fired;
  const Angle to_surfer = bearing(shot.origin, aimed_at.position);
  const Vec2 relative = direction(travel_of(aimed_at) - to_surfer);
  const double pace = std::abs(aimed_at.speed) / top_speed;
  const double speed = bullet_speed(shot.power);
  const auto part = [](double value) { return static_cast<float>(value); };

  EnemyWave wave{shot.origin,
                 shot.fire_tick,
                 speed,
                 to_surfer,
                 {std::copysign(std::asin(top_speed / speed), relative.y)},
                 aimed_at};
  wave.features = {part(std::abs(relative.y) * pace), part(relative.x * pace / 2),
                   part(distance(shot.origin, aimed_at.position) / speed / 60),
                   part(std::min(field.arena.clearance(aimed_at.position), 200.0) / 400),
                   part((std::abs(aimed_at.speed) - std::abs(speed_before)) / 10)};
  estimate_danger(wave);
  waves_.push_back(wave);
  recent_hit_rate_ *= 0.99;
}

void EnemyWaves::learn_from(const BulletEvent& event, int tick) {
  const auto found = std::ranges::find_if(waves_, [&](const EnemyWave& wave) {
    return std::abs(wave.speed - bullet_speed(event.power)) < 0.01 &&
           std::abs(wave.radius_at(tick) - distance(wave.origin, event.position)) <
               1.5 * wave.speed;
  });
  if (found == waves_.end()) {
    return;
  }
  remember({found->features, static_cast<float>(found->guess_factor(event.heading)), true});
  recent_hit_rate_ += event.kind == BulletEvent::Kind::hit_by_enemy ? 0.01 : 0;
  waves_.erase(found);
  for (EnemyWave& wave : waves_) {
    estimate_danger(wave);
  }
}

void EnemyWaves::remember(const Sample& sample) {
  if (std::ssize(samples_) == most_samples) {
    // Bullets are rare and tell the most, so they keep half of the room.
    const bool drop_bullet = std::ranges::count(samples_, true, &Sample::bullet) > most_samples / 2;
    samples_.erase(std::ranges::find(samples_, drop_bullet, &Sample::bullet));
  }
  samples_.push_back(sample);
}

void EnemyWaves::estimate_danger(EnemyWave& wave) const {
  std::array<double, EnemyWave::bins> density{};
  const auto vote = [&](double factor, double weight) {
    // The long tails make a wide miss safer than a narrow one.
    for (int bin = 0; bin < EnemyWave::bins; ++bin) {
      const double gap = ((bin + 0.5) * (2.0 / EnemyWave::bins) - 1 - factor) * 12;
      density[bin] += weight / (1 + gap * gap);
    }
  };
  vote(0, head_on_prior);
  const double habit_weight = flattens() ? 0.1 : 0;
  double freshness = 1;
  for (const Sample& sample : std::views::reverse(samples_)) {
    const double weight = sample.bullet ? freshness : habit_weight;
    if (weight > 0) {
      vote(sample.guess_factor, weight * likeness(sample.features, wave.features));
    }
    freshness *= sample.bullet ? 0.95 : 1;
  }
  const double total = std::accumulate(density.begin(), density.end(), 0.0);
  for (int bin = 0; bin < EnemyWave::bins; ++bin) {
    wave.danger_below[bin + 1] = wave.danger_below[bin] + static_cast<float>(density[bin] / total);
  }
}

}  // namespace tanklab
