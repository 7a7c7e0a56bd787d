#pragma once

#include "movement/surfing/sample_log.hpp"
#include "physics/observation.hpp"
#include "waves/wave.hpp"

namespace tanklab {

/// The surfer on one tick, with what the ticks before say of it.
struct OwnSighting {
  Vec2 position;
  Vec2 course;       ///< The unit step along which it moves, or last moved.
  double speed = 0;  ///< Never negative.
  double acceleration = 0;
  Angle turn;
  double travel = 0;  ///< In the last ten ticks, as the crow flies.
  int since_speed_change = 0;
  int since_reversal = 0;
};

/// What an enemy's radar has shown of the surfer.
class OwnTrack {
 public:
  void add(const Motion& motion);

  /// Up to two ticks ago.
  [[nodiscard]] const OwnSighting& ago(int ticks) const { return sightings_[ticks]; }

 private:
  std::array<OwnSighting, 3> sightings_;
  std::array<Vec2, 10> positions_;  ///< By tick, modulo their number.
  Motion last_;
  bool backing_ = false;
  int ticks_ = 0;
};

/// A shot at the surfer, real or not, as the enemy's gun sees it.
struct EnemyAim {
  Wave wave;
  SurferFeatures features{};
  Angle widest;   ///< The plain escape angle.
  Escape escape;  ///< The same, where the walls leave room for it.
};

/// `virtuality` is the number of ticks to the enemy's nearest real shot.
[[nodiscard]] EnemyAim enemy_aim(const OwnSighting& target, int fire_tick, Vec2 origin,
                                 double power, int virtuality, const Rect& arena);

}  // namespace tanklab
