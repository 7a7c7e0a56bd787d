#include "movement/route.hpp"

#include <array>

#include "movement/avoidance.hpp"
#include "movement/go_to.hpp"

namespace tanklab {
namespace {

/// `flow` takes the next point from this far out: about half a turning radius at full speed.
constexpr double flow_reach = 60;

/// Within this of its point, a bot only creeps along its line. Turning to it would be a spin.
constexpr double stop_reach = 1;

/// The drive to one point.
class Leg {
 public:
  Leg(const MovementContext& context, Vec2 given, Vec2 departure, Arrival arrival)
      : around_(&context),
        destination_(avoid_walls(context.walls->avoidance, context.safe(), given, departure)),
        arrival_(arrival),
        // A short leg is still driven for half its length.
        reach_(std::clamp(distance(departure, destination_) / 2, top_speed, flow_reach)) {
    // Smoothing never lets a bot reach an unsafe point, so the nearest safe one stands in for it.
    const Vec2 nearest_safe = context.safe().clamp(destination_);
    const double near = std::max(context.walls->lookahead, flow_reach);
    if (context.walls->smoothing != SmoothingMethod::none && nearest_safe != destination_ &&
        distance(context.position(), nearest_safe) <= near) {
      destination_ = nearest_safe;
      reach_ = near;
    }
    remaining_ = distance(context.position(), destination_);
  }

  [[nodiscard]] bool done() const {
    if (arrival_ == Arrival::flow) {
      return remaining_ <= reach_;
    }
    return remaining_ <= stop_reach && std::abs(around_->self.motion.speed) <= 2;
  }

  [[nodiscard]] Intent intent(bool reverse) const {
    Intent intent = remaining_ <= stop_reach ? creep(reverse) : approach(reverse);
    intent.destination = destination_;
    return intent;
  }

 private:
  [[nodiscard]] Intent approach(bool reverse) const {
    const Motion& motion = around_->self.motion;
    const Angle travel = bearing(motion.position, destination_);
    const bool stops = arrival_ == Arrival::stop;
    const double speed =
        std::min({around_->movement->max_speed, stops ? arrival_speed(remaining_) : top_speed,
                  cornering_speed(remaining_, travel - motion.heading, stops ? 0 : 0.9 * reach_)});
    // The probe would overshoot a near destination, and the bot would never arrive.
    const bool nearly_there =
        remaining_ < around_->walls->lookahead && around_->safe().contains(destination_);
    return {.purpose = Purpose::destination,
            .travel = travel,
            .speed = speed,
            .reverse = reverse,
            .smooth = !nearly_there};
  }

  [[nodiscard]] Intent creep(bool reverse) const {
    const Motion& motion = around_->self.motion;
    const double ahead = dot(destination_ - motion.position, direction(motion.heading));
    // Stop before changing direction: Tank Royale answers any reversal with a lurch.
    const bool wait = std::abs(ahead) < 1e-6 || ahead * motion.speed < 0 || (ahead < 0 && !reverse);
    const double most = around_->movement->max_speed;
    return hold_line(Purpose::arrived, motion, wait ? 0 : std::clamp(ahead, -most, most));
  }

  const MovementContext* around_;
  Vec2 destination_;
  Arrival arrival_;
  double reach_;
  double remaining_ = 0;
};

struct Route {
  std::span<const Vec2> points;
  Arrival arrival;
  bool loops;
  bool reverse;
};

Intent follow(const Route& route, const MovementContext& context, Progress& progress) {
  const int count = static_cast<int>(route.points.size());
  const int first = progress.index % count;
  const Vec2 first_departure = progress.departure.value_or(context.position());
  for (int taken = 0; taken < count; ++taken) {
    const int index = (first + taken) % count;
    const Vec2 departure = taken == 0 ? first_departure : context.position();
    const Leg leg(context, route.points[index], departure, route.arrival);
    if (!leg.done() || (!route.loops && index == count - 1)) {
      progress.index = index;
      progress.departure = departure;
      return leg.intent(route.reverse);
    }
  }
  // Every point is within reach, so there is nothing to lap: settle on one.
  progress.index = first;
  progress.departure = first_departure;
  return Leg(context, route.points[first], first_departure, Arrival::stop).intent(route.reverse);
}

}  // namespace

Intent follow_waypoints(const MovementContext& context, Progress& progress) {
  const MovementSettings& movement = *context.movement;
  if (movement.waypoints.empty()) {
    return hold_line(Purpose::arrived, context.self.motion);
  }
  const bool laps = movement.arrival == Arrival::flow && movement.waypoints.size() > 1;
  const Route route{movement.waypoints, laps ? Arrival::flow : Arrival::stop, laps,
                    movement.reverse};
  Intent intent = follow(route, context, progress);
  intent.waypoint = progress.index;
  return intent;
}

Intent roam(const MovementContext& context, Progress& progress, Random& random) {
  if (progress.drawn && progress.departure) {
    const Leg leg(context, *progress.drawn, *progress.departure, Arrival::flow);
    if (!leg.done()) {
      return leg.intent(context.movement->reverse);
    }
  }
  const Vec2 drawn =
      draw_destination(context.walls->avoidance, context.safe(), context.field->arena, random);
  progress.drawn = drawn;
  progress.departure = context.position();
  return Leg(context, drawn, context.position(), Arrival::flow).intent(context.movement->reverse);
}

Intent follow_perimeter(const MovementContext& context, Progress& progress) {
  const auto [low, high] = context.safe();
  const std::array<Vec2, 4> corners{{low, {low.x, high.y}, high, {high.x, low.y}}};
  if (!progress.anchor) {
    progress.anchor = context.self.motion;
    const auto away = [&](Vec2 corner) { return distance(context.position(), corner); };
    progress.index =
        static_cast<int>(std::ranges::min_element(corners, {}, away) - corners.begin());
  }
  Intent intent = follow({corners, Arrival::stop, true, false}, context, progress);
  intent.pivot = true;
  return intent;
}

Intent oscillate(const MovementContext& context, Progress& progress) {
  const Motion anchor = progress.anchor.value_or(context.self.motion);
  progress.anchor = anchor;
  const Rect safe = context.safe();
  const bool avoids = context.walls->avoidance != Avoidance::none;
  const Vec2 home = avoids ? safe.clamp(anchor.position) : anchor.position;
  const Vec2 swing = direction(anchor.heading) * context.movement->stride;
  // Facing a wall, the swing would shrink to nothing, so it goes backwards.
  const auto overshoot = [&](Vec2 end) { return distance(end, safe.clamp(end)); };
  const bool backwards = avoids && overshoot(home - swing) < overshoot(home + swing);
  const std::array ends{backwards ? home - swing : home + swing, home};
  return follow({ends, Arrival::stop, true, true}, context, progress);
}

Intent follow_hand(const MovementContext& context, Vec2 point) {
  const Leg leg(context, point, context.safe().centre(), Arrival::stop);
  Intent intent = leg.intent(context.movement->reverse);
  intent.purpose = Purpose::hand;
  return intent;
}

std::vector<Vec2> safe_waypoints(const MovementContext& context, const Progress& progress) {
  std::vector<Vec2> points = context.movement->waypoints;
  Vec2 from = progress.departure.value_or(context.position());
  for (std::size_t ahead = 0; ahead < points.size(); ++ahead) {
    Vec2& point = points[(progress.index + ahead) % points.size()];
    from = point = avoid_walls(context.walls->avoidance, context.safe(), point, from);
  }
  return points;
}

}  // namespace tanklab
