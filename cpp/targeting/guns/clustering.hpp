#pragma once

#include "targeting/aiming/votes.hpp"

namespace tanklab {

/// Each vote adds a bump, as tall as its weight. The sum of the bumps is the density.
[[nodiscard]] inline Density density_of(std::span<const Vote> votes, const Situation& now,
                                        const AimSettings& settings) {
  Density density(max_escape_angle(bullet_speed(now.power)));
  for (const Vote& vote : votes) {
    if (settings.vote == VoteShape::point) {
      density.add_point(vote.span.low, vote.weight);
    } else {
      density.add_span(vote.span.low, vote.span.high, vote.weight);
    }
  }
  // So far each vote is a spike. This spreads every spike into a bump of the kernel's shape.
  density.smooth(settings.kernel, now.bot_width() * settings.bandwidth);
  return density;
}

inline void note_votes(AimReasons& why, const Found& nearest, std::vector<Vote> votes,
                       const Density& density) {
  why.examined = nearest.examined;
  why.votes = std::move(votes);
  for (int sample = 0; sample < Density::samples; ++sample) {
    why.curve.push_back({density.offset_at(sample), density.height_at(sample)});
  }
}

/// The k nearest records vote, and the gun fires at the peak.
[[nodiscard]] inline Aim aim_by_neighbors(const Situation& now, const RecordLog& log, std::size_t k,
                                          const AimSettings& settings, AimReasons* why) {
  const Found nearest = log.nearest(now, settings, k);
  std::vector<Vote> votes = votes_of(nearest.neighbors, now, log, settings);
  const Density density = density_of(votes, now, settings);
  if (why != nullptr) {
    note_votes(*why, nearest, std::move(votes), density);
  }
  const Angle offset = density.peak();  // The likeliest GuessFactor × the escape angle.
  const Wave wave = now.wave();
  return {.offset = offset, .heading = wave.enemy_bearing() + offset * wave.lateral_direction};
}

/// Dynamic Clustering: fires where the enemy went after the situations that were most like this
/// one.
struct ClusteringGun {
  static constexpr std::string_view name = "clustering";
  static constexpr Needs needs = Needs::records;

  static bool is_ready(const RecordLog& log, const AimSettings& settings) {
    const auto records = static_cast<int>(log.window(settings.cap).size());
    // A log that its cap has filled will never hold more.
    return records > 0 && (records >= settings.min_records || records == settings.cap);
  }

  static Aim aim(const Situation& now, const RecordLog& log, const AimSettings& settings,
                 AimReasons* why) {
    const double share = std::ceil(log.window(settings.cap).size() * settings.k_share);
    const auto k = static_cast<std::size_t>(std::clamp<double>(share, 1, settings.k));
    return aim_by_neighbors(now, log, k, settings, why);
  }
};

}  // namespace tanklab
