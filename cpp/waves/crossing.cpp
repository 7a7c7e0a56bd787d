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

/// The two outermost points of a body between two circles round (0, 0), given by their squared
/// radii. The body must meet that ring, and its centre lie in the first quadrant.
std::array<Vec2, 2> ends_in_ring(Vec2 centre, double inner, double outer) {
  // One lane finds the counter-clockwise end. The other does the same with x and y swapped.
  using Pair = double __attribute__((vector_size(16)));
  const Pair left = Pair{centre.x, centre.y} - half_bot;
  const Pair bottom = Pair{centre.y, centre.x} - half_bot;
  const Pair top = Pair{centre.y, centre.x} + half_bot;
  const auto astride = left < Pair{};
  const Pair corner_y = astride ? bottom : top;

  // The body looks widest at that corner, so the end is as near to its radius as the ring allows.
  const Pair to_corner = left * left + corner_y * corner_y;
  const Pair least{inner, inner};
  const Pair most{outer, outer};
  const Pair beyond = to_corner < least ? least : to_corner;
  const Pair squared = most < beyond ? most : beyond;
  const auto on_bottom = astride & (squared < to_corner);
  const auto on_top = squared > left * left + top * top;
  const Pair level = on_bottom ? bottom : top;
  const Pair side = (on_bottom | on_top) ? level : left;
  const Pair rest = squared - side * side;
  const Pair along{std::sqrt(rest[0]), std::sqrt(rest[1])};

  const Pair x_on_level = on_bottom ? -along : along;
  const Pair y_on_left = squared == to_corner ? corner_y : along;
  const Pair x = (on_bottom | on_top) ? x_on_level : left;
  const Pair y = (on_bottom | on_top) ? level : y_on_left;
  return {{{x[0], y[0]}, {y[1], x[1]}}};
}

/// A bullet whose stretch ends in a wall is removed before it is tested.
bool stops_in(const Rect& open, Vec2 ray, double radius) {
  return open.contains(ray * (radius / length(ray)));
}

}  // namespace

void SpanCollector::add_body(Vec2 centre, int tick) {
  if (field_.rules == Rules::classic) {
    add_box(centre, wave_.radius(tick), wave_.radius(tick + 1));
  } else if (tick > wave_.fire_tick) {  // Tank Royale never tests a bullet's first stretch.
    add_circle(centre, wave_.radius(tick), wave_.radius(tick + 1));
  }
}

Rect SpanCollector::open_floor() const {
  constexpr double bullet_radius = 3;
  return Rect{field_.arena.low - wave_.origin, field_.arena.high - wave_.origin}.inset(
      bullet_radius);
}

/// The usual case: the overlap has two ends, and no wall cuts off either.
void SpanCollector::add_box(Vec2 centre, double inner, double outer) {
  if (inner < 2 * half_diagonal) {  // The box may hold the origin.
    add_box_by_walls(Rect::around(centre, half_bot), inner, outer);
    return;
  }
  const Vec2 mirrored{std::abs(centre.x), std::abs(centre.y)};
  const Vec2 nearest{std::max(mirrored.x - half_bot, 0.0), std::max(mirrored.y - half_bot, 0.0)};
  if (squared_length(nearest) >= outer * outer ||
      squared_length(mirrored + Vec2{half_bot, half_bot}) <= inner * inner) {
    return;
  }
  const Vec2 signs{std::copysign(1.0, centre.x), std::copysign(1.0, centre.y)};
  const std::array<Vec2, 2> ends = ends_in_ring(mirrored, inner * inner, outer * outer);
  const Vec2 one{ends[0].x * signs.x, ends[0].y * signs.y};
  const Vec2 other{ends[1].x * signs.x, ends[1].y * signs.y};

  const Rect open = open_floor();
  const auto is_cut_off = [&](Vec2 end) { return !holds(end) && !stops_in(open, end, outer); };
  if (open.clearance(centre) < half_bot + wave_.speed && (is_cut_off(one) || is_cut_off(other))) {
    add_box_by_walls(Rect::around(centre, half_bot), inner, outer);
  } else {
    include(one);
    include(other);
  }
}

/// The overlap is widest at a corner, where a circle cuts a side, or where a wall narrows it.
void SpanCollector::add_box_by_walls(const Rect& box, double inner, double outer) {
  const Rect open = open_floor();
  const auto include_if_open = [&](Vec2 point) {
    if (!holds(point) && stops_in(open, point, outer)) {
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
  const Rect near = box.inset(-wave_.speed - 1);
  for_each_cut(open, outer, [&](Vec2 end) {
    if (near.contains(end) && touches({end * (inner / outer), end}, box)) {
      include(end);
    }
  });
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

bool SpanCollector::holds(Vec2 ray) const {
  return touched_ && cross(clockwise_, ray) >= 0 && cross(counterclockwise_, ray) <= 0;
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
