#include "battle/explain/diagnosis/evidence.hpp"
#include "physics/beam.hpp"

namespace tanklab {
namespace {

/// A record holds no scans, so they are always worked out from the beam. Empty if no enemy is in
/// range.
std::optional<bool> sees_an_enemy(const Evidence& evidence, int tick) {
  const TrackPoint& self = evidence.own(tick);
  const Example now = evidence.example(tick);
  if (evidence.nearest_enemy(tick) < 0 || distance(now.position, now.enemy) > radar_range) {
    return std::nullopt;
  }
  const Vec2 from = direction(evidence.own(tick - 1).radar_heading.angle());
  const Vec2 to = direction(self.radar_heading.angle());
  const Beam beam =
      cross(from, to) > 0 ? Beam{now.position, from, to} : Beam{now.position, to, from};
  return std::ranges::any_of(evidence.enemies(), [&](int enemy) {
    const TrackPoint& other = evidence.pose(tick, enemy);
    return other.alive && (evidence.field().rules == Rules::classic
                               ? beam.sees(Rect::around(other.position(), half_bot))
                               : beam.sees(other.position()));
  });
}

int bar_for_age(int age) {
  int bar = age > 0 ? 1 : 0;
  for (int limit = 4; limit <= std::min(age, 32); limit *= 2) {
    ++bar;
  }
  return bar;
}

}  // namespace

void diagnose_radar(const Evidence& evidence, Diagnosis& diagnosis) {
  // A shorter gap does no harm.
  constexpr int lost_after = 4;
  // The first look round, as a round begins, is no loss.
  constexpr int time_to_find = 20;
  Finding found{.bars = std::vector<float>(6)};
  int age = -time_to_find;
  int spinning = 0;
  int blind = 0;
  Angle last_turn;
  for (int tick = evidence.first(); tick <= evidence.last(); ++tick) {
    const std::optional<bool> sees = sees_an_enemy(evidence, tick);
    if (!sees) {
      age = -time_to_find;
      continue;
    }
    age = *sees ? 0 : age + 1;
    if (age < 0) {
      continue;
    }
    ++found.out_of;
    ++found.bars[bar_for_age(age)];
    found.cases += age > 0 ? 1 : 0;
    blind += age > 60 ? 1 : 0;
    const Angle turn = evidence.turn(tick, &TrackPoint::radar_heading);
    spinning += turn.radians * last_turn.radians > 0.01 ? 1 : 0;
    last_turn = turn;
    if (age == lost_after) {
      found.examples.push_back(evidence.example(tick));
    }
  }
  const auto losses = static_cast<int>(found.examples.size());
  found.size = losses;
  const double ticks = found.out_of;
  if (ticks < least_ticks) {
    return;
  }
  // In a melee a radar has to look away, and so does one that cannot turn while its bot drives.
  const bool could_lock = evidence.enemies().size() == 1 && !evidence.does_one_thing_at_a_time();
  const bool often = losses >= 3 + ticks / 400 || (losses >= 3 && found.cases > 0.1 * ticks);
  if (blind > 0.25 * ticks) {
    found.fault = Fault::radar_blind;
  } else if (could_lock && often) {
    found.fault = spinning > 0.9 * ticks ? Fault::radar_spins : Fault::radar_slips;
  } else {
    return;
  }
  add_finding(diagnosis, found);
}

}  // namespace tanklab
