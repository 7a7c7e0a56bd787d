#pragma once

#include <memory>

#include "physics/observation.hpp"
#include "targeting/log/feature_index.hpp"
#include "targeting/log/segment_bins.hpp"
#include "waves/crossing.hpp"

namespace tanklab {

/// All that a gun has kept of one enemy: its records, and its track, one position a tick.
///
/// Copies share the logs and differ only in how much of them they see. A copy that is played
/// forward again finds its own entries already there. Once it writes something else, the old
/// future is dropped, and copies that were made in that future must not be used again.
class RecordLog {
 public:
  static constexpr std::uint32_t records_per_battle = 1'000'000;

  /// A copy stays usable until another has been played this many ticks beyond it. Each bot has a
  /// log of every other, so past ten bots it falls with the square of their number.
  [[nodiscard]] static constexpr int rewind_limit(int bots) {
    const int counted = std::clamp(bots, 10, max_bots);
    return 25'000'000 / (counted * counted);
  }

  explicit RecordLog(const Battlefield& field);

  [[nodiscard]] const Battlefield& field() const { return field_; }
  void switch_to(Rules rules) { field_.rules = rules; }

  /// A copy that shares nothing, for a later battle. Its ticks count up to -1, from `last_tick`.
  [[nodiscard]] RecordLog saved(int last_tick) const;

  /// Returns its step, which is its number in the track.
  std::uint32_t add_position(Vec2 position);
  /// The next position does not follow from the last.
  void break_track();
  void add_record(const WaveRecord& record);

  /// So many ticks after that step. Empty if the track breaks or ends before then.
  [[nodiscard]] std::optional<Vec2> position(std::uint32_t step, std::uint32_t ticks = 0) const {
    if (step + ticks >= steps_) {
      return std::nullopt;
    }
    const auto& [x, y, since_break] = storage_->track[step + ticks];
    return since_break > ticks ? std::optional(Vec2{x, y}) : std::nullopt;
  }

  /// The newest `cap` records, or all for 0.
  [[nodiscard]] Window window(int cap) const;
  [[nodiscard]] const WaveRecord& record(std::uint32_t id) const { return storage_->records[id]; }
  [[nodiscard]] std::optional<std::uint32_t> find_record(int fire_tick) const;

  [[nodiscard]] Crossing crossing(const WaveRecord& record) const;
  [[nodiscard]] Escape escape(std::uint32_t id, EscapeAngle kind) const;
  [[nodiscard]] Found nearest(const Situation& now, const AimSettings& settings,
                              std::size_t k) const;
  [[nodiscard]] const SegmentBins& bins(int cap) const;

 private:
  struct TrackPoint {
    float x = 0;
    float y = 0;
    std::uint32_t since_break = 0;  ///< In steps, so 0 for the break itself.

    bool operator==(const TrackPoint&) const = default;
  };

  struct KnownEscape {
    std::optional<std::uint32_t> record;
    Rules rules = Rules::classic;
    Escape escape;
  };

  struct Storage {
    std::uint32_t limit = 0;  ///< This log's share of the battle's records.
    std::uint32_t reach = 0;  ///< The ticks by which a copy may fall behind.
    NumberedLog<TrackPoint> track;
    Records records;
    // Derived from the records when first needed.
    SegmentBins bins;
    std::vector<FeatureIndex> indexes;  ///< The last used comes first.
    std::vector<KnownEscape> escapes;   ///< A cache, by record id modulo its size.
  };

  std::uint32_t add_point(TrackPoint point);
  void drop_future();
  void free_past(int tick);

  Battlefield field_;
  std::shared_ptr<Storage> storage_;
  std::uint32_t steps_ = 0;
  std::uint32_t since_break_ = 0;
  std::uint32_t records_ = 0;
};

[[nodiscard]] Escape escape_of(const Situation& situation, EscapeAngle kind,
                               const Battlefield& field);

}  // namespace tanklab
