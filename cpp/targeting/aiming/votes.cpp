#include "targeting/aiming/votes.hpp"

#include "targeting/aiming/path_replay.hpp"

namespace tanklab {
namespace {

/// What all the votes on one shot share.
struct AimQuery {
  const Situation& now;
  const RecordLog& log;
  const AimSettings& settings;
  Escape escape;
  bool orbiting = false;
};

/// Turns a vote for where the enemy was into one for where it will be.
void carry_over(Vote& vote, const WaveRecord& record, const AimQuery& query) {
  const auto& [now, log, settings, escape, orbiting] = query;
  const std::uint32_t id = vote.record;
  if (settings.vote == VoteShape::replay) {
    if (const auto crossing = replay_path(record.situation, now, log, orbiting)) {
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

/// The height of a neighbour's bump: 1 for the nearest, whose distance is `least`.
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

}  // namespace

std::vector<Vote> votes_of(std::span<const Neighbor> neighbors, const Situation& now,
                           const RecordLog& log, const AimSettings& settings) {
  const AimQuery query{
      now, log, settings, escape_of(now, settings.escape_angle, log.field()),
      settings.vote == VoteShape::replay && orbits_us(log, log.window(settings.cap))};
  // The records lie all over memory. A loop that only fetches them waits for many at once.
  std::vector<WaveRecord> records;
  records.reserve(neighbors.size());
  for (const Neighbor& neighbor : neighbors) {
    records.push_back(log.record(neighbor.id));
  }
  std::vector<Vote> votes;
  votes.reserve(records.size());
  for (const auto& [id, distance] : neighbors) {
    Vote vote{id, settings.metric == Metric::squared ? std::sqrt(distance) : distance};
    carry_over(vote, records[votes.size()], query);
    votes.push_back(vote);
  }
  weigh(votes, log, settings);
  return votes;
}

}  // namespace tanklab
