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

/// What a radar did over the whole battle.
struct RadarTally {
  Finding found{.bars = std::vector<float>(6)};  ///< With an example for each loss.
  int spinning_ticks = 0;
  int blind_ticks = 0;
  Vec2 bearings_lost;  ///< A sum of unit steps, which is long if they agree.
};

RadarTally tally_radar(const Evidence& evidence) {
  // A shorter gap does no harm.
  constexpr int lost_after = 4;
  constexpr int blind_after = 60;
  // The first look round, as a round begins, is no loss.
  constexpr int time_to_find = 20;
  RadarTally tally;
  Finding& found = tally.found;
  int age = -time_to_find;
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
    tally.blind_ticks += age > blind_after ? 1 : 0;
    const Angle turn = evidence.turn(tick, &TrackPoint::radar_heading);
    tally.spinning_ticks += turn.radians * last_turn.radians > 0.01 ? 1 : 0;
    last_turn = turn;
    if (age == lost_after) {
      const Example lost = evidence.example(tick);
      tally.bearings_lost = tally.bearings_lost + step_towards(lost.position, lost.enemy);
      found.examples.push_back(lost);
    }
  }
  return tally;
}

}  // namespace

void diagnose_radar(const Evidence& evidence, Diagnosis& diagnosis) {
  auto [found, spinning_ticks, blind_ticks, bearings_lost] = tally_radar(evidence);
  const auto losses = static_cast<int>(found.examples.size());
  found.size = losses;
  const double ticks = found.out_of;
  if (ticks < least_ticks) {
    return;
  }
  // In a melee a radar has to look away, and so does one that cannot turn while its bot drives.
  const bool could_lock = evidence.enemies().size() == 1 && !evidence.does_one_thing_at_a_time();
  // Some well-known locks slip now and then. One that always slips on the same bearing has a turn
  // that is not wrapped.
  const bool same_bearing = length(bearings_lost) > 0.8 * losses;
  const bool often =
      losses >= 3 && (found.cases > 0.1 * ticks || (same_bearing && losses >= 5 + ticks / 1000));
  if (blind_ticks > 0.25 * ticks) {
    found.fault = Fault::radar_blind;
  } else if (could_lock && often) {
    found.fault = spinning_ticks > 0.9 * ticks ? Fault::radar_spins : Fault::radar_slips;
  } else {
    return;
  }
  add_finding(diagnosis, found);
}

}  // namespace tanklab
