#pragma once

#include <optional>

#include "physics/observation.hpp"
#include "waves/wave.hpp"

namespace tanklab {

/// The offsets at which a bullet would have hit.
struct HitSpan {
  Angle low;
  Angle high;

  [[nodiscard]] Angle middle() const { return (low + high) * 0.5; }
  [[nodiscard]] Angle half_width() const { return (high - low) * 0.5; }
  [[nodiscard]] bool contains(Angle offset) const { return offset >= low && offset <= high; }
};

/// Gathers the span, tick by tick, as a wave passes over a moving bot.
class SpanCollector {
 public:
  SpanCollector(const Wave& wave, const Battlefield& field) : wave_(wave), field_(field) {}

  void add(Vec2 position, int tick) {
    if (!wave_.is_short_of(position, tick)) {
      add_body(position - wave_.origin, tick);
    }
  }

  [[nodiscard]] std::optional<HitSpan> span() const;

 private:
  void add_body(Vec2 centre, int tick);
  void add_box(Vec2 centre, double inner, double outer);
  void add_box_by_walls(const Rect& box, double inner, double outer);
  void add_circle(Vec2 centre, double inner, double outer);
  [[nodiscard]] Rect open_floor() const;
  [[nodiscard]] bool holds(Vec2 ray) const;
  void include(Vec2 ray);

  Wave wave_;
  Battlefield field_;
  bool touched_ = false;
  Vec2 clockwise_;  ///< The outermost rays from the origin that have hit.
  Vec2 counterclockwise_;
};

struct Crossing {
  HitSpan span;
  int tick = 0;  ///< When the wave reached the bot's centre.
  Vec2 position;
};

/// Flies a wave over a bot. `position_at(tick)` gives a point, or nothing from some tick on, and
/// the result is empty if that comes before the wave has reached the bot.
template <typename Path>
[[nodiscard]] std::optional<Crossing> cross_path(const Wave& wave, const Battlefield& field,
                                                 Path position_at) {
  SpanCollector collector(wave, field);
  std::optional<Crossing> crossing;
  // A bullet outruns a bot, so a wave that is short of it now was short on every tick before.
  int tick =
      wave.fire_tick + static_cast<int>((length(wave.to_enemy) - half_diagonal) / wave.speed) - 2;
  tick = std::max(tick, wave.fire_tick);
  std::optional<Vec2> position = position_at(tick);
  while (tick > wave.fire_tick && !(position && wave.is_short_of(*position, tick))) {
    position = position_at(--tick);
  }
  for (; position && !wave.has_passed(*position, tick); position = position_at(++tick)) {
    collector.add(*position, tick);
    if (!crossing && wave.reaches(*position, tick)) {
      crossing = Crossing{{}, tick, *position};
    }
  }
  const std::optional<HitSpan> span = collector.span();
  if (!crossing || !span) {
    return std::nullopt;
  }
  crossing->span = *span;
  return crossing;
}

}  // namespace tanklab
