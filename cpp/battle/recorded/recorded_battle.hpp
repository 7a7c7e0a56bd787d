#pragma once

#include "battle/explain/frame.hpp"
#include "battle/recorded/recorded_shot.hpp"
#include "battle/replay/history.hpp"

namespace tanklab {

struct RecordedSetup {
  Rules rules = Rules::classic;
  ArenaSize arena;
  std::vector<int> teams;  ///< For each bot. Team-mates have the same.
  /// A gun log has no turrets, wall hits or ends of shots, so these are worked out.
  bool gun_log = false;
};

struct RecordedTick {
  int round = 0;
  int round_tick = 0;  ///< It stands still over ticks that a gun log has no row for.
  std::vector<RecordedPose> poses;
};

/// The game's own totals for each bot, from that tick on.
struct Standing {
  int tick = 0;
  std::vector<double> scores;
  std::vector<double> wins;
};

/// A battle that was played elsewhere, shown as a Timeline is. It may still be growing.
class RecordedBattle {
 public:
  /// The slowest bullet crosses the largest arena in fewer ticks.
  static constexpr int longest_flight = 700;

  explicit RecordedBattle(RecordedSetup setup);

  void add_tick(const RecordedTick& tick);
  void add_standing(Standing standing) { standings_.push_back(std::move(standing)); }

  /// Takes what happened in the ticks added since the last call. An event needs only its tick, kind
  /// and bots. `shots` follows the first `unchanged` of those given before, and replaces the rest.
  void add_events(std::vector<Event> events, std::size_t unchanged,
                  std::span<const RecordedShot> shots);

  [[nodiscard]] const Battlefield& field() const { return field_; }
  [[nodiscard]] int latest() const { return history_.latest(); }
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] const RecordedPose& pose(int tick, int bot) const {
    return poses_[static_cast<std::size_t>(tick) * field_.bots + bot];
  }
  [[nodiscard]] int round_at(int tick) const { return clocks_[tick].round; }
  [[nodiscard]] int round_tick_at(int tick) const { return clocks_[tick].round_tick; }
  /// Whether it is the turn after that of the tick before, in the same round.
  [[nodiscard]] bool follows_on(int tick) const;
  [[nodiscard]] bool is_held(int tick) const {
    return tick > 0 && clocks_[tick] == clocks_[tick - 1];
  }

  /// In the order of firing, with all that could be worked out.
  [[nodiscard]] const std::vector<RecordedShot>& shots() const { return shots_; }
  [[nodiscard]] std::span<const RecordedShot> shots_fired(int from, int to) const;

  /// The score is that of the rounds decided, and the mean speed that of the whole battle.
  [[nodiscard]] Tally tally(int tick, int bot) const;
  [[nodiscard]] Frame frame(int tick) const;
  [[nodiscard]] State state(int tick) const;
  [[nodiscard]] Summary summary(int tick) const;

 private:
  struct Clock {
    int round = 0;
    int round_tick = 0;
    int round_start = 0;
    bool operator==(const Clock&) const = default;
  };

  /// The ticks on which each thing happened.
  struct Counts {
    std::vector<int> shots;
    std::vector<int> hits;
    std::vector<int> wall_hits;
    double travelled = 0;
    int ticks_lived = 0;
  };

  [[nodiscard]] RecordedShot completed(RecordedShot shot) const;
  [[nodiscard]] int target_of(const RecordedShot& shot) const;
  [[nodiscard]] std::optional<Flight> flight_of(const RecordedShot& shot) const;
  [[nodiscard]] std::vector<Event> events_of(const RecordedShot& shot) const;
  [[nodiscard]] std::vector<Event> sudden_stops() const;
  [[nodiscard]] Event located(Event event) const;
  void count(const Event& event);

  RecordedSetup setup_;
  Battlefield field_;
  std::deque<Clock> clocks_;
  std::deque<RecordedPose> poses_;  ///< By tick, then by bot.
  std::vector<RecordedShot> shots_;
  std::vector<Standing> standings_;
  History history_;
  std::vector<Counts> counts_;
  std::vector<int> round_ends_;
  int ticks_with_events_ = 0;
};

}  // namespace tanklab
