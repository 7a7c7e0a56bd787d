#pragma once

#include "targeting/duel_stats.hpp"

namespace tanklab {

/// The power that promises the best share of the battle's score. `shadows` says whether the bot's
/// bullets shield it, so that firing seldom has a cost.
[[nodiscard]] double adaptive_power(const DuelStats& duel, double own_energy, bool shadows);

}  // namespace tanklab
