#include "movement/explain/dodge_report.hpp"

#include "geometry/sort_by.hpp"

namespace tanklab {
namespace {

/// A speed, or a change of speed, that is too small to see.
constexpr double unseen_speed = 0.005;

/// A dip in speed that is no deeper than one tick of braking is not worth a word.
constexpr double least_dip = 2.5;

Dodge change_between(double before, double after) {
  const bool rests = std::abs(after) < unseen_speed;
  if (std::abs(before) < unseen_speed) {
    const Dodge sets_off = after > 0 ? Dodge::forwards : Dodge::backwards;
    return rests ? Dodge::wait : sets_off;
  }
  if (rests) {
    return Dodge::stop;
  }
  if (before * after < 0) {
    return Dodge::turn_back;
  }
  return std::abs(after) < std::abs(before) - unseen_speed ? Dodge::brake : Dodge::go_on;
}

/// For a tank that is at rest after the first tick.
std::optional<LaterDodge> setting_off(double speed_now, std::span<const PathTick> ticks) {
  for (int at = 1; at < std::ssize(ticks); ++at) {
    const double speed = ticks[at].speed;
    if (ticks[at].hits_wall) {
      return LaterDodge{Dodge::hit_wall, at + 1};
    }
    if (std::abs(speed) < unseen_speed) {
      continue;
    }
    if (std::abs(speed_now) < unseen_speed) {
      return LaterDodge{change_between(0, speed), at + 1};
    }
    return LaterDodge{speed * speed_now > 0 ? Dodge::go_on : Dodge::turn_back, at + 1};
  }
  return std::nullopt;
}

/// For a tank that is moving after the first tick. Braking is named for what it ends in.
std::optional<LaterDodge> next_change(Dodge first, std::span<const PathTick> ticks) {
  int last_unbraked = 0;
  for (int at = 1; at < std::ssize(ticks); ++at) {
    const double before = ticks[at - 1].speed;
    const Dodge change = change_between(before, ticks[at].speed);
    if (ticks[at].hits_wall) {
      return LaterDodge{Dodge::hit_wall, at + 1};
    }
    if (ticks[at].swings_round && !ticks[at - 1].swings_round) {
      return LaterDodge{Dodge::swing_round, at + 1};
    }
    if (change == Dodge::stop && at + 1 < std::ssize(ticks) &&
        change_between(before, ticks[at + 1].speed) == Dodge::turn_back) {
      return LaterDodge{Dodge::turn_back, at + 2};
    }
    if (change == Dodge::brake) {
      continue;
    }
    if (change != Dodge::go_on || first == Dodge::brake) {
      return LaterDodge{change, at + 1};
    }
    if (std::abs(ticks[last_unbraked].speed - before) > least_dip) {
      return LaterDodge{Dodge::brake, last_unbraked + 2};
    }
    last_unbraked = at;
  }
  return std::nullopt;
}

double ticks_to_reach(const EnemyWaveReport& wave, Vec2 position, int tick,
                      std::span<const Vec2> points) {
  const auto gap_after = [&](int ticks, Vec2 point) {
    return distance(wave.origin, point) - wave.speed * (tick + ticks - wave.fire_tick);
  };
  int ticks = 0;
  double gap = gap_after(0, position);
  for (; gap > 0 && ticks < std::ssize(points); ++ticks) {
    const double next_gap = gap_after(ticks + 1, points[ticks]);
    if (next_gap <= 0) {
      return ticks + gap / (gap - next_gap);
    }
    gap = next_gap;
  }
  return ticks + gap / wave.speed;
}

}  // namespace

PathReport describe_path(double speed_now, std::span<const PathTick> ticks) {
  const Dodge first = change_between(speed_now, ticks.front().speed);
  const bool rests = first == Dodge::stop || first == Dodge::wait;
  PathReport path{.dodge = ticks.front().swings_round && !rests ? Dodge::swing_round : first};
  if (ticks.front().hits_wall) {
    path.dodge = Dodge::hit_wall;
  } else {
    path.later = rests ? setting_off(speed_now, ticks) : next_change(path.dodge, ticks);
  }
  // Passing through rest on the way back is no stop.
  if (first == Dodge::stop && path.later && path.later->dodge == Dodge::turn_back &&
      path.later->ticks == 2) {
    path.dodge = Dodge::brake;
  }
  for (const PathTick& tick : ticks) {
    path.points.push_back(tick.position);
  }
  return path;
}

void time_waves(DodgeReport& report, Vec2 position, int tick) {
  const auto taken = std::ranges::find(report.paths, true, &PathReport::taken);
  const auto points = taken == report.paths.end() ? std::span<const Vec2>{} : taken->points;
  for (EnemyWaveReport& wave : report.waves) {
    wave.ticks_away = ticks_to_reach(wave, position, tick, points);
  }
  sort_by(report.waves, &EnemyWaveReport::ticks_away);
}

}  // namespace tanklab
