#pragma once

#include "targeting/guns/head_on.hpp"

namespace tanklab {

/// At the most visited GuessFactor.
[[nodiscard]] inline Aim aim_by_bins(const Situation& now, const Bins& bins, AimReasons* why) {
  const Escape escape = Escape::plain(now.wave());
  CurvePoint best;
  for (int bin = 0; bin < Bins::count; ++bin) {
    CurvePoint point{escape.offset(Bins::guess_factor(bin))};
    // A visit counts a little for the bins beside it, since a bot is wider than one.
    for (int other = 0; other < Bins::count; ++other) {
      point.height += bins.visits[other] / (1.0 + (bin - other) * (bin - other));
    }
    if (point.height > best.height) {
      best = point;
    }
    if (why != nullptr) {
      why->curve.push_back(point);
      why->examined = bins.total;
    }
  }
  return Aim::along(now.wave(), best.offset);
}

/// Sorts situations into segments, and fires where most of this segment's waves have broken.
struct GuessFactorGun {
  static constexpr std::string_view name = "guess-factor";
  static constexpr Needs needs = Needs::records;

  static Aim aim(const Situation& now, const RecordLog& log, const AimSettings& settings,
                 AimReasons* why) {
    const SegmentBins& bins = log.bins(settings.cap);
    if (const Bins segment = bins.segment(now, settings.segments); segment.total > 0) {
      return aim_by_bins(now, segment, why);
    }
    // While the segment is empty, every wave counts. While there are none, it aims head-on.
    const Bins all = bins.segment(now, Segments::none);
    if (why != nullptr) {
      why->fallback = true;
      why->method = all.total > 0 ? name : HeadOnGun::name;
    }
    return all.total > 0 ? aim_by_bins(now, all, why) : HeadOnGun::aim(now, log, settings, why);
  }
};

}  // namespace tanklab
