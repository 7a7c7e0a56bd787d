#pragma once

#include "movement/copy_on_write.hpp"
#include "movement/explain/dodge_report.hpp"
#include "movement/field_view.hpp"
#include "movement/melee/crossfire.hpp"
#include "movement/surfing/path.hpp"

namespace tanklab {

/// The champion's movement among several enemies. On each tick it plays out the drive to each of
/// a ring of points, and takes the one with the least risk from the crowd and from the waves.
class MeleeMover {
 public:
  void observe(const MovementContext& context, const Observation& seen) {
    crossfire_.change().observe(context, seen);
  }

  /// There must be an enemy, for these three.
  [[nodiscard]] Intent decide(const MovementContext& context);
  [[nodiscard]] DodgeReport explain(const MovementContext& context) const;
  [[nodiscard]] FieldView field(const MovementContext& context) const;
  /// Where the drive to that point takes the bot on each coming tick.
  [[nodiscard]] static std::vector<Vec2> path_to(const MovementContext& context, Vec2 destination);

  void give_up_destination() { destination_.reset(); }
  void start_afresh() {
    crossfire_.change().lose_track();
    destination_.reset();
  }

 private:
  struct Option {
    Vec2 destination;
    Drive first_order;
    double crowding = 0;
    double fire = 0;  ///< The damage that it expects from the waves, less for those far off.
    double cost = 0;
  };

  /// The bot on each tick from this one on, until it stops there.
  static void play_out(const MovementContext& context, Vec2 destination, std::vector<Pose>& path);
  /// Null if the wave has passed.
  [[nodiscard]] static const Pose* meeting(const MeleeWave& wave, std::span<const Pose> path);

  [[nodiscard]] std::vector<Vec2> destinations(const MovementContext& context) const;
  [[nodiscard]] std::vector<Option> weigh(const MovementContext& context) const;
  [[nodiscard]] static const Option& best_of(std::span<const Option> options) {
    return *std::ranges::min_element(options, {}, &Option::cost);
  }

  CopyOnWrite<Crossfire> crossfire_;
  std::optional<Vec2> destination_;
};

}  // namespace tanklab
