#pragma once

#include <deque>

#include "battle/battle.hpp"

namespace tanklab {

/// A heading in two bytes, which is within 0.003°.
class ShortAngle {
 public:
  ShortAngle() = default;
  explicit ShortAngle(Angle angle)
      : steps_(static_cast<std::uint16_t>(std::lround(angle.shortest() / step))) {}

  [[nodiscard]] Angle angle() const { return step * steps_; }

 private:
  static constexpr Angle step = full_turn * (1.0 / 65'536);
  std::uint16_t steps_ = 0;
};

/// One bot on one tick. It is small, because there may be millions.
struct TrackPoint {
  float x = 0;
  float y = 0;
  float speed = 0;
  float energy = 0;
  ShortAngle heading;
  ShortAngle gun_heading;
  ShortAngle radar_heading;
  bool alive = false;
  bool starts_round = false;

  [[nodiscard]] Vec2 position() const { return {x, y}; }
};

/// Where the bots went and what happened, for trails, the timeline's marks and the diagnosis.
class History {
 public:
  explicit History(int bots) : bots_(bots) {}

  /// Adds the battle's present tick, which must follow the last one added.
  void add(const Battle& battle);

  /// For a battle that was played elsewhere. A tick has a pose for each bot in turn.
  void add_pose(const OwnState& pose, bool alive, bool starts_round);
  void add_event(const Event& event) { events_.push_back(event); }

  /// Makes the battle's present tick the last, and notes where an edit has put the bots.
  void cut_at(const Battle& battle);
  void forget_before(int tick);

  [[nodiscard]] int earliest() const { return earliest_; }
  [[nodiscard]] int latest() const {
    return earliest_ + static_cast<int>(track_.size()) / bots_ - 1;
  }

  [[nodiscard]] const TrackPoint& at(int tick, int bot) const;

  /// x, y and speed for each tick kept. Here and below, both ends are included.
  [[nodiscard]] std::vector<float> path(int bot, int from, int to) const;
  [[nodiscard]] std::vector<float> energies(int bot, int from, int to) const;
  [[nodiscard]] std::vector<Event> events(int from, int to) const;

  /// For each of so many equal slices of time, a bit for each kind of event in it.
  [[nodiscard]] std::vector<int> marks(int from, int to, int slices) const;

  /// The nearest such event before `tick` if `direction` is negative, or else after it.
  [[nodiscard]] std::optional<Event> find(int tick, int direction,
                                          std::span<const Event::Kind> kinds) const;

 private:
  void add_poses(const World& world);
  [[nodiscard]] std::deque<Event>::const_iterator first_from(int tick) const;

  int bots_;
  int earliest_ = 0;
  std::deque<TrackPoint> track_;  ///< By tick, then by bot.
  std::deque<Event> events_;
  std::bitset<max_bots> guarded_;
};

}  // namespace tanklab
