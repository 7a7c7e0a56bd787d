#include "targeting/tracker.hpp"

namespace tanklab {

void Tracker::see(const Scan& scan, int tick, Vec2 own_position) {
  const Motion& motion = scan.motion;
  if (tracking_) {
    follow(scan, tick);
  } else {
    log.break_track();
    last_ = {};
    last_.step = first_step_ = log.add_position(motion.position);
    backing_ = motion.speed < 0;
  }
  tracking_ = true;
  motion_ = motion;
  last_.tick = tick;
  last_.position = motion.position;
  last_.course = direction(motion.heading) * (backing_ ? -1 : 1);
  last_.speed = static_cast<float>(std::abs(motion.speed));
  last_.travel_10 = travel(10);
  last_.travel_25 = travel(25);
  last_.clockwise = goes_clockwise(last_, own_position, last_.clockwise);
}

void Tracker::follow(const Scan& scan, int tick) {
  // Recordings round their speeds.
  constexpr double noise = 0.01;
  const Motion& motion = scan.motion;
  const int ticks = std::max(1, tick - last_.tick);
  for (int missed = 1; missed < ticks; ++missed) {
    const double share = static_cast<double>(missed) / ticks;
    log.add_position(last_.position + (motion.position - last_.position) * share);
  }
  last_.step = log.add_position(motion.position);

  const bool reversed = std::abs(motion.speed) > noise && (motion.speed < 0) != backing_;
  backing_ = backing_ != reversed;
  const double gain = (motion.speed - motion_.speed) * (backing_ ? -1 : 1) / ticks;
  last_.acceleration = static_cast<float>(gain);
  last_.turn = static_cast<float>(turn_between(motion_.heading, motion.heading).radians / ticks);

  const auto count = [&](std::uint16_t& since, bool happened) {
    since = static_cast<std::uint16_t>(happened ? 0 : std::min(since + ticks, 1000));
  };
  count(last_.since_speed_change, std::abs(gain) > noise);
  count(last_.since_reversal, reversed);
  count(last_.since_braking, gain < -noise);
}

float Tracker::travel(std::uint32_t ticks) const {
  const std::uint32_t step = last_.step - std::min(ticks, last_.step - first_step_);
  return static_cast<float>(distance(log.position(step).value_or(Vec2{}), last_.position));
}

}  // namespace tanklab
