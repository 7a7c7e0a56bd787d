#include "targeting/explain/melee_shot.hpp"

namespace tanklab {

std::optional<MeleeShotReport> explain_melee_shot(const MeleeGun& gun,
                                                  const MeleeGun::Context& context) {
  const std::optional<MeleeAim> aim = gun.take_aim(context);
  if (!aim) {
    return std::nullopt;
  }
  const MeleeVote& best = aim->best;
  MeleeShotReport report{best.enemy, context.next_position, aim->heading, best.range, best.power};
  for (const MeleeVote& vote : aim->votes) {
    const bool hit =
        dot(best.way, vote.way) > 0 && std::abs(cross(best.way, vote.way)) * vote.range <= half_bot;
    report.guesses.push_back({vote.enemy, vote.position, vote.weight, hit});
  }
  return report;
}

}  // namespace tanklab
