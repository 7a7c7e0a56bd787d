#include <utility>

#include "battle/explain/diagnosis/evidence.hpp"

namespace tanklab {
namespace {

bool find_stuck(const Evidence& evidence, Event::Kind kind, Diagnosis& diagnosis) {
  const bool on_wall = kind == Event::Kind::wall;
  Finding found{.fault = on_wall ? Fault::stuck_on_wall : Fault::stuck_on_enemy,
                .out_of = evidence.ticks_in_play()};
  for (const Spell& spell : evidence.spells_of(kind)) {
    // Sliding along a wall or chasing an enemy gets somewhere.
    const double moved =
        distance(evidence.own(spell.first).position(), evidence.own(spell.last).position());
    if (spell.ticks() >= 20 && moved < spell.ticks()) {
      found.cases += spell.ticks();
      found.examples.push_back(evidence.example(spell.first));
    }
  }
  // The finding on crashes tells of shorter stays at a wall.
  const bool stuck = found.cases >= std::max(120.0, (on_wall ? 0.16 : 0.1) * found.out_of);
  if (stuck) {
    add_finding(diagnosis, found);
  }
  return stuck;
}

/// Whether the nearest enemy has no energy left to fire with.
bool is_safe(const Evidence& evidence, int tick) {
  const int enemy = evidence.nearest_enemy(tick);
  return enemy >= 0 && evidence.pose(tick, enemy).energy < max_fire_power;
}

/// Such a bot waits on purpose, and is gone when the bullet comes.
bool moves_when_fired_at(const Evidence& evidence) {
  constexpr int time_to_leave = 15;
  int shots = 0;
  int left = 0;
  for (const int tick : evidence.others_shots()) {
    if (evidence.in_play(tick) && evidence.in_play(tick + time_to_leave)) {
      ++shots;
      left += distance(evidence.own(tick).position(),
                       evidence.own(tick + time_to_leave).position()) > half_bot
                  ? 1
                  : 0;
    }
  }
  return shots >= 5 && left > 0.85 * shots;
}

/// True also for a bot that is excused: it would not have stayed for a simple gun's shots either.
bool find_standing(const Evidence& evidence, Diagnosis& diagnosis) {
  // About the time that a bullet flies. A shorter stop may be a dodge.
  constexpr int long_stop = 25;
  Finding found{.fault = Fault::stands_still, .out_of = evidence.ticks_in_play()};
  int since = evidence.first();
  for (int tick = since + 1; tick <= evidence.last() + 1; ++tick) {
    if (evidence.in_play(tick) && !is_safe(evidence, tick) &&
        distance(evidence.own(since).position(), evidence.own(tick).position()) < top_speed) {
      continue;
    }
    if (tick - since > long_stop) {
      found.cases += tick - since - 1;
      found.examples.push_back(evidence.example((since + tick) / 2));
    }
    since = tick;
  }
  const double most = evidence.does_one_thing_at_a_time() ? 0.7 : 0.3;
  const bool stands = found.cases > std::max<double>(least_ticks, most * found.out_of);
  if (stands && !moves_when_fired_at(evidence)) {
    add_finding(diagnosis, found);
  }
  return stands;
}

/// A swing lasts from one reversal to the next. It repeats if the last one that way took as long.
bool find_oscillation(const Evidence& evidence, Diagnosis& diagnosis) {
  Finding found{.fault = Fault::oscillates};
  std::array<int, 2> lengths{};
  int reversed = evidence.first();
  bool backing = false;
  for (int tick = reversed; tick <= evidence.last(); ++tick) {
    const float speed = evidence.own(tick).speed;
    if (!evidence.in_play(tick) || speed == 0 || (speed < 0) == backing) {
      continue;
    }
    backing = !backing;
    const int ticks = tick - std::exchange(reversed, tick);
    if (std::abs(ticks - std::exchange(lengths[backing ? 1 : 0], ticks)) <= 1) {
      ++found.cases;
      found.size += (ticks - found.size) / found.cases;
      found.examples.push_back(evidence.example(tick));
    }
    ++found.out_of;
  }
  const bool oscillates = found.cases >= 12 && found.cases > 0.6 * found.out_of &&
                          found.cases * found.size > 0.4 * evidence.ticks_in_play();
  if (oscillates) {
    add_finding(diagnosis, found);
  }
  return oscillates;
}

/// Fires the three simple guns at it from its enemy's side. The range is fixed, since from near
/// enough they hit anything.
void find_habit(const Evidence& evidence, Diagnosis& diagnosis) {
  constexpr double range = 400;
  constexpr double power = 2;
  // A little less than a bullet's flight, and in a long battle, 2,000 shots in all.
  const int interval = std::max(20, evidence.ticks_in_play() / 2000);
  std::array<Finding, 3> guns;
  std::vector<float> hits(guns.size());
  int shots = 0;
  int changes_of_way = 0;
  int way = 0;
  for (int tick = evidence.first(); tick <= evidence.last(); tick += interval) {
    if (evidence.nearest_enemy(tick) < 0 || is_safe(evidence, tick)) {
      continue;
    }
    const Example now = evidence.example(tick);
    const Vec2 origin = project(now.position, bearing(now.position, now.enemy), range);
    if (const std::optional<Flown> flown = evidence.fly(tick, origin, power, evidence.bot())) {
      ++shots;
      changes_of_way +=
          std::exchange(way, flown->wave.lateral_direction) == flown->wave.lateral_direction ? 0
                                                                                             : 1;
      const std::array aims{Angle{}, flown->linear, flown->circular};
      for (std::size_t gun = 0; gun < guns.size(); ++gun) {
        if (flown->hits(aims[gun])) {
          ++hits[gun];
          guns[gun].examples.push_back({tick, now.position, origin, flown->crossing.position});
        }
      }
    }
  }
  // Even a bot that reverses at random is often hit by a gun that leads it.
  const double most_led = changes_of_way < 0.12 * shots ? 0.42 : 0.52;
  const double excused = evidence.others_shots().empty() ? 0.25 : 0;
  const std::array most{evidence.does_one_thing_at_a_time() ? 0.5 : 0.36, most_led + excused,
                        most_led + excused + 0.08};
  for (std::size_t gun = 0; gun < guns.size(); ++gun) {
    if (shots >= least_shots && hits[gun] > most[gun] * shots + 0.7 * std::sqrt(shots)) {
      Finding& found = guns[gun];
      found.fault =
          std::array{Fault::hit_by_head_on, Fault::hit_by_linear, Fault::hit_by_circular}[gun];
      found.cases = static_cast<int>(hits[gun]);
      found.out_of = shots;
      found.size = range;
      found.bars = std::move(hits);
      add_finding(diagnosis, found);
      return;
    }
  }
}

}  // namespace

/// Only the first is told: a bot that is stuck also stands still, and is easy to hit.
void diagnose_movement(const Evidence& evidence, Diagnosis& diagnosis) {
  if (!find_stuck(evidence, Event::Kind::wall, diagnosis) &&
      !find_stuck(evidence, Event::Kind::ram, diagnosis) && !find_standing(evidence, diagnosis) &&
      !find_oscillation(evidence, diagnosis)) {
    find_habit(evidence, diagnosis);
  }
}

}  // namespace tanklab
