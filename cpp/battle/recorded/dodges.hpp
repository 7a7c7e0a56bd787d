#pragma once

#include "battle/recorded/recorded_battle.hpp"
#include "movement/explain/dodge_report.hpp"

namespace tanklab {

/// What a recorded bot really did about the shots that one enemy had in the air on that tick: its
/// path from there on, and where it crossed each wave. A wave's `chance` is 1 if its bullet hit.
[[nodiscard]] DodgeReport recorded_dodge(const RecordedBattle& battle, int tick, int bot,
                                         int enemy);

}  // namespace tanklab
