#pragma once

#include <deque>

#include "battle/battle.hpp"

namespace tanklab {

/// Where the bots went and what happened, for trails and the timeline's marks.
class History {
 public:
  explicit History(int bots) : bots_(bots) {}

  /// Adds the battle's present tick, which must follow the last one added.
  void add(const Battle& battle);

  /// For a battle that was played elsewhere. A tick has a position for each bot in turn.
  void add_position(Vec2 position, double speed, double energy);
  void add_event(const Event& event) { events_.push_back(event); }

  /// Makes the battle's present tick the last, and notes where an edit has put the bots.
  void cut_at(const Battle& battle);
  void forget_before(int tick);

  [[nodiscard]] int latest() const {
    return earliest_ + static_cast<int>(track_.size()) / bots_ - 1;
  }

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
  struct TrackPoint {
    float x;
    float y;
    float speed;
    float energy;
  };

  void add_positions(const Round& round);
  [[nodiscard]] std::deque<Event>::const_iterator first_from(int tick) const;

  int bots_;
  int earliest_ = 0;
  std::deque<TrackPoint> track_;  ///< By tick, then by bot.
  std::deque<Event> events_;
  std::bitset<max_bots> guarded_;
};

}  // namespace tanklab
