#include "movement/route.hpp"

#include "movement/avoidance.hpp"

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
      : context_(&context),
        destination_(avoid_walls(context.walls->avoidance, context.safe(), given, departure)),
        arrival_(arrival) {
    if (arrival == Arrival::flow) {
      // A short leg is still driven for half its length.
      reach_ = std::clamp(distance(departure, destination_) / 2, top_speed, flow_reach);
    }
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
    return remaining_ <= stop_reach && std::abs(context_->self.motion.speed) <= 2;
  }

  [[nodiscard]] Intent intent(bool reverse) const {
    Intent intent = remaining_ <= stop_reach ? creep(reverse) : approach(reverse);
    intent.destination = destination_;
    return intent;
  }

 private:
  [[nodiscard]] Intent approach(bool reverse) const {
    const double slack = arrival_ == Arrival::stop ? 0 : 0.9 * reach_;
    // The probe would overshoot a near destination, and the bot would never arrive.
    const bool nearly_there =
        remaining_ < context_->walls->lookahead && context_->safe().contains(destination_);
    return {.purpose = Purpose::destination,
            .reverse = reverse,
            .smooth = !nearly_there,
            .approach = Approach{context_->movement->max_speed, slack}};
  }

  [[nodiscard]] Intent creep(bool reverse) const {
    const Motion& motion = context_->self.motion;
    const double ahead = dot(destination_ - motion.position, direction(motion.heading));
    // Stop before changing direction: Tank Royale answers any reversal with a lurch.
    const bool wait = std::abs(ahead) < 1e-6 || ahead * motion.speed < 0 || (ahead < 0 && !reverse);
    const double most = context_->movement->max_speed;
    return hold_line(Purpose::arrived, motion, wait ? 0 : std::clamp(ahead, -most, most));
  }

  const MovementContext* context_;
  Vec2 destination_;
  Arrival arrival_;
  double reach_ = 0;  ///< Of `flow`.
  double remaining_ = 0;
};

}  // namespace

Intent stop_at(const MovementContext& context, Vec2 point, Purpose purpose) {
  const Leg leg(context, point, context.safe().centre(), Arrival::stop);
  Intent intent = leg.intent(context.movement->reverse);
  intent.purpose = purpose;
  return intent;
}

Intent pass_through(const MovementContext& context, Vec2 point, double slack, Purpose purpose) {
  return {.purpose = purpose,
          .reverse = context.movement->reverse,
          .smooth = distance(context.position(), point) >= context.walls->lookahead,
          .destination = point,
          .approach = Approach{context.movement->max_speed, 0.9 * slack}};
}

Intent follow(const Route& route, const MovementContext& context, RouteProgress& progress) {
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

Intent Roaming::roam(const MovementContext& context, Random& random, Purpose purpose) {
  const auto leg = [&](Vec2 drawn) { return Leg(context, drawn, departure_, Arrival::flow); };
  if (!drawn_ || leg(*drawn_).done()) {
    drawn_ =
        draw_destination(context.walls->avoidance, context.safe(), context.field->arena, random);
    departure_ = context.position();
  }
  Intent intent = leg(*drawn_).intent(context.movement->reverse);
  intent.purpose = purpose;
  return intent;
}

std::vector<Vec2> safe_waypoints(const MovementContext& context, const RouteProgress& progress) {
  std::vector<Vec2> points = context.movement->waypoints;
  Vec2 from = progress.departure.value_or(context.position());
  for (std::size_t ahead = 0; ahead < points.size(); ++ahead) {
    Vec2& point = points[(progress.index + ahead) % points.size()];
    from = point = avoid_walls(context.walls->avoidance, context.safe(), point, from);
  }
  return points;
}

}  // namespace tanklab
