#include "targeting/replay/duel_replay.hpp"

#include <utility>

namespace tanklab {

DuelReplay::DuelReplay(const Battlefield& field, int enemy, GunSettings settings)
    : field_(field),
      enemy_(enemy),
      settings_(std::move(settings)),
      front_(start()),
      viewed_(front_) {}

void DuelReplay::add(const LogRow& row) {
  rows_.push_back(row);
  headings_.emplace_back();
}

DuelReplay::Cursor DuelReplay::start() const { return {0, {field_, settings_, enemy_}}; }

std::size_t DuelReplay::rows_through(int tick) const {
  return std::ranges::upper_bound(rows_, std::optional(tick), {}, &LogRow::battle_tick) -
         rows_.begin();
}

Angle DuelReplay::play_to(int tick) {
  const std::size_t end = rows_through(tick);
  for (; front_.played < end; ++front_.played) {
    if (front_.played % stride == 0) {
      checkpoints_.push_back(front_);
    }
    headings_[front_.played] = front_.replay.play(rows_[front_.played]).value_or(Angle{});
  }
  return end == 0 ? Angle{} : headings_[end - 1];
}

GunSnapshot DuelReplay::gun_at(int tick) {
  const std::size_t end = rows_through(tick);
  if (end == 0) {
    return {Gunner(field_), {}, {}, settings_};
  }
  const std::size_t checkpoint = (end - 1) / stride;
  if (front_.played > 0 && tick_of(front_.played - 1) - tick_of(checkpoint * stride) >=
                               RecordLog::rewind_limit(field_.bots)) {
    // That copy can no longer be used, so the gun learns it all again.
    front_ = start();
    viewed_ = front_;
    checkpoints_.clear();
  }
  play_to(tick);
  if (viewed_.played > end || viewed_.played < checkpoint * stride) {
    viewed_ = checkpoints_[checkpoint];
  }
  for (; viewed_.played < end; ++viewed_.played) {
    viewed_.replay.play(rows_[viewed_.played]);
  }
  const bool goes_on = end < rows_.size() && rows_[end].round == rows_[end - 1].round;
  GunSnapshot moment = viewed_.replay.moment(rows_[goes_on ? end : end - 1]);
  if (tick_of(end - 1) != tick) {
    moment.gunner.lose_track();
  }
  return moment;
}

std::vector<double> DuelReplay::profile(bool real_only) const {
  std::vector<double> visits(profile_bins);
  const RecordLog& log = front_.replay.log();
  const Window window = log.window(0);
  for (std::uint32_t id = window.first; id < window.end; ++id) {
    const WaveRecord& record = log.record(id);
    if (record.situation.is_real() || !real_only) {
      const double share = (std::clamp(record.plain_guess_factor(), -1.0, 1.0) + 1) / 2;
      ++visits[std::min(static_cast<int>(share * profile_bins), profile_bins - 1)];
    }
  }
  return visits;
}

}  // namespace tanklab
