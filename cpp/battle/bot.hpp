#pragma once

#include "battle/scene.hpp"
#include "movement/driver.hpp"
#include "radar/radar.hpp"

namespace tanklab {

struct Decision {
  DriveDecision driving;
  GunContext gun_context;
  GunDecision aiming;
  Orders orders;
};

/// Radar, movement and gun, joined. All that it knows of the world comes through `observe`.
class Bot {
 public:
  Bot(const Battlefield& field, const BotSettings& settings, Random random)
      : driver_(settings.movement, random), gunner_(field) {}

  void observe(const Battlefield& field, const Observation& seen, const BotSettings& settings);

  /// Changes nothing, so it can be asked again after an edit.
  [[nodiscard]] Decision decide(const Battlefield& field, const Observation& seen,
                                const BotSettings& settings) const;
  void commit(const Observation& seen, const Decision& decision, const BotSettings& settings);

  /// Forgets where everybody is, and keeps what it has learned.
  void start_round();

  [[nodiscard]] MovementContext movement_context(const Battlefield& field, const Observation& seen,
                                                 const BotSettings& settings) const {
    return {&field,    &settings.movement, &settings.walls,         &radar_,
            seen.tick, seen.self,          radar_.target_position()};
  }

  [[nodiscard]] int target() const { return radar_.target(); }
  [[nodiscard]] const Driver& driver() const { return driver_; }
  [[nodiscard]] Driver& driver() { return driver_; }
  [[nodiscard]] const Gunner& gunner() const { return gunner_; }
  [[nodiscard]] Gunner& gunner() { return gunner_; }

 private:
  Radar radar_;
  Driver driver_;
  Gunner gunner_;
};

}  // namespace tanklab
