#pragma once

#include <optional>
#include <span>
#include <vector>

#include "physics/observation.hpp"
#include "radar/settings.hpp"

namespace tanklab {

inline constexpr int ticks_a_sweep = static_cast<int>(360 / max_radar_turn_degrees);

/// An enemy as it was when last scanned.
struct Contact : Scan {
  int tick = 0;
};

/// What a bot believes of the living enemies that it has seen in this round.
class Contacts {
 public:
  void observe(const Observation& seen);
  void update(const Scan& scan, int tick);

  /// In the order of the scene's bots.
  [[nodiscard]] std::span<const Contact> all() const { return known_; }
  [[nodiscard]] const Contact* find(int bot) const;
  [[nodiscard]] int living_enemies(const Battlefield& field) const {
    return living_enemies_.value_or(field.bots - 1 - deaths_);
  }
  [[nodiscard]] bool knows_everyone(const Battlefield& field) const {
    return std::ssize(known_) >= living_enemies(field);
  }

  /// The one to fight, among those seen in the last two sweeps. Null if there is none.
  [[nodiscard]] const Contact* choose_target(const Observation& seen, TargetChoice choice) const;
  [[nodiscard]] const Contact* longest_unseen() const;

 private:
  std::vector<Contact> known_;
  int deaths_ = 0;
  std::optional<int> living_enemies_;
};

}  // namespace tanklab
