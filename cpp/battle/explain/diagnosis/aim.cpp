// A gun is at fault only if one simple change to the aim of its own shots would have hit far more.
#include "battle/explain/diagnosis/shots.hpp"

namespace tanklab {
namespace {

using Shots = std::span<const AimedShot>;

/// A change to the aim of each shot in a group.
struct Repair {
  Fault fault{};
  ShotGroup group{};
  double scale = 1;
  double leads = 0;  ///< So many times a linear gun's lead are added.
  Angle turn;        ///< Counter-clockwise, whichever way the enemy goes.
  int lag = 0;       ///< An index of `AimedShot::earlier`.

  [[nodiscard]] bool applies_to(const AimedShot& shot) const {
    if (fault == Fault::fires_early) {
      return !shot.is_near(shot.aimed * 0.5, shot.settled * 0.5);
    }
    return fault == Fault::wild_shots ? shot.wild : shot.is_in(group);
  }

  [[nodiscard]] Angle aim(const AimedShot& shot) const {
    if (fault == Fault::fires_early) {
      return shot.settled;
    }
    if (fault == Fault::scattered || fault == Fault::no_lead) {
      return shot.linear * leads;
    }
    return shot.aimed * scale + shot.lead * leads + turn * shot.wave.lateral_direction -
           Angle{shot.earlier[lag]};
  }
};

/// How a repair would have done.
struct RepairResult {
  Repair repair;
  int shots = 0;
  int hits = 0;
  int repaired_hits = 0;
  int changed = 0;  ///< Shots that hit one way and missed the other.
  double units_ahead = 0;
  double degrees_turned = 0;
  // Of the shots that needed a lead, those that were aimed in each way.
  int needing_lead = 0;
  int head_on = 0;
  int textbook = 0;
  int repaired_textbook = 0;

