#pragma once

#include "battle/explain/diagnosis/diagnosis.hpp"
#include "waves/crossing.hpp"

namespace tanklab {

/// A wave from some place, and how it met a bot. Its offsets are positive the way that the bot
/// went.
struct Flown {
  Wave wave;
  Crossing crossing;
  double lateral_speed = 0;
  bool backing = false;
  // Where the textbook's guns would have aimed.
  Angle lead;        ///< Linear, as if there were no walls.
  Angle rough_lead;  ///< Likewise, taking the time of flight from the present range.
  Angle linear;
  Angle circular;

  [[nodiscard]] double range() const { return length(wave.to_enemy); }
  [[nodiscard]] bool hits(Angle offset) const { return crossing.span.contains(offset); }
};

/// Wall hits or rams that follow each other closely.
struct Spell {
  int first = 0;
  int last = 0;
  int bumps = 0;

  [[nodiscard]] int ticks() const { return last - first + 1; }
};

/// A history, as it concerns one bot.
class Evidence {
 public:
  Evidence(const History& history, const Subject& subject);

  [[nodiscard]] const Battlefield& field() const { return field_; }
  [[nodiscard]] int bot() const { return subject_->bot; }
  [[nodiscard]] const std::vector<int>& enemies() const { return subject_->enemies; }
  [[nodiscard]] int first() const { return first_; }
  [[nodiscard]] int last() const { return last_; }
  [[nodiscard]] const TrackPoint& pose(int tick, int of) const { return history_->at(tick, of); }
  [[nodiscard]] const TrackPoint& own(int tick) const { return pose(tick, bot()); }
  /// The bot's own, oldest first.
  [[nodiscard]] const std::vector<Event>& events() const { return events_; }

  /// Whether the bot could act on that tick, in a round that had begun and was not yet decided. If
  /// so, the tick before can be read too.
  [[nodiscard]] bool in_play(int tick) const;
  [[nodiscard]] int ticks_in_play() const { return ticks_in_play_; }
  /// -1 if it has none, or is not in play.
  [[nodiscard]] int nearest_enemy(int tick) const;

  /// Whether it drives, but never while it turns. A plain Robot can do no more, and so cannot be
  /// asked to keep moving or to keep looking.
  [[nodiscard]] bool does_one_thing_at_a_time() const { return one_thing_at_a_time_; }

  /// The ticks on which the other bots fired. Some bots rightly dodge only what has been fired.
  [[nodiscard]] const std::vector<int>& others_shots() const { return others_shots_; }

  /// How far a part of the bot turned on that tick.
  [[nodiscard]] Angle turn(int tick, ShortAngle TrackPoint::* part) const;
  [[nodiscard]] std::vector<Spell> spells_of(Event::Kind kind) const;
  [[nodiscard]] Example example(int tick) const;

  /// Empty if the round or the bot's life ended before the wave reached it.
  [[nodiscard]] std::optional<Flown> fly(int fire_tick, Vec2 origin, double power,
                                         int target) const;

 private:
  static constexpr int out_of_play = -2;

  [[nodiscard]] int find_nearest(int tick) const;

  const History* history_;
  const Subject* subject_;
  Battlefield field_;
  int first_;
  int last_;
  std::vector<Event> events_;
  std::vector<int> others_shots_;
  std::vector<int> nearest_;  ///< By tick.
  int ticks_in_play_ = 0;
  bool one_thing_at_a_time_ = false;
};

/// With fewer, luck explains too much.
inline constexpr int least_ticks = 300;
inline constexpr int least_shots = 20;

/// Adds a finding, and thins its examples.
void add_finding(Diagnosis& diagnosis, Finding& finding);

// One for each kind of finding.
void diagnose_walls(const Evidence& evidence, Diagnosis& diagnosis);
void diagnose_aim(const Evidence& evidence, Diagnosis& diagnosis);
void diagnose_radar(const Evidence& evidence, Diagnosis& diagnosis);
void diagnose_movement(const Evidence& evidence, Diagnosis& diagnosis);
void diagnose_energy(const Evidence& evidence, Diagnosis& diagnosis);

}  // namespace tanklab
