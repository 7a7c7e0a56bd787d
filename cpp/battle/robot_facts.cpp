#include "battle/robot_facts.hpp"

namespace tanklab {
namespace {

/// The first number of each record that follows the robot's status.
enum class Told : std::uint8_t { end, event, bullet_in_flight, scan, death, results };

[[gnu::noinline]] void append(std::vector<double>& facts, std::initializer_list<double> numbers) {
  facts.insert(facts.end(), numbers);
}

void add(std::vector<double>& facts, auto... numbers) {
  append(facts, {static_cast<double>(numbers)...});
}

void add_status(const Battle& battle, const Tank& self, const RobotCommand& standing,
                std::vector<double>& facts) {
  const Round& round = battle.world().round();
  const auto others = std::ranges::count_if(
      round.tanks, [&](const Tank& other) { return other.solid() && other.id != self.id; });
  // The first tick of a round is no turn.
  const int all_turns = round.tick - battle.round_number();
  // A robot that starts again on the first tick must not see what its earlier start did.
  const double energy =
      round.tick == round.first_tick ? battle.settings(self.id).energy : self.energy;
  add(facts, battle.round_number(), round.tick - round.first_tick, all_turns, self.alive,
      round.ended, round.setup.arena.high.x, round.setup.arena.high.y, round.setup.gun_cooling_rate,
      round.setup.inactivity_time);
  add(facts, energy, self.position.x, self.position.y, self.heading, self.gun_heading,
      self.radar_heading, self.speed, standing.body_turn_left, standing.radar_turn_left,
      standing.gun_turn_left, standing.distance_left, self.gun_heat, others);
}

void add_scans(const Battle& battle, const Tank& self, std::vector<double>& facts) {
  // The energy is that which was scanned: the other robot's turn may since have drained it.
  for (const Scan& scan : battle.seen_by(self.id).scans) {
    const Tank& other = battle.world().round().tanks[scan.bot];
    if (self.scanned[other.id]) {
      const Vec2 offset = other.position - self.position;
      add(facts, Told::scan, other.id, scan.energy, std::atan2(offset.x, offset.y) - self.heading,
          std::hypot(offset.x, offset.y), other.heading, other.speed);
    }
  }
}

void add_results(const Battle& battle, int bot, std::vector<double>& facts) {
  const Tally tally = battle.tally(bot);
  int rank = 1;
  for (int other = 0; other < battle.bot_count(); ++other) {
    rank += battle.tally(other).score > tally.score ? 1 : 0;
  }
  const Score& points = tally.points;
  const int seconds = battle.bot_count() == 2 ? battle.tally(1 - bot).wins : 0;
  add(facts, Told::results, rank, tally.score, points.survival, points.last_survivor_bonus,
      points.bullet_damage, points.bullet_kill_bonus, points.ram_damage, points.ram_kill_bonus,
      tally.wins, seconds);
}

}  // namespace

void write_robot_facts(const Battle& battle, int bot, std::vector<double>& facts) {
  facts.clear();
  const Classic* rulebook = battle.world().classic();
  const Round& round = battle.world().round();
  const Tank& self = round.tanks[bot];
  const std::vector<int>& deaths = battle.seen_by(bot).deaths;
  if (rulebook == nullptr ||
      (!self.alive && !round.ended && std::ranges::count(deaths, bot) == 0)) {
    return;
  }
  add_status(battle, self, rulebook->standing_command(bot), facts);
  for (const RobotEvent& event : rulebook->robot_events()) {
    if (event.bot == bot) {
      add(facts, Told::event, event.kind, event.other, event.bearing, event.energy,
          event.fire_tick - round.first_tick, event.position.x, event.position.y, event.heading,
          event.power);
    }
  }
  for (const Bullet& bullet : round.bullets) {
    if (bullet.owner == bot) {
      add(facts, Told::bullet_in_flight, bullet.fire_tick - round.first_tick, bullet.position.x,
          bullet.position.y);
    }
  }
  add_scans(battle, self, facts);
  for (const int dead : deaths) {
    if (self.alive || dead == bot) {
      add(facts, Told::death, dead);
    }
  }
  if (round.ended) {
    add_results(battle, bot, facts);
  }
  add(facts, Told::end);
}

}  // namespace tanklab
