#pragma once

#include "movement/melee/aim_habits.hpp"
#include "physics/observation.hpp"
#include "waves/shot_detector.hpp"

namespace tanklab {

/// A shot in a melee, which may be meant for any bot. A direction on it is an offset: the sine of
/// its angle from the line to our bot, counter-clockwise.
class MeleeWave {
 public:
  static constexpr int bins = 65;
  static constexpr double widest_offset = 0.8;

  /// `target` is our bot as the enemy saw it, and `turn` how far it had just turned.
  MeleeWave(int enemy, const InferredShot& shot, const Motion& target, Angle turn,
            const Rect& floor);

  /// Adds the danger of a shot that is aimed at our bot with that chance.
  void add_aim_at_us(const AimHabits& habits, double chance);
  /// Adds the danger of a shot that is aimed at another bot with that chance.
  void add_aim_at(Vec2 other, double chance);

  /// Learns from its bullet, which flew along that heading.
  void teach(AimHabits& habits, Angle heading) const;

  /// The chance that it hits a bot that it meets at that point.
  [[nodiscard]] double chance_at(Vec2 point) const;
  [[nodiscard]] double greatest_chance() const { return std::ranges::max(chances_); }

  /// Units that it has still to go, on that tick, to reach that point.
  [[nodiscard]] double gap_to(Vec2 point, int tick) const {
    return distance(shot_.origin, point) - radius(tick);
  }
  [[nodiscard]] double radius(int tick) const { return speed_ * (tick - shot_.fire_tick); }
  [[nodiscard]] double speed() const { return speed_; }
  [[nodiscard]] int enemy() const { return enemy_; }
  [[nodiscard]] const InferredShot& shot() const { return shot_; }
  [[nodiscard]] Vec2 axis() const { return axis_; }
  /// The offset of GuessFactor +1.
  [[nodiscard]] double onward() const { return std::copysign(top_speed / speed_, lateral_speed_); }

 private:
  [[nodiscard]] double offset_of(Vec2 point) const {
    return cross(axis_, step_towards(shot_.origin, point));
  }
  /// Where a bot meets the wave if it keeps its speed and that turn.
  [[nodiscard]] double lead(const Motion& target, Angle turn, const Rect& floor) const;
  /// `spread` is in units at our bot's range.
  void add_shot(double offset, double spread, double chance);

  int enemy_;
  InferredShot shot_;
  double speed_;
  Vec2 axis_;  ///< The unit step towards our bot.
  double range_;
  double lateral_speed_;
  ByAimRule offsets_;
  double chance_of_us_ = 0;
  std::array<float, bins> chances_{};  ///< Of a hit at `range_`, from the lowest offset up.
};

}  // namespace tanklab
