#include "targeting/log/record_log.hpp"

#include <bit>

#include "waves/precise_escape.hpp"

namespace tanklab {
namespace {

constexpr std::uint32_t longest_flight = 1000;  ///< Ticks.

}  // namespace

Escape escape_of(const Situation& situation, EscapeAngle kind, const Battlefield& field) {
  if (kind == EscapeAngle::plain) {
    return Escape::plain(situation.wave());
  }
  const Sighting& enemy = situation.enemy;
  const Motion motion{enemy.position, bearing({}, enemy.course), enemy.speed};
  return precise_escape(situation.wave(), motion, field);
}

[[gnu::cold]] RecordLog::RecordLog(const Battlefield& field) : field_(field) {
  // A game with more bots than a scene can have is played elsewhere, and they keep no logs here.
  const int keepers = std::min(field.bots, max_bots);
  const auto logs_in_battle = static_cast<std::uint32_t>(std::max(1, keepers * (field.bots - 1)));
  // A battle that nobody watches is never rewound, so it keeps only what waves in the air need.
  const std::uint32_t reach = field.watched ? rewind_limit(field.bots) : longest_flight;
  storage_ = std::make_shared<Storage>(
      Storage{records_per_battle / logs_in_battle, reach, {}, {}, SegmentBins(field.arena)});
}

[[gnu::cold]] RecordLog RecordLog::saved(int last_tick) const {
  RecordLog copy(field_);
  copy.storage_->track = storage_->track;
  copy.steps_ = steps_;
  for (std::uint32_t id = window(0).first; id < records_; ++id) {
    WaveRecord earlier = record(id);
    earlier.situation.enemy.tick -= last_tick + 1;
    earlier.break_tick -= last_tick + 1;
    copy.add_record(earlier);
  }
  return copy;
}

std::uint32_t RecordLog::add_position(Vec2 position) {
  return add_point(
      {static_cast<float>(position.x), static_cast<float>(position.y), ++since_break_});
}

void RecordLog::break_track() {
  since_break_ = 0;
  add_point({});
}

std::uint32_t RecordLog::add_point(TrackPoint point) {
  auto& track = storage_->track;
  if (steps_ < track.end() && track[steps_] != point) {
    drop_future();
  }
  if (steps_ == track.end()) {
    track.append(point);
    // Without this, a gun that never fires would keep a track that no record points into.
    if (storage_->records.end() == 0 && steps_ > 2 * storage_->reach) {
      track.free_before(steps_ - 2 * storage_->reach);
    }
  }
  return steps_++;
}

void RecordLog::add_record(const WaveRecord& record) {
  Records& records = storage_->records;
  if (records_ < records.end() && records[records_] != record) {
    drop_future();
  }
  if (records_ == records.end()) {
    records.append(record);
    free_past(record.break_tick);
  }
  ++records_;
}

[[gnu::cold]] void RecordLog::drop_future() {
  storage_->bins.truncate(storage_->records, records_);
  for (FeatureIndex& index : storage_->indexes) {
    index.truncate(records_);
  }
  storage_->escapes.clear();
  storage_->records.truncate(records_);
  storage_->track.truncate(steps_);
}

/// Frees what had already left the window at the earliest tick that can still be rewound to.
void RecordLog::free_past(int tick) {
  const int earliest = tick - static_cast<int>(storage_->reach);
  Records& records = storage_->records;
  while (records.end() - records.first() > storage_->limit &&
         records[records.first() + storage_->limit].break_tick < earliest) {
    // Records are in the order of breaking, so a later one may have been aimed earlier.
    const std::uint32_t step = records[records.first()].situation.enemy.step;
    storage_->track.free_before(step - std::min(step, longest_flight));
    records.free_before(records.first() + 1);
  }
}

Window RecordLog::window(int cap) const {
  const auto most =
      cap > 0 ? std::min(static_cast<std::uint32_t>(cap), storage_->limit) : storage_->limit;
  return {records_ - std::min(records_, most), records_};
}

std::optional<std::uint32_t> RecordLog::find_record(int fire_tick) const {
  // A record is written a few ticks after its wave broke, so they are only nearly in order.
  constexpr int slack = 20;
  for (std::uint32_t id = records_; id-- > window(0).first;) {
    if (record(id).situation.enemy.tick + 1 == fire_tick) {
      return id;
    }
    if (record(id).break_tick + slack < fire_tick) {
      break;
    }
  }
  return std::nullopt;
}

Crossing RecordLog::crossing(const WaveRecord& record) const {
  const Sighting& seen = record.situation.enemy;
  const auto position_at = [&](int tick) { return position(seen.step, tick - seen.tick); };
  // There is none if a wall would have stopped every bullet short of the enemy.
  return cross_path(record.situation.wave(), field(), position_at)
      .value_or(Crossing{{record.offset, record.offset},
                         record.break_tick,
                         position_at(record.break_tick).value_or(seen.position)});
}

Escape RecordLog::escape(std::uint32_t id, EscapeAngle kind) const {
  if (kind == EscapeAngle::plain) {
    return escape_of(record(id).situation, kind, field());
  }
  const std::uint32_t cached = std::min(1U << 16U, std::bit_ceil(storage_->limit));
  storage_->escapes.resize(cached);
  KnownEscape& known = storage_->escapes[id & (cached - 1)];
  if (known.record != id || known.rules != field_.rules) {
    known = {id, field_.rules, escape_of(record(id).situation, kind, field())};
  }
  return known.escape;
}

Found RecordLog::nearest(const Situation& now, const AimSettings& settings, std::size_t k) const {
  // Enough for a gun and all its virtual guns.
  constexpr std::size_t most_indexes = 9;
  auto& indexes = storage_->indexes;
  auto index = std::ranges::find_if(indexes, [&](const auto& it) { return it.serves(settings); });
  if (index == indexes.end()) {
    if (indexes.size() == most_indexes) {
      indexes.pop_back();
    }
    index = indexes.emplace(indexes.end(), settings, field().arena);
  }
  std::rotate(indexes.begin(), index, index + 1);
  return indexes.front().search(storage_->records, window(settings.cap), now, settings, k);
}

const SegmentBins& RecordLog::bins(int cap) const {
  storage_->bins.cover(storage_->records, window(cap));
  return storage_->bins;
}

}  // namespace tanklab
