#pragma once

#include "movement/melee/melee_wave.hpp"
#include "movement/steering.hpp"

namespace tanklab {

/// The shots of all the enemies in a melee, as far as a sweeping radar shows them.
class Crossfire {
 public:
  void observe(const MovementContext& context, const Observation& seen);

  /// For a new round. What it has learned stays.
  void lose_track();

  [[nodiscard]] std::span<const MeleeWave> in_air() const { return waves_; }

 private:
  struct Shooter {
    std::optional<Contact> last;  ///< Its energy allows for what we have seen happen since.
    int cool_tick = 0;            ///< The earliest on which it can fire again.
    double power = 2;             ///< Of its last shot.
    AimHabits habits;
  };

  Shooter& shooter(int bot);
  void note_bullet(const BulletEvent& event, int tick);
  void look_for_shot(const MovementContext& context, const Scan& scan);
  void add_wave(const MovementContext& context, int enemy, const InferredShot& shot,
                double certainty);

  std::vector<Shooter> shooters_;  ///< By bot.
  std::vector<Motion> own_track_;  ///< The last few ticks, newest first.
  std::vector<MeleeWave> waves_;
};

}  // namespace tanklab
