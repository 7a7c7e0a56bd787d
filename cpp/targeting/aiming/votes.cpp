#include "targeting/guns/aim.hpp"

namespace tanklab {
namespace {

/// Whether the enemy keeps side-on to us, and so steers by where we are. The mean cosine is about
/// 0.25 for such a bot, and 0.64 for one that ignores us.
bool orbits_us(const RecordLog& log, Window window) {
  constexpr std::uint32_t samples = 64;
  double cosines = 0;
  for (std::uint32_t sample = 0; sample < samples; ++sample) {
    const Situation& then = log.record(window.first + window.size() * sample / samples).situation;
    cosines += std::abs(dot(then.enemy.course, then.enemy.position - then.origin)) / then.range();
  }
  return cosines / samples < 0.38;
}

/// What all the votes on one shot share.
struct AimQuery {
  const Situation& now;
  const RecordLog& log;
  const AimSettings& settings;
  Escape escape;
  bool orbiting = false;
};

/// Drives the path that the enemy took from `then`, turned and mirrored to start as it is now.
/// Empty if its track ends before the wave would reach it.
std::optional<Crossing> replay_path(const Situation& then, const AimQuery& query) {
  const Situation& now = query.now;
  const RecordLog& log = query.log;
  // An orbit is lined up with the line of fire, and any other path with the enemy's own course.
  const auto axis_of = [&](const Situation& situation) {
    const Vec2 line_of_fire = situation.enemy.position - situation.origin;
    return query.orbiting ? line_of_fire * (1 / situation.range()) : situation.enemy.course;
  };
  const Vec2 old_axis = axis_of(then);
  const Vec2 new_axis = axis_of(now);
  const Wave wave = now.wave();
  const double mirror = then.wave().lateral_direction * wave.lateral_direction;
  const Rect floor = log.field().arena.inset(half_bot);
  const auto position_at = [&](int tick) -> std::optional<Vec2> {
    const auto was = log.position(then.enemy.step, tick - now.enemy.tick);
    if (!was) {
      return std::nullopt;
    }
    const Vec2 moved = *was - then.enemy.position;
    const Vec2 along_axis{dot(old_axis, moved), cross(old_axis, moved) * mirror};
    return floor.clamp(now.enemy.position + rotated(along_axis, new_axis));
  };
  return cross_path(wave, log.field(), position_at);
}

/// Turns a vote for where the enemy was into one for where it will be.
void carry_over(Vote& vote, const Record& record, const AimQuery& query) {
  const auto& [now, log, settings, escape, orbiting] = query;
  const std::uint32_t id = vote.record;
  if (settings.vote == VoteShape::replay) {
    if (const auto crossing = replay_path(record.situation, query)) {
      vote.span = crossing->span;
      vote.position = crossing->position;
      return;
    }
  }
  const bool has_width = settings.vote != VoteShape::point;
  const HitSpan was = has_width ? log.crossing(record).span : HitSpan{record.offset, record.offset};
  // A plain escape angle depends on the power alone, which seldom changes.
  const bool same_escape =
      settings.escape_angle == EscapeAngle::plain && record.situation.power == now.power;
  const Escape then = same_escape ? escape : log.escape(id, settings.escape_angle);
  const double factor = then.guess_factor(was.middle());
  const Angle middle = escape.offset(factor);
  const Angle half_width =
      has_width ? was.half_width() * (record.situation.range() / now.range()) : Angle{};
  vote.span = {middle - half_width, middle + half_width};
}

double nearness(Weighting weighting, double distance, double least) {
  switch (weighting) {
    case Weighting::inverse:
      return (least + 0.01) / (distance + 0.01);  // The margin keeps an exact match finite.
    case Weighting::exponential:
      return std::exp(least - distance);
    case Weighting::equal:
      break;
  }
  return 1;
}

/// Weights are relative to the nearest and the newest neighbour, so they cannot all underflow.
void weigh(std::vector<Vote>& votes, const RecordLog& log, const AimSettings& settings) {
  const auto tick_of = [&](const Vote& vote) { return log.record(vote.record).break_tick; };
  const int newest = settings.half_life > 0 ? tick_of(std::ranges::max(votes, {}, tick_of)) : 0;
  for (Vote& vote : votes) {
    vote.weight = std::max(nearness(settings.weighting, vote.distance, votes[0].distance), 1e-100);
    if (settings.half_life > 0) {
      vote.weight *= std::exp2(std::min(0, tick_of(vote) - newest) / settings.half_life);
    }
  }
}

AimQuery describe(const Situation& now, const RecordLog& log, const AimSettings& settings) {
  return {now, log, settings, escape_of(now, settings.escape_angle, log.field()),
          settings.vote == VoteShape::replay && orbits_us(log, log.window(settings.cap))};
}

Found find_neighbors(const AimQuery& query) {
  const AimSettings& settings = query.settings;
  const double share = std::ceil(query.log.window(settings.cap).size() * settings.k_share);
  const auto k = static_cast<std::size_t>(std::clamp<double>(share, 1, settings.k));
  return query.log.nearest(query.now, settings, k);
}

std::vector<Vote> votes_of(const Found& found, const AimQuery& query) {
  // The records lie all over memory. A loop that only fetches them waits for many at once.
  std::vector<Record> records;
  records.reserve(found.neighbors.size());
  for (const Neighbor& neighbor : found.neighbors) {
    records.push_back(query.log.record(neighbor.id));
  }
  std::vector<Vote> votes;
  votes.reserve(records.size());
  for (const auto& [id, distance] : found.neighbors) {
    Vote vote{id, query.settings.metric == Metric::squared ? std::sqrt(distance) : distance};
    carry_over(vote, records[votes.size()], query);
    votes.push_back(vote);
  }
  weigh(votes, query.log, query.settings);
  return votes;
}

/// Each neighbour adds a bump at its GuessFactor times this shot's escape angle.
Density vote(const Found& neighbors, const AimQuery& query, AimReasons* why) {
  const AimSettings& settings = query.settings;
  std::vector<Vote> votes = votes_of(neighbors, query);
  Density density(max_escape_angle(bullet_speed(query.now.power)));
  for (const Vote& vote : votes) {
    if (settings.vote == VoteShape::point) {
      density.add_point(vote.span.low, vote.weight);
    } else {
      density.add_span(vote.span.low, vote.span.high, vote.weight);
    }
  }
  density.smooth(settings.kernel, query.now.bot_width() * settings.bandwidth);

  if (why != nullptr) {
    why->examined = neighbors.examined;
    why->votes = std::move(votes);
    for (int sample = 0; sample < Density::samples; ++sample) {
      why->curve.push_back({density.offset_at(sample), density.height_at(sample)});
    }
  }
  return density;
}

}  // namespace

Aim aim_by_neighbors(const Situation& now, const RecordLog& log, const AimSettings& settings,
                     AimReasons* why) {
  const AimQuery query = describe(now, log, settings);
  const Found neighbors = find_neighbors(query);
  const Density density = vote(neighbors, query, why);
  const Angle offset = density.peak();  // The likeliest GuessFactor × the escape angle.
  const Wave wave = now.wave();
  return {.offset = offset, .heading = wave.enemy_bearing() + offset * wave.lateral_direction};
}

}  // namespace tanklab
