#pragma once

#include <optional>

#include "radar/contacts.hpp"

namespace tanklab {

/// How a bot will stand at the end of the coming tick.
struct NextPose : Motion {
  Angle target_bearing;  ///< If it has a target.
};

/// Where a bot looks, what it has seen, and which enemy it fights.
class Radar {
 public:
  void observe(const Battlefield& field, const Observation& seen, const RadarSettings& settings);

  [[nodiscard]] Angle turn(const Observation& seen, const NextPose& next, bool fires_soon,
                           const RadarSettings& settings) const;

  /// Moves what it believes of an enemy that it has seen, with no scan.
  void follow_by_hand(int bot, const Motion& motion);

  /// Puts it on that heading, with no sweep.
  void turn_by_hand(Angle heading) { heading_ = heading_before_ = heading; }

  /// Negative when there is none.
  [[nodiscard]] int target() const { return target_; }
  [[nodiscard]] std::optional<Vec2> target_position() const {
    return target_ < 0 ? std::nullopt : std::optional(target_position_);
  }

  /// Whether more than one enemy lives.
  [[nodiscard]] bool in_melee() const { return in_melee_; }

  [[nodiscard]] const Contacts& contacts() const { return contacts_; }

  /// How far it turned in the last tick.
  [[nodiscard]] Angle sweep() const { return turn_between(heading_before_, heading_); }

 private:
  [[nodiscard]] RadarType type_in_use(const RadarSettings& settings) const {
    const bool sweeps = settings.type == RadarType::lock && settings.sweeps_in_melee && in_melee_;
    return sweeps ? RadarType::oldest : settings.type;
  }
  void sweep_towards(const Observation& seen, Vec2 position);
  void seek_oldest(const Battlefield& field, const Observation& seen);
  [[nodiscard]] Angle turn_past_target(const Observation& seen, const NextPose& next,
                                       double units) const;

  Contacts contacts_;
  int target_ = -1;
  int target_tick_ = 0;  ///< On which it was last seen, at this position.
  Vec2 target_position_;
  bool in_melee_ = false;
  bool locked_ = false;
  int sought_ = -1;  ///< The enemy that `oldest` is turning to.
  double sweep_side_ = 1;
  Angle heading_;
  Angle heading_before_;
};

}  // namespace tanklab
