#pragma once

#include <array>
#include <memory>

#include "geometry/vec2.hpp"
#include "neighbors/kd_tree.hpp"
#include "targeting/log/numbered_log.hpp"

namespace tanklab {

/// An enemy as one scan of a melee showed it.
struct LoggedScan {
  using Features = std::array<float, 12>;

  int tick = 0;
  bool follows = false;    ///< The scan before it is of the same drive, a few ticks earlier.
  bool clockwise = false;  ///< Which way it goes round the bot that is nearest to it.
  Vec2 position;
  Vec2 course;          ///< The unit step along which it moves, or last moved.
  Features features{};  ///< Already weighted.

  bool operator==(const LoggedScan&) const = default;
};

/// The scans of one enemy. Copies share them in the same way as those of a `RecordLog` do.
class ScanLog {
 public:
  /// `bots` is the number in the battle, which share the memory.
  void add(const LoggedScan& scan, int bots);

  /// Scans are numbered from 0 up to this.
  [[nodiscard]] std::uint32_t end() const { return end_; }
  [[nodiscard]] const LoggedScan& operator[](std::uint32_t id) const { return storage_->scans[id]; }

  /// The `k` scans before `end` that are most like the newest.
  [[nodiscard]] std::vector<Neighbor> nearest(std::size_t k, std::uint32_t end) const;

 private:
  static constexpr std::size_t dimensions = std::tuple_size_v<LoggedScan::Features>;

  struct Storage {
    NumberedLog<LoggedScan> scans;
    std::uint32_t limit = 0;  ///< Only the newest so many are searched.
    KdTree tree{dimensions};  ///< It catches up with the scans when it is asked.
    std::uint32_t tree_first = 0;
  };

  std::shared_ptr<Storage> storage_ = std::make_shared<Storage>();
  std::uint32_t end_ = 0;
};

}  // namespace tanklab
