#pragma once

#include <array>
#include <optional>

#include "physics/observation.hpp"

namespace tanklab {

/// Locks on the nearest enemy that it has seen lately, and sweeps when that one is lost.
class Radar {
 public:
  void observe(const Battlefield& field, const Observation& seen);

  /// The turn for the coming tick, at the end of which the bot will be at `next_position`.
  [[nodiscard]] Angle turn(const Observation& seen, Vec2 next_position) const;

  /// Negative when there is none.
  [[nodiscard]] int target() const { return target_; }

  [[nodiscard]] std::optional<Vec2> target_position() const {
    return target_ < 0 ? std::nullopt : std::optional(contacts_[target_].position);
  }

 private:
  struct Contact {
    Vec2 position;
    int remembered_until = -1;
  };

  std::array<Contact, max_bots> contacts_;
  int target_ = -1;
  bool locked_ = false;
  double sweep_side_ = 1;
};

}  // namespace tanklab
