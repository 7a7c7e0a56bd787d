#include "battle/battle.hpp"

#include <ranges>

namespace tanklab {
namespace {

/// Each bot has a stream for its movement, and one for its start in each round. So a change to one
/// bot leaves the others' random choices, and every later round's starts, as they were.
Random random_for(const Scene& scene, std::uint64_t bot, std::uint64_t use) {
  // Each ten bots have a range of streams, in which they take turns.
  return {scene.seed, ((bot / 10) << 40U) + use * 10 + bot % 10};
}

Random movement_random(const Scene& scene, int bot) { return random_for(scene, bot, 0); }

Random start_random(const Scene& scene, int bot, int round) {
  return random_for(scene, bot, round + 1);
}

std::vector<Entrant> entrants_of(const Scene& scene, int round) {
  std::vector<Vec2> taken;
  for (const BotSettings& bot : scene.bots) {
    if (bot.start && !bot.ghost) {
      taken.push_back({bot.start->x, bot.start->y});
    }
  }
  const auto draw_start = [&](Random random) {
    const Rect area = scene.arena.rect().inset(2 * half_bot);
    const double heading = game_degrees(scene.rules, full_turn * random.unit());
    Vec2 spot = random.point_in(area);
    const auto covers_spot = [&](Vec2 other) {
      return Rect::around(other, 2 * half_bot).contains(spot);
    };
    // If the middle is full, the world finds it a place by a wall.
    constexpr int most_tries = 2000;
    for (int tries = 0; tries < most_tries && std::ranges::any_of(taken, covers_spot); ++tries) {
      spot = random.point_in(area);
    }
    taken.push_back(spot);
    return Start{spot.x, spot.y, heading};
  };

  std::vector<Entrant> entrants;
  for (const BotSettings& bot : scene.bots) {
    const int index = static_cast<int>(entrants.size());
    entrants.push_back(
        {.start = bot.start ? *bot.start : draw_start(start_random(scene, index, round)),
         .ghost = bot.ghost,
         .energy = bot.energy});
  }
  return entrants;
}

int saved_ticks_of(const BotSettings& bot) {
  return !bot.robot && bot.gun.learns() ? bot.gun.saved_ticks : 0;
}

[[gnu::cold]] World world_of(const Scene& scene, int round, int first_tick) {
  const Setup setup{.arena = scene.arena.rect(),
                    .gun_cooling_rate = scene.gun_cooling_rate,
                    .inactivity_time = scene.inactivity_time,
                    .practice = scene.mode == Mode::practice};
  return {scene.rules, setup, entrants_of(scene, round), first_tick};
}

}  // namespace

[[gnu::cold]] Battle::Battle(const Scene& scene, bool watched)
    : Battle(std::make_shared<const Scene>(scene), watched) {
  load_saved_logs();
}

[[gnu::cold]] Battle::Battle(std::shared_ptr<const Scene> scene, bool watched)
    : scene_(std::move(scene)),
      field_{scene_->rules, scene_->arena.rect(), static_cast<int>(scene_->bots.size()), watched,
             scene_->gun_cooling_rate},
      world_(world_of(*scene_, 0, 0)),
      seen_(scene_->bots.size()),
      statistics_(scene_->bots.size()) {
  for (int bot = 0; bot < bot_count(); ++bot) {
    bots_.emplace_back(field_, settings(bot), movement_random(*scene_, bot));
  }
  show_tick();
}

/// A saved log is what a gun learns in the same scene with another seed, so a link can carry it.
[[gnu::cold]] void Battle::load_saved_logs() {
  const int longest = std::ranges::max(scene_->bots | std::views::transform(saved_ticks_of));
  if (longest == 0) {
    return;
  }
  auto reseeded = std::make_shared<Scene>(*scene_);
  reseeded->seed = ~scene_->seed;
  Battle earlier(std::move(reseeded), false);
  while (earlier.tick() < longest) {
    earlier.advance();
    for (int bot = 0; bot < bot_count(); ++bot) {
      if (saved_ticks_of(settings(bot)) == earlier.tick()) {
        load_logs(bot, earlier);
      }
    }
  }
}

[[gnu::cold]] void Battle::load_logs(int bot, const Battle& earlier) {
  for (int enemy = 0; enemy < bot_count(); ++enemy) {
    // Scripts and robots run outside the core, so such an enemy stood still in that battle.
    if (settings(enemy).movement.type != Script::name && !is_robot(enemy)) {
      bots_[bot].gunner().load_log(enemy, earlier.bot(bot).gunner(), earlier.tick());
    }
  }
}

void Battle::step(int ticks) {
  for (int played = 0; played < ticks; ++played) {
    advance();
  }
}

// V8 optimises a function only between calls, so inlined in a long loop this would stay slow.
[[gnu::noinline]] void Battle::advance() {
  decisions_.reset();
  guarded_.reset();
  if (world_.round().ended) {
    start_next_round();
  } else {
    play_tick();
  }
  show_tick();
}

void Battle::play_rounds(int rounds) {
  const int last = statistics_.rounds_ended() + rounds;
  while (scene_->mode == Mode::battle && statistics_.rounds_ended() < last) {
    advance();
  }
}

void Battle::order_robot(int bot, const RobotCommand& command) {
  if (is_robot(bot)) {
    decisions_.reset();
    world_.command(bot, command);
    seen_[bot].self = world_.own_state(bot);
  }
}

void Battle::play_tick() {
  for (int bot = 0; bot < bot_count(); ++bot) {
    if (decides(bot)) {
      const auto [orders, guarded] = bots_[bot].commit(field_, seen_[bot], settings(bot));
      world_.order(bot, orders);
      guarded_[bot] = guarded;
    }
  }
  world_.play_tick();
  statistics_.count(world_.round());
}

[[gnu::cold]] void Battle::start_next_round() {
  World next = world_of(*scene_, ++round_number_, tick() + 1);
  if (std::ranges::any_of(scene_->bots, [](auto& bot) { return bot.robot.has_value(); })) {
    next.inherit_losses(world_);
  }
  world_ = std::move(next);
  for (Bot& bot : bots_) {
    bot.start_round();
  }
}

void Battle::show_tick() {
  hash_.add(world_.round());
  for (int bot = 0; bot < bot_count(); ++bot) {
    world_.observe(bot, seen_[bot]);
    if (world_.round().tanks[bot].alive) {
      bots_[bot].observe(field_, seen_[bot], settings(bot));
    }
  }
}

[[gnu::cold]] void Battle::edit(std::shared_ptr<const Scene> scene, std::span<const int> placed) {
  decisions_.reset();
  field_.rules = scene->rules;
  field_.gun_cooling_rate = scene->gun_cooling_rate;
  world_.switch_to(scene->rules);
  world_.set_gun_cooling_rate(scene->gun_cooling_rate);
  world_.set_inactivity_time(scene->inactivity_time);
  for (int bot = 0; bot < bot_count(); ++bot) {
    if (scene->bots[bot].robot.has_value() != is_robot(bot)) {
      world_.drop_orders(bot);
      bots_[bot].driver().start_afresh();
      bots_[bot].lose_track();
    }
    world_.set_ghost(bot, scene->bots[bot].ghost);
    if (scene->bots[bot].energy != settings(bot).energy) {
      world_.set_energy(bot, scene->bots[bot].energy);
    }
    bots_[bot].gunner().switch_to(scene->rules);
    bots_[bot].gunner().set_cooling_rate(scene->gun_cooling_rate);
    bots_[bot].driver().follow_edit(settings(bot).movement, scene->bots[bot].movement);
  }
  scene_ = std::move(scene);

  for (const int bot : placed) {
    if (const std::optional<Start>& start = settings(bot).start) {
      // A surfer that looked away would miss the next drop in energy.
      const bool surfing = settings(bot).movement.type == Surf::name && seen_[bot].round_tick > 0;
      world_.place(bot, *start, surfing);
      seen_[bot].self = world_.own_state(bot);
      bots_[bot].follow_placing(movement_context(bot));
      for (int other = 0; other < bot_count(); ++other) {
        bots_[other].see_placed(movement_context(other), bot, world_.own_state(bot).motion);
      }
    }
  }
  for (int bot = 0; bot < bot_count(); ++bot) {
    seen_[bot].self = world_.own_state(bot);
    if (!placed.empty()) {
      // No wave should learn from a jump that no bot could make.
      bots_[bot].lose_track();
    }
  }
}

[[gnu::cold]] std::optional<MeleeShotReport> Battle::melee_shot(int bot,
                                                                const GunContext& context) const {
  const MeleeGun* const gun = bots_[bot].melee_gun(settings(bot));
  if (gun == nullptr || !decides(bot)) {
    return std::nullopt;
  }
  return explain_melee_shot(
      *gun, {field_, seen_[bot], bots_[bot].radar().contacts(), context.next_position});
}

[[gnu::cold]] const Decision& Battle::decide(int bot) const {
  if (!decisions_) {
    decisions_ = std::make_shared<std::vector<std::optional<Decision>>>(bots_.size());
  }
  std::optional<Decision>& decision = (*decisions_)[bot];
  if (!decision) {
    decision.emplace(bots_[bot].decide(field_, seen_[bot], settings(bot)));
  }
  return *decision;
}

[[gnu::cold]] State Battle::state() const {
  State state = world_.state();
  state.round = round_number_;
  for (int bot = 0; bot < bot_count(); ++bot) {
    const std::optional<SteeringResult> steered =
        decides(bot) ? bots_[bot].driver().decide(movement_context(bot)).steered : std::nullopt;
    if (steered) {
      state.bots[bot].steering = {game_degrees(field_.rules, steered->desired),
                                  game_degrees(field_.rules, steered->adjusted),
                                  steered->smoothing != SmoothingResult::no_legal_heading};
    }
  }
  return state;
}

[[gnu::cold]] Summary Battle::summary() const {
  Summary summary{tick(), statistics_.rounds_ended(), hash_.hex()};
  for (int bot = 0; bot < bot_count(); ++bot) {
    summary.tallies.push_back(tally(bot));
  }
  return summary;
}

}  // namespace tanklab
