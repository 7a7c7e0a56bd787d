#pragma once

#include <vector>

#include "battle/battle.hpp"

namespace tanklab {

/// What a robot is told of the present tick, in the order in which
/// web/java/peer/tanklab/peer/Facts.java reads it. A dead one is told only of the tick of its death
/// and the last of the round, and `facts` is left empty on the others.
void write_robot_facts(const Battle& battle, int bot, std::vector<double>& facts);

}  // namespace tanklab
