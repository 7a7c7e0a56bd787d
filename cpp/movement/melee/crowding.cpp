#include "movement/melee/crowding.hpp"

#include "tuning/champion.hpp"

namespace tanklab {

Crowding::Crowding(const MovementContext& context) {
  const std::span<const Contact> contacts = context.radar->contacts().all();
  for (const Contact& enemy : contacts) {
    const Vec2 place = enemy.motion.position;
    double draws = 0;
    for (const Contact& other : contacts) {
      draws += other.bot == enemy.bot ? 0 : draw_of(squared_length(other.motion.position - place));
    }
    enemies_.push_back({place, step_towards(place, context.position()),
                        tuning.melee_base_strength + enemy.energy, draws / tuning.melee_own_draw});
  }
}

double Crowding::operator()(Vec2 point, Vec2 way) const {
  double risk = 0;
  for (const Enemy& enemy : enemies_) {
    const double squared_range = squared_length(point - enemy.position);
    const double draw = draw_of(squared_range);
    const double as_its_target = draw / (draw + enemy.other_draws);
    const double along_its_fire = way == Vec2{} ? 1 : std::abs(dot(way, enemy.line_of_fire));
    const double exposure = as_its_target * (1 + tuning.melee_along_fire * along_its_fire);
    risk += enemy.strength * (tuning.melee_bystander_risk + exposure) / (squared_range + 1);
  }
  return risk;
}

}  // namespace tanklab
