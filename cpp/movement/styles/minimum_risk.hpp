#pragma once

#include <limits>
#include <vector>

#include "movement/field_view.hpp"
#include "movement/route.hpp"

namespace tanklab {

/// The risk of driving to a point, from the enemies as the bot believes them to be.
class Risk {
 public:
  explicit Risk(const MovementContext& context) : position_(context.position()) {
    const std::span<const Contact> enemies = context.radar->contacts().all();
    threats_.reserve(enemies.size());
    for (const Contact& enemy : enemies) {
      const Vec2 place = enemy.motion.position;
      double nearest = std::numeric_limits<double>::infinity();
      for (const Contact& other : enemies) {
        const double gap = squared_length(other.motion.position - place);
        nearest = other.bot == enemy.bot ? nearest : std::min(nearest, gap);
      }
      const double strength = 0.3 + enemy.energy / start_energy;
      threats_.push_back({place, step_towards(place, position_), strength, nearest});
    }
  }

  /// An enemy with full energy, 100 units away, adds from 1.3 to 5.2.
  [[nodiscard]] double operator()(Vec2 point) const {
    const Vec2 way = step_towards(position_, point);
    double risk = 0;
    for (const Threat& threat : threats_) {
      const double squared_range = squared_length(point - threat.position);
      const double nearness = 100 * 100 / std::max(squared_range, 4 * half_bot * half_bot);
      const double as_its_target = squared_range < threat.squared_range_to_nearest_other ? 2 : 1;
      const double along_its_fire = 1 + std::abs(dot(way, threat.line_of_fire));
      risk += threat.strength * nearness * as_its_target * along_its_fire;
    }
    return risk;
  }

 private:
  struct Threat {
    Vec2 position;
    Vec2 line_of_fire;
    double strength = 0;
    double squared_range_to_nearest_other = 0;
  };

  Vec2 position_;
  std::vector<Threat> threats_;
};

/// Scores a ring of points round the bot, and drives to the one with the least risk.
class MinimumRisk {
 public:
  static constexpr std::string_view name = "minimum-risk";

  Intent decide(const MovementContext& context, Random& random) {
    if (context.radar->contacts().all().empty()) {
      return search_.roam(context, random, Purpose::search);
    }
    const Risk risk(context);
    // With no safe point on the ring, it makes for the middle.
    Candidate best{context.safe().centre(), std::numeric_limits<double>::infinity()};
    for_each_candidate(context, risk, [&](const Candidate& candidate) {
      best = candidate.risk < best.risk ? candidate : best;
    });
    // It changes its mind only for a clear gain, or it would waver between near equals.
    if (!destination_ || distance(context.position(), *destination_) <= slack ||
        !context.safe().contains(*destination_) || best.risk < 0.9 * risk(*destination_)) {
      destination_ = best.position;
    }
    return pass_through(context, *destination_, slack, Purpose::least_risk);
  }

  void interrupt(Interruption /*cause*/) { *this = {}; }

  static FieldView field(const MovementContext& context) {
    const Risk risk(context);
    FieldView view = survey(context.field->arena, risk);
    if (!context.radar->contacts().all().empty()) {
      for_each_candidate(context, risk, [&](const auto& it) { view.candidates.push_back(it); });
    }
    return view;
  }

 private:
  static constexpr int ring_points = 24;
  static constexpr double ring_radius = 140;
  static constexpr double slack = 20;

  static void for_each_candidate(const MovementContext& context, const Risk& risk, auto&& use) {
    for (int index = 0; index < ring_points; ++index) {
      const Angle heading = Angle::from_degrees(360.0 / ring_points * index);
      const Vec2 point = project(context.position(), heading, ring_radius);
      if (context.safe().contains(point)) {
        use(Candidate{point, risk(point)});
      }
    }
  }

  std::optional<Vec2> destination_;
  Roaming search_;
};

}  // namespace tanklab
