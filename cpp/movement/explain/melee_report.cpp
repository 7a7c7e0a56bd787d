#include "geometry/sort_by.hpp"
#include "movement/melee/crowding.hpp"
#include "movement/melee/melee_mover.hpp"

namespace tanklab {
namespace {

constexpr int most_melee_paths = 6;

/// A path that ends this near to a better one is not worth showing too.
constexpr double least_gap_between_ends = 60;

/// A wave that is nowhere more likely than this to hit is most likely meant for another bot.
constexpr double least_chance_shown = 0.05;

/// It will have chosen again long before a later wave arrives, so a path's chance leaves those out.
constexpr double ticks_in_chance = 20;

/// It makes the hills about as high as those of `minimum-risk`.
constexpr double terrain_scale = 100;

EnemyWaveReport report_melee_wave(const MeleeWave& wave, const MovementContext& context) {
  const InferredShot& shot = wave.shot();
  const Angle heading = bearing({}, wave.axis());
  const Angle onward = max_escape_angle(wave.speed()) * std::copysign(1, wave.onward());
  const Angle edge = onward.magnitude() * 1.1;
  EnemyWaveReport report{.enemy = wave.enemy(),
                         .fire_tick = shot.fire_tick,
                         .origin = shot.origin,
                         .radius = wave.radius(context.tick),
                         .speed = wave.speed(),
                         .power = shot.power,
                         .bearing = heading,
                         .onward = onward,
                         .arc = {heading - edge, heading + edge}};
  const double range = std::max(distance(shot.origin, context.position()), 2 * half_bot);
  constexpr int slices = 60;
  const Angle slice = edge * (2.0 / slices);
  for (int index = 0; index < slices; ++index) {
    const Vec2 point = project(shot.origin, report.arc.from + slice * (index + 0.5), range);
    report.danger.push_back(wave.chance_at(point) * slice.radians * range / (2 * half_bot));
  }
  return report;
}

}  // namespace

DodgeReport MeleeMover::explain(const MovementContext& context) const {
  std::vector<Option> options = weigh(context);
  sort_by(options, &Option::cost);
  DodgeReport report{.enemy = context.radar->target(),
                     .weighed_at = context.tick,
                     .paths_weighed = static_cast<int>(options.size()),
                     .melee = true};
  std::vector<Pose> poses;
  for (const Option& option : options) {
    play_out(context, option.destination, poses);
    const auto ends_near = [&](const PathReport& better) {
      return distance(better.points.back(), poses.back().position) < least_gap_between_ends;
    };
    if (std::ssize(report.paths) == most_melee_paths ||
        std::ranges::any_of(report.paths, ends_near)) {
      continue;
    }
    std::vector<PathTick> ticks;
    for (const Pose& pose : std::span(poses).subspan(1)) {
      ticks.push_back({pose.position, pose.speed});
    }
    PathReport path = describe_path(context.self.motion.speed, ticks);
    path.cost = option.cost;
    path.taken = report.paths.empty();
    for (const MeleeWave& wave : crossfire_->in_air()) {
      const Pose* const met = meeting(wave, poses);
      if (met == nullptr) {
        continue;
      }
      const bool soon =
          wave.gap_to(context.position(), context.tick) <= ticks_in_chance * wave.speed();
      const double chance = soon ? wave.chance_at(met->position) : 0;
      path.chance += (1 - path.chance) * chance;
      if (path.taken && wave.greatest_chance() >= least_chance_shown) {
        EnemyWaveReport& shown = report.waves.emplace_back(report_melee_wave(wave, context));
        const Angle middle = bearing(shown.origin, met->position);
        const Angle half{half_bot / std::max(distance(shown.origin, met->position), half_bot)};
        shown.crossing = soon ? std::optional(Arc{middle - half, middle + half}) : std::nullopt;
        shown.chance = chance;
      }
    }
    report.paths.push_back(std::move(path));
  }
  return report;
}

std::vector<Vec2> MeleeMover::path_to(const MovementContext& context, Vec2 destination) {
  std::vector<Pose> poses;
  play_out(context, destination, poses);
  std::vector<Vec2> points(poses.size() - 1);
  std::ranges::transform(std::span(poses).subspan(1), points.begin(), &Pose::position);
  return points;
}

FieldView MeleeMover::field(const MovementContext& context) const {
  const Crowding crowding(context);
  FieldView view =
      survey(context.field->arena, [&](Vec2 point) { return terrain_scale * crowding(point); });
  for (const Option& option : weigh(context)) {
    view.candidates.push_back({option.destination, option.cost});
  }
  return view;
}

}  // namespace tanklab
