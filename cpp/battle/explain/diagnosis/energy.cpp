#include "battle/explain/diagnosis/evidence.hpp"

namespace tanklab {
namespace {

/// Most guns hit less than the one time in three that repays a shot, and still win by the damage.
/// So the fault is only to use the most power where it pays least.
void find_heavy_shots(const Evidence& evidence, Diagnosis& diagnosis) {
  constexpr double long_range = 300;
  constexpr double heavy = 2.45;
  Finding found{.fault = Fault::heavy_shots, .size = long_range, .bars = std::vector<float>(2)};
  int light = 0;
  for (const Event& event : evidence.events()) {
    const bool fired = event.kind == Event::Kind::shot;
    if ((!fired && event.kind != Event::Kind::hit) || !evidence.in_play(event.fire_tick)) {
      continue;
    }
    const Example shot = evidence.example(event.fire_tick);
    found.out_of += fired ? 1 : 0;
    if (distance(shot.position, shot.enemy) < long_range) {
      continue;
    }
    if (event.amount < heavy) {
      // Many bots fire lightly only once they are weak.
      light += fired && evidence.own(event.fire_tick).energy > 30 ? 1 : 0;
    } else if (fired) {
      ++found.cases;
      found.bars[0] += static_cast<float>(event.amount);
      found.examples.push_back(shot);
    } else {
      ++found.hits;
      found.bars[1] += static_cast<float>(hit_reward(event.amount));
    }
  }
  const double repaying = found.cases / 3.0;
  if (found.cases >= least_shots && found.cases > 4 * light &&
      found.hits < repaying - 1.5 * std::sqrt(repaying * 2 / 3)) {
    add_finding(diagnosis, found);
  }
}

void find_firing_to_zero(const Evidence& evidence, Diagnosis& diagnosis) {
  Finding found{.fault = Fault::fires_to_zero};
  auto event = evidence.events().begin();
  bool counted = false;
  for (int tick = evidence.first(); tick <= evidence.last(); ++tick) {
    if (tick == evidence.first() || evidence.own(tick).starts_round) {
      ++found.out_of;
      counted = false;
    }
    for (; event != evidence.events().end() && event->tick <= tick; ++event) {
      if (event->kind == Event::Kind::shot && !counted && evidence.in_play(event->fire_tick) &&
          evidence.own(event->fire_tick).energy < event->amount + 0.01) {
        counted = true;
        ++found.cases;
        found.examples.push_back(evidence.example(event->fire_tick));
      }
    }
  }
  // Once may be a last try that was worth the risk.
  if (found.cases >= 2 && found.cases >= 0.25 * found.out_of) {
    add_finding(diagnosis, found);
  }
}

}  // namespace

void diagnose_energy(const Evidence& evidence, Diagnosis& diagnosis) {
  if (diagnosis.shots > 0) {
    find_heavy_shots(evidence, diagnosis);
    find_firing_to_zero(evidence, diagnosis);
  }
}

}  // namespace tanklab
