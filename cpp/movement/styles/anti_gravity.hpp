#pragma once

#include "movement/field_view.hpp"
#include "movement/steering.hpp"

namespace tanklab {

/// Every enemy and every wall pushes the bot away, with the inverse square of its distance, and the
/// bot drives along the sum.
class AntiGravity {
 public:
  static constexpr std::string_view name = "anti-gravity";

  static Intent decide(const MovementContext& context, Random& /*random*/) {
    Vec2 sum;
    double sizes = 0;
    for_each_push(context, context.position(), [&](const Push& push) {
      sum = sum + push.force;
      sizes += length(push.force);
    });
    // It slows where the pushes nearly cancel, or it would shake about that point.
    const double pace = sizes == 0 ? 1 : std::min(1.0, 5 * length(sum) / sizes);
    return {.purpose = Purpose::pushed,
            .travel = bearing({}, sum),
            .speed = context.movement->max_speed * pace,
            .reverse = context.movement->reverse};
  }

  static FieldView field(const MovementContext& context) {
    FieldView view = survey(context.field->arena, [&](Vec2 at) { return height_at(context, at); });
    for_each_push(context, context.position(), [&](const Push& it) { view.pushes.push_back(it); });
    return view;
  }

 private:
  /// Of the hill whose slope the pushes are.
  static double height_at(const MovementContext& context, Vec2 point) {
    double height = 0;
    for_each_push(context, point, [&](const Push& push) {
      height += strength_of(context, push.bot) / range_of(push.source, point);
    });
    return height;
  }

  static double strength_of(const MovementContext& context, int bot) {
    return bot == Push::wall ? context.movement->wall_push : 1;
  }

  /// In hundreds of units.
  static double range_of(Vec2 source, Vec2 point) {
    return std::max(distance(source, point), half_bot) / 100;
  }

  /// An enemy 100 units away pushes with a force of 1.
  static void for_each_push(const MovementContext& context, Vec2 point, auto&& use) {
    const auto push = [&](int bot, Vec2 source, Vec2 away) {
      const double range = range_of(source, point);
      use(Push{bot, source, away * (strength_of(context, bot) / (range * range))});
    };
    for (const Contact& enemy : context.radar->contacts().all()) {
      const Vec2 source = enemy.motion.position;
      push(enemy.bot, source, step_towards(source, point));
    }
    const auto [low, high] = context.field->arena;
    push(Push::wall, {high.x, point.y}, {-1, 0});
    push(Push::wall, {point.x, high.y}, {0, -1});
    push(Push::wall, {low.x, point.y}, {1, 0});
    push(Push::wall, {point.x, low.y}, {0, 1});
  }
};

}  // namespace tanklab
