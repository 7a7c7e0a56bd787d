#include "waves/crossing.hpp"

#include "geometry/segment.hpp"

namespace tanklab {
namespace {

/// Visits each point where a circle round (0, 0) cuts a side of the rectangle.
template <typename Visit>
void for_each_cut(const Rect& rect, double radius, Visit visit) {
  const auto visit_if_on_side = [&](Vec2 point) {
    if (rect.contains(point)) {
      visit(point);
    }
  };
  for (const Vec2 sides : {rect.low, rect.high}) {
    if (std::abs(sides.x) < radius) {
      const double y = std::sqrt(radius * radius - sides.x * sides.x);
      visit_if_on_side({sides.x, y});
      visit_if_on_side({sides.x, -y});
    }
    if (std::abs(sides.y) < radius) {
      const double x = std::sqrt(radius * radius - sides.y * sides.y);
      visit_if_on_side({x, sides.y});
      visit_if_on_side({-x, sides.y});
    }
  }
}

}  // namespace

void SpanCollector::add(Vec2 position, int tick) {
  const Vec2 centre = position - wave_.origin;
  const double outer = wave_.radius(tick + 1);
  const double reach = outer + half_bot * std::numbers::sqrt2;
  if (squared_length(centre) > reach * reach) {
    return;
  }
  if (field_.rules == Rules::classic) {
    add_box(centre, wave_.radius(tick), outer);
  } else if (tick > wave_.fire_tick) {  // Tank Royale never tests a bullet's first stretch.
    add_circle(centre, wave_.radius(tick), outer);
  }
}

/// The ring's overlap with a box is widest at a corner, or where a circle cuts a side. A bullet
/// whose stretch ends in a wall is removed before it is tested, so the walls can narrow it.
void SpanCollector::add_box(Vec2 centre, double inner, double outer) {
  constexpr double bullet_radius = 3;
  const Rect box = Rect::around(centre, half_bot);
  const Rect open =
      Rect{field_.arena.low - wave_.origin, field_.arena.high - wave_.origin}.inset(bullet_radius);
  const bool by_wall = open.clearance(centre) < half_bot + wave_.speed;
  const auto include_if_open = [&](Vec2 point) {
    if (!by_wall || open.contains(point * (outer / length(point)))) {
      include(point);
    }
  };

  for (const Vec2 corner : {box.low, box.high, {box.low.x, box.high.y}, {box.high.x, box.low.y}}) {
    const double squared = squared_length(corner);
    if (squared > inner * inner && squared <= outer * outer) {
      include_if_open(corner);
    }
  }
  for_each_cut(box, inner, include_if_open);
  for_each_cut(box, outer, include_if_open);
  if (by_wall) {
    for_each_cut(open, outer, [&](Vec2 end) {
      if (touches({end * (inner / outer), end}, box)) {
        include(end);
      }
    });
  }
}

/// The ring's overlap with a disc is widest at the radius nearest to that of the tangents.
void SpanCollector::add_circle(Vec2 centre, double inner, double outer) {
  const double tangent_squared = squared_length(centre) - half_bot * half_bot;
  const double radius = std::clamp(std::sqrt(std::max(tangent_squared, 0.0)), inner, outer);
  const double cosine = (radius * radius + tangent_squared) / (2 * radius * length(centre));
  if (std::abs(cosine) <= 1) {
    const Vec2 aside = Vec2{-centre.y, centre.x} * std::sqrt(1 - cosine * cosine);
    include(centre * cosine + aside);
    include(centre * cosine - aside);
  }
}

void SpanCollector::include(Vec2 ray) {
  if (!touched_ || cross(clockwise_, ray) < 0) {
    clockwise_ = ray;
  }
  if (!touched_ || cross(counterclockwise_, ray) > 0) {
    counterclockwise_ = ray;
  }
  touched_ = true;
}

std::optional<HitSpan> SpanCollector::span() const {
  if (!touched_) {
    return std::nullopt;
  }
  const Angle one = wave_.offset_of(wave_.origin + clockwise_);
  const Angle other = wave_.offset_of(wave_.origin + counterclockwise_);
  return HitSpan{std::min(one, other), std::max(one, other)};
}

}  // namespace tanklab
