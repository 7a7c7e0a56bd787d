#include "targeting/explain/report.hpp"

namespace tanklab {
namespace {

/// A vote for a GuessFactor names only an angle. Its range changes as the record's did.
Vec2 position_of(const Vote& vote, const Situation& now, const RecordLog& log) {
  if (vote.position) {
    return *vote.position;
  }
  const WaveRecord& record = log.record(vote.record);
  const double stretch =
      distance(record.situation.origin, log.crossing(record).position) / record.situation.range();
  return project(now.origin, now.wave().heading_at(vote.span.middle()), now.range() * stretch);
}

void report_votes(ShotReport& report, const std::vector<Vote>& votes, Angle aimed,
                  const Situation& now, const RecordLog& log, const Escape& escape) {
  double total = 0;
  for (const Vote& vote : votes) {
    total += vote.weight;
  }
  for (const Vote& vote : votes) {
    const auto& [low, high] = vote.span;
    report.votes.push_back({vote.record, log.record(vote.record).situation.enemy.tick,
                            vote.distance, vote.weight / total,
                            escape.guess_factor(vote.span.middle()), escape.guess_factor(low),
                            escape.guess_factor(high), position_of(vote, now, log)});
    const Angle reach = low == high ? now.bot_width() * 0.5 : vote.span.half_width();
    if ((vote.span.middle() - aimed).magnitude() <= reach) {
      report.support += vote.weight / total;
    }
  }
}

const FlyingWave* find_wave(const Gunner& gunner, int fire_tick) {
  const auto found = std::ranges::find(gunner.waves(), fire_tick,
                                       [](const FlyingWave& it) { return it.wave.fire_tick; });
  return found == gunner.waves().end() ? nullptr : &*found;
}

}  // namespace

std::optional<ShotReport> explain_shot(const GunSnapshot& moment) {
  const auto& [gunner, seen, context, gun, melee] = moment;
  const std::optional<Situation> now = gunner.situation(seen, context, gun);
  if (!now) {
    return std::nullopt;
  }
  const Gun& settings = gunner.selector().gun_in_use(context.target, gun);
  const RecordLog& log = gunner.log(context.target);
  const Wave wave = now->wave();
  const Escape escape = escape_of(*now, settings.escape_in_use(), log.field());
  AimReasons why;
  const ChosenAim chosen = gunner.take_aim(*now, seen, context, gun, &why);
  const Angle offset = chosen.offset;

  ShotReport report{.target = context.target,
                    .method = why.method,
                    .fallback = why.fallback,
                    .anti_surfer = &settings == &anti_surfer_gun(),
                    .virtual_gun = gunner.selector().virtual_gun_in_use(gun),
                    .for_shadows = offset != chosen.peak,
                    .records = static_cast<int>(log.window(settings.cap).size()),
                    .examined = static_cast<int>(why.examined),
                    .wave = view_of(*now, seen.tick, settings, log.field()),
                    .bullet_speed = wave.speed,
                    .enemy = now->enemy.position,
                    .heading = chosen.heading,
                    .guess_factor = escape.guess_factor(offset),
                    .path = std::move(why.path)};
  // An aim from an old scan is still about the next tick, and not a shot that has left.
  report.wave.fire_tick = seen.tick + 1;
  report.wave.radius = 0;
  for (const Feature& feature : feature_catalogue) {
    report.features.push_back(feature.measure(*now, log.field().arena));
  }
  report_votes(report, why.votes, offset, *now, log, escape);
  const auto top = std::ranges::max_element(why.curve, {}, &CurvePoint::height);
  for (const auto& [at, height] : why.curve) {
    report.density.push_back(
        {escape.guess_factor(at), wave.heading_at(at), height > 0 ? height / top->height : 0});
  }
  return report;
}

bool is_flying(const GunSnapshot& moment, int fire_tick) {
  return find_wave(moment.gunner, fire_tick) != nullptr;
}

std::optional<Outcome> outcome_of(const GunSnapshot& now, int target, const WaveView& wave) {
  const int fire_tick = wave.fire_tick;
  const RecordLog& log = now.gunner.log(target);
  const FlyingWave* const flying = find_wave(now.gunner, fire_tick);
  const auto id = flying == nullptr ? log.find_record(fire_tick) : std::nullopt;
  if (!id && (flying == nullptr || !flying->broken)) {
    return std::nullopt;
  }
  const WaveRecord& record = id ? log.record(*id) : flying->record;
  const Crossing crossing = log.crossing(record);
  const Escape escape{wave.onward.magnitude(), wave.back.magnitude()};
  return Outcome{record.break_tick,
                 crossing.position,
                 escape.guess_factor(record.offset),
                 escape.guess_factor(crossing.span.low),
                 escape.guess_factor(crossing.span.high),
                 id};
}

std::vector<float> measure_records(const RecordLog& log, Window range,
                                   std::span<const int> features) {
  const Window kept = log.window(0);
  std::vector<float> values;
  for (auto id = std::max(range.first, kept.first); id < std::min(range.end, kept.end); ++id) {
    const WaveRecord& record = log.record(id);
    for (const int feature : features) {
      const double raw = feature_catalogue[feature].measure(record.situation, log.field().arena);
      values.push_back(static_cast<float>(raw));
    }
    values.push_back(static_cast<float>(record.plain_guess_factor()));
  }
  return values;
}

}  // namespace tanklab