  [[nodiscard]] int gain() const { return repaired_hits - hits; }
  /// The gain, in standard deviations of luck.
  [[nodiscard]] double certainty() const { return gain() / std::sqrt(changed + 1); }
  [[nodiscard]] bool mostly(int count) const { return count > 0.6 * needing_lead; }
  /// Such a gun misses a good dodger, but that is no mistake.
  [[nodiscard]] bool is_simple_gun() const { return mostly(head_on) || mostly(textbook); }
  /// Whether the repair makes it a textbook's gun, which is hardly a coincidence.
  [[nodiscard]] bool was_meant() const {
    return needing_lead >= least_shots / 2 && mostly(repaired_textbook) &&
           textbook < 0.4 * repaired_textbook;
  }
  [[nodiscard]] bool is_exact() const {
    return was_meant() && repaired_textbook > 0.85 * needing_lead;
  }
  [[nodiscard]] bool is_far_better(double times, double least_rate) const {
    return certainty() > 3.3 && repaired_hits > times * hits && repaired_hits > least_rate * shots;
  }
};

RepairResult try_repair(Shots shots, const Repair& repair) {
  RepairResult result{repair};
  // A change of the lead can turn any gun into a head-on one, but these cannot.
  const bool is_shift = repair.fault == Fault::aims_aside || repair.fault == Fault::stale_aim;
  const auto count = [](int& counter, bool holds) { counter += holds ? 1 : 0; };
  for (const AimedShot& shot : shots) {
    if (!repair.applies_to(shot)) {
      continue;
    }
    const Angle repaired = repair.aim(shot);
    ++result.shots;
    count(result.hits, shot.hits(shot.aimed));
    count(result.repaired_hits, shot.hits(repaired));
    count(result.changed, shot.hits(shot.aimed) != shot.hits(repaired));
    result.units_ahead += (repaired - shot.aimed).radians * shot.range();
    result.degrees_turned += turn_between(shot.aimed, repaired).magnitude().degrees();
    if (shot.needs_lead()) {
      ++result.needing_lead;
      count(result.head_on, shot.is_near(shot.aimed, {}));
      count(result.textbook, shot.is_textbook(shot.aimed));
      count(result.repaired_textbook,
            shot.is_textbook(repaired) || (is_shift && shot.is_near(repaired, {})));
    }
  }
  return result;
}

bool is_convincing(const RepairResult& result) {
  if (result.shots < least_shots || result.is_simple_gun()) {
    return false;
  }
  // An enemy that hardly moves sideways needs no lead, and the right turn would nearly always hit.
  if (result.needing_lead < 0.1 * result.shots) {
    return result.repair.fault == Fault::aims_aside && result.is_far_better(1.8, 0.8);
  }
  if (result.was_meant()) {
    return result.certainty() > (result.is_exact() ? -1 : 2);
  }
  if (result.repair.fault == Fault::mirrored_lead) {
    return result.is_far_better(1.8, 0.18);
  }
  // So many repairs are tried that one may suit a group by luck.
  return result.is_far_better(1.8, result.repair.group == ShotGroup::all ? 0.27 : 0.36);
}

/// The repair of the lead that gains most, if any is convincing.
RepairResult best_repair(Shots shots) {
  RepairResult best;
  double best_worth = 0;
  const auto consider = [&](const Repair& repair, double preference) {
    const RepairResult result = try_repair(shots, repair);
    // Of two that gain about as much, the simpler is likelier to be the real mistake.
    const int explained = result.is_exact() ? 10 * (result.repaired_textbook - result.textbook) : 0;
    const double worth =
        (result.gain() + explained) * preference * (repair.group == ShotGroup::all ? 1.15 : 1);
    if (worth > best_worth && is_convincing(result)) {
      best = result;
      best_worth = worth;
    }
  };
  for (const ShotGroup group : {ShotGroup::all, ShotGroup::clockwise, ShotGroup::counterclockwise,
                                ShotGroup::backing, ShotGroup::near, ShotGroup::far}) {
    consider({Fault::mirrored_lead, group, -1}, 1.5);
    for (const double scale : {0.33, 0.5, 2.0}) {
      consider({Fault::short_lead, group, scale}, 1);
    }
    for (int step = -8; step <= 12; ++step) {
      consider({Fault::short_lead, group, 1, step / 6.0}, 1);
    }
  }
  for (int step = -15; step <= 15; ++step) {
    consider({Fault::aims_aside, ShotGroup::all, 1, 0, Angle::from_degrees(2 * step)}, 1);
  }
  for (int lag = 1; lag < AimedShot::lags; ++lag) {
    consider({.fault = Fault::stale_aim, .lag = lag}, 1);
  }
  if (best.repair.fault == Fault::short_lead && best.units_ahead < 0) {
    best.repair.fault = Fault::long_lead;
  }
  return best;
}

/// One that has no shots, if the gun is sound.
RepairResult worst_fault(Shots shots, const Evidence& evidence) {
  const auto all = static_cast<double>(shots.size());
  const RepairResult early = try_repair(shots, {Fault::fires_early});
  const RepairResult lead = best_repair(shots);
  const RepairResult wild = try_repair(shots, {Fault::wild_shots});
  const RepairResult head_on = try_repair(shots, {Fault::scattered});
  RepairResult linear = try_repair(shots, {.fault = Fault::scattered, .leads = 1});
  if (early.shots > 0.1 * all && early.is_far_better(2, 0.22) && early.gain() > 0.7 * lead.gain()) {
    return early;
  }
  const bool is_wild = wild.shots >= 5 + 0.1 * all;
  if (lead.shots > 0 && (!is_wild || lead.repaired_hits > 0.2 * lead.shots || lead.was_meant())) {
    return lead;
  }
  if (is_wild) {
    return wild;
  }
  // To aim head-on is a fault only against an enemy that is hardly ever there, and easy to lead.
  if (linear.mostly(linear.head_on) && linear.is_far_better(5, 0.62) &&
      !evidence.does_one_thing_at_a_time()) {
    linear.repair.fault = Fault::no_lead;
    return linear;
  }
  const RepairResult& simple = head_on.repaired_hits > linear.repaired_hits ? head_on : linear;
  // In a melee, nobody can be sure whom a shot was meant for.
  const bool duel = evidence.enemies().size() == 1;
  return duel && !simple.is_simple_gun() && simple.is_far_better(2.5, 0.25) ? simple
                                                                            : RepairResult{};
}

void find_bad_aim(Shots shots, const Evidence& evidence, Diagnosis& diagnosis) {
  const RepairResult worst = worst_fault(shots, evidence);
  const Repair& repair = worst.repair;
  if (worst.shots == 0) {
    return;
  }
  Finding found{repair.fault,    repair.group, worst.shots,
                diagnosis.shots, worst.hits,   worst.repaired_hits};
  found.size =
      (repair.fault == Fault::fires_early ? worst.degrees_turned : worst.units_ahead) / worst.shots;
  if (repair.fault == Fault::aims_aside) {
    found.size = -repair.turn.degrees();
  } else if (repair.fault == Fault::stale_aim) {
    found.size = repair.lag * AimedShot::lag_step;
  }
  // The clearest misses are those that the repair turns into hits, if there are enough of them.
  for (const AimedShot& shot : shots) {
    if (repair.applies_to(shot) && !shot.hits(shot.aimed) &&
        (worst.gain() < 5 || shot.hits(repair.aim(shot)))) {
      found.examples.push_back(shot.example());
    }
  }
  add_finding(diagnosis, found);
}

/// A turn that is not wrapped to ±180° sends the gun right round, while the radar stays on the
/// enemy.
void find_long_way_round(const Evidence& evidence, Diagnosis& diagnosis) {
  Finding found{.fault = Fault::gun_turns_long_way};
  int since = evidence.first();
  Angle gun_turn;
  Angle radar_turn;
  for (int tick = since; tick <= evidence.last(); ++tick) {
    const Angle step =
        evidence.in_play(tick) ? evidence.turn(tick, &TrackPoint::gun_heading) : Angle{};
    if (std::abs(step.degrees()) > 9 && step.radians * gun_turn.radians >= 0) {
      gun_turn = gun_turn + step;
      radar_turn = radar_turn + evidence.turn(tick, &TrackPoint::radar_heading);
      continue;
    }
    if (std::abs(gun_turn.degrees()) > 270 && radar_turn.magnitude() < quarter_turn) {
      ++found.cases;
      found.ticks_lost += tick - since - 1;
      found.examples.push_back(evidence.example(since + 1));
    }
    since = tick;
    gun_turn = radar_turn = {};
  }
  if (found.cases >= 3 + evidence.ticks_in_play() / 3000) {
    add_finding(diagnosis, found);
  }
}

void add_to_profile(const AimedShot& shot, AimProfile& profile) {
  const auto bin = [&](Angle offset) {
    const double guess_factor = offset / max_escape_angle(shot.wave.speed);
    return std::clamp(static_cast<int>((guess_factor + 1) / 2 * AimProfile::bins), 0,
                      AimProfile::bins - 1);
  };
  ++profile.aimed[bin(shot.aimed)];
  ++profile.went[bin(shot.crossing.span.middle())];
  const bool far = shot.is_in(ShotGroup::far);
  ++(far ? profile.far_shots : profile.near_shots);
  (far ? profile.far_hits : profile.near_hits) += shot.hits(shot.aimed) ? 1 : 0;
}

}  // namespace

void diagnose_aim(const Evidence& evidence, Diagnosis& diagnosis) {
  const std::vector<AimedShot> shots = aimed_shots(evidence);
  diagnosis.shots = static_cast<int>(shots.size());
  diagnosis.enough_shots = diagnosis.shots >= 3 * least_shots;
  for (const AimedShot& shot : shots) {
    if (shot.is_in(ShotGroup::clockwise)) {
      add_to_profile(shot, diagnosis.clockwise);
    } else if (shot.is_in(ShotGroup::counterclockwise)) {
      add_to_profile(shot, diagnosis.counterclockwise);
    }
  }
  find_bad_aim(shots, evidence, diagnosis);
  if (evidence.enemies().size() == 1) {
    find_long_way_round(evidence, diagnosis);
  }
}

}  // namespace tanklab
