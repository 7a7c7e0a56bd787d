#include "targeting/gun_waves.hpp"

namespace tanklab {

[[gnu::cold]] GunWaves::GunWaves(const Battlefield& field) {
  enemies_.reserve(field.bots);
  for (int bot = 0; bot < field.bots; ++bot) {
    enemies_.emplace_back(field);
  }
}

std::vector<PassedWave> GunWaves::observe(const Observation& seen, bool keeps_track) {
  for (int bot = 0; bot < std::ssize(enemies_); ++bot) {
    const Sighting* const last = enemies_[bot].last();
    if (last != nullptr && seen.tick - last->tick > Tracker::longest_gap) {
      lose(bot);
    }
  }
  std::vector<PassedWave> passed;
  for (const Scan& scan : seen.scans) {
    Tracker& enemy = enemies_[scan.bot];
    if (!keeps_track) {
      enemy.see_position(scan, seen.tick);
      continue;
    }
    const bool seen_before = enemy.last() != nullptr && enemy.last()->tick == seen.tick - 1;
    enemy.see(scan, seen.tick, seen.self.motion.position);
    advance(scan, seen.tick, seen_before, passed);
  }
  for (const int bot : seen.deaths) {
    lose(bot);
  }
  return passed;
}

void GunWaves::advance(const Scan& scan, int tick, bool seen_before,
                       std::vector<PassedWave>& passed) {
  const Vec2 position = scan.motion.position;
  RecordLog& log = enemies_[scan.bot].log;
  for (std::size_t index = flying_.size(); index-- > 0;) {
    FlyingWave& flying = flying_[index];
    const Wave& wave = flying.wave;
    if (tick < flying.clear_until || flying.target != scan.bot) {
      continue;
    }
    if (!wave.reaches(position, tick)) {
      const double gap = distance(wave.origin, position) - wave.radius(tick + 1);
      flying.clear_until = tick + static_cast<int>(gap / (wave.speed + top_speed));
      continue;
    }
    if (!flying.broken && (seen_before || !wave.reaches(position, tick - 1))) {
      flying.broken = true;
      flying.record.break_tick = tick;
      flying.record.offset = wave.offset_of(position);
    }
    if (flying.broken) {
      if (!wave.has_passed(position, tick)) {
        continue;
      }
      log.add_record(flying.record);
      if (!flying.virtual_bullets.empty()) {
        passed.push_back(
            {std::move(flying.virtual_bullets), scan.bot, log.crossing(flying.record).span});
      }
    }
    // It has passed, or it broke while the enemy was unseen.
    if (&flying != &flying_.back()) {
      flying = std::move(flying_.back());
    }
    flying_.pop_back();
  }
}

void GunWaves::lose(int bot) {
  enemies_[bot].lose();
  std::erase_if(flying_, [&](const FlyingWave& flying) { return flying.target == bot; });
  if (marked_ && marked_->target == bot) {
    marked_.reset();
  }
}

void GunWaves::lose_track() {
  for (Tracker& enemy : enemies_) {
    enemy.lose();
  }
  flying_.clear();
  marked_.reset();
}

void GunWaves::switch_to(Rules rules) {
  for (Tracker& enemy : enemies_) {
    enemy.log.switch_to(rules);
  }
}

}  // namespace tanklab
