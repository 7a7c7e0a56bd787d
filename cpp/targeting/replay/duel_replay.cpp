#include "targeting/replay/duel_replay.hpp"

#include <utility>

#include "geometry/segment.hpp"

namespace tanklab {

DuelReplay::DuelReplay(const Battlefield& field, int enemy, std::vector<LogRow> rows,
                       GunSettings settings)
    : field_(field),
      enemy_(enemy),
      settings_(std::move(settings)),
      rows_(std::move(rows)),
      headings_(rows_.size()),
      front_(start()),
      viewed_(front_) {}

DuelReplay::Cursor DuelReplay::start() const {
  return {0, {field_.arena, settings_, field_.bots, enemy_}};
}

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

GunMoment DuelReplay::gun_at(int tick) {
  const std::size_t end = rows_through(tick);
  if (end == 0) {
    return {Gunner(field_), {}, {}, settings_};
  }
  const std::size_t checkpoint = (end - 1) / stride;
  if (front_.played > 0 &&
      tick_of(front_.played - 1) - tick_of(checkpoint * stride) >= RecordLog::rewind_limit) {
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
  GunMoment moment = viewed_.replay.moment(rows_[goes_on ? end : end - 1]);
  if (tick_of(end - 1) != tick) {
    moment.gunner.lose_track();
  }
  return moment;
}

ReplayedShot DuelReplay::fly(int tick, Angle heading) const {
  constexpr double bullet_radius = 3;
  const std::size_t end = rows_through(tick);
  if (end == 0) {
    return {tick};
  }
  const LogRow& fired = rows_[end - 1];
  const double speed = bullet_speed(fired.fire_power);
  ReplayedShot shot{tick + 1};
  bool flying = true;
  for (int step = 0; (flying || !shot.judged) && end + step <= rows_.size(); ++step) {
    const LogRow& row = rows_[end - 1 + step];
    if (row.round != fired.round || row.tick - fired.tick != step) {
      break;
    }
    // Bullets move before bots do, and meet walls before they meet bots.
    if (flying) {
      const Segment stretch{project(fired.position, heading, speed * step),
                            project(fired.position, heading, speed * (step + 1))};
      const bool inside = field_.arena.clearance(stretch.end) > bullet_radius;
      shot.hit = inside && touches(stretch, Rect::around(row.enemy.position, half_bot));
      shot.end_tick = tick + step + 1;
      flying = inside && !shot.hit;
    }
    const Vec2 apart = row.enemy.position - fired.position;
    const Vec2 far_corner{std::abs(apart.x) + half_bot, std::abs(apart.y) + half_bot};
    shot.judged = shot.judged || speed * step > distance({}, far_corner);
  }
  return shot;
}

std::vector<double> DuelReplay::profile(bool real_only) const {
  std::vector<double> visits(profile_bins);
  const RecordLog& log = front_.replay.log();
  const Window window = log.window(0);
  for (std::uint32_t id = window.first; id < window.end; ++id) {
    const Record& record = log.record(id);
    if (record.situation.is_real() || !real_only) {
      const double share = (std::clamp(record.plain_guess_factor(), -1.0, 1.0) + 1) / 2;
      ++visits[std::min(static_cast<int>(share * profile_bins), profile_bins - 1)];
    }
  }
  return visits;
}

}  // namespace tanklab
