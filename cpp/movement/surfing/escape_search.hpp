#pragma once

#include "movement/surfing/path.hpp"
#include "movement/surfing/threats.hpp"

namespace tanklab {

/// A path away from a rammer, played against the rammer's chase and its shots.
struct EscapePath {
  struct Tick {
    Pose pose;
    Vec2 enemy_facing;
    double enemy_speed = 0;
    double weight = 1;  ///< Less for a later tick, which is less sure.
    double cost = 0;    ///< Of the places that the path has passed through so far.
  };

  std::vector<Tick> ticks;  ///< The start comes first.
  double chance = 0;        ///< Of a hit, by a wave in the air or by a shot still to come.
  double cost = 0;          ///< In energy.

  /// Those after the start.
  [[nodiscard]] std::vector<Pose> poses() const;

  /// What it covers of a wave, with what has been `crossed` before its start.
  [[nodiscard]] std::optional<HitSpan> span_of(const Wave& wave, SpanCollector crossed) const;
};

/// Improves a path by trial: it changes the manoeuvre on one stretch, and keeps what costs less.
class EscapeSearch {
 public:
  /// `planned` are the poses that were to follow `start`.
  EscapeSearch(const Battlefield& field, const PathPredictor& predictor, const Threats& threats,
               const Pose& start, std::span<const Pose> planned);

  void improve();

  [[nodiscard]] const EscapePath& best() const { return best_; }

  /// The path that makes one manoeuvre all the way.
  [[nodiscard]] EscapePath steady(int manoeuvre) const;

  /// Of a hit on a body that covers so much of the wave.
  [[nodiscard]] double chance_within(const HitSpan& span, const Threat& threat) const;

 private:
  /// Plays the manoeuvres from that tick on. It gives up once the cost is above `limit`.
  void play(EscapePath& path, int from, double limit) const;
  void chase(EscapePath::Tick& now) const;
  [[nodiscard]] double cost_of_place(const Pose& pose) const;
  /// For the shot that the enemy would fire so many ticks into the path.
  [[nodiscard]] double chance_of_later_shot(const EscapePath& path, int at) const;

  const Battlefield* field_;
  PathPredictor predictor_;
  const Threats* threats_;
  AimRule rule_;
  double enemy_life_;  ///< Ticks that the enemy is likely to last under our fire.
  int first_shot_;     ///< Ticks until the first that is neither in the air nor foreseen.
  int ticks_between_shots_;
  EscapePath best_;
};

}  // namespace tanklab
