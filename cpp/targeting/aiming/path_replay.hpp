#pragma once

#include "targeting/log/record_log.hpp"

namespace tanklab {

/// Whether the enemy keeps side-on to us, and so steers by where we are. The mean cosine is about
/// 0.25 for such a bot, and 0.64 for one that ignores us.
[[nodiscard]] bool orbits_us(const RecordLog& log, Window window);

/// Drives the path that the enemy took from `then`, turned and mirrored to start as it is now.
/// Empty if its track ends before the wave would reach it.
[[nodiscard]] std::optional<Crossing> replay_path(const Situation& then, const Situation& now,
                                                  const RecordLog& log, bool orbiting);

}  // namespace tanklab
