#include "battle/explain/diagnosis/evidence.hpp"

namespace tanklab {
namespace {

/// The nearest, clockwise from the north.
int wall_beside(Vec2 position, const Rect& arena) {
  const double gap = arena.clearance(position);
  if (gap == arena.high.y - position.y) {
    return 0;
  }
  if (gap == arena.high.x - position.x) {
    return 1;
  }
  return gap == position.y ? 2 : 3;
}

/// A round may begin with the bot facing a wall that is too near to turn from.
bool is_well_into_round(const Evidence& evidence, int tick) {
  int since = tick;
  while (since > tick - 25 && evidence.in_play(since)) {
    --since;
  }
  return evidence.in_play(since);
}

}  // namespace

void diagnose_walls(const Evidence& evidence, Diagnosis& diagnosis) {
  Finding found{.fault = Fault::crashes, .bars = std::vector<float>(4)};
  int avoidable = 0;
  int hard_crashes = 0;
  int free_crashes = 0;
  for (const Spell& spell : evidence.spells_of(Event::Kind::wall)) {
    const TrackPoint& before = evidence.own(spell.first - 1);
    const TrackPoint& after = evidence.own(spell.first);
    const double speed = std::abs(before.speed);
    found.out_of += spell.bumps;
    // A slow touch that it leaves at once costs nothing.
    if (speed <= 2 && spell.ticks() < 10) {
      continue;
    }
    ++found.cases;
    avoidable += is_well_into_round(evidence, spell.first) ? 1 : 0;
    found.ticks_lost += spell.ticks();
    found.size += (speed - found.size) / found.cases;
    // It may fire, or be hit, on the same tick.
    const double lost = std::clamp<double>(before.energy - after.energy, 0,
                                           wall_damage(std::min(speed + 1, top_speed)));
    found.energy_lost += lost;
    if (speed > 5) {
      ++hard_crashes;
      free_crashes += lost < 0.25 ? 1 : 0;
    }
    ++found.bars[wall_beside(after.position(), evidence.field().arena)];
    found.examples.push_back(evidence.example(spell.first));
  }
  // A plain Robot pays nothing for a crash, so whatever it lost went elsewhere.
  if (2 * free_crashes > hard_crashes) {
    found.energy_lost = 0;
  }
  // A good bot may be caught out now and then.
  const bool often = avoidable >= 3 + evidence.ticks_in_play() / 750;
  const bool for_long = found.ticks_lost >= std::max(80.0, 0.03 * evidence.ticks_in_play());
  if (often || for_long) {
    add_finding(diagnosis, found);
  }
}

}  // namespace tanklab
