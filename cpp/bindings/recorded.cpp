#include "battle/recorded/dodges.hpp"
#include "battle/recorded/gun_trial.hpp"
#include "bindings/history.hpp"
#include "bindings/table.hpp"

namespace tanklab::bindings {
namespace {

/// An event as a reader reports it.
struct ReportedEvent : Event {};

/// Where a table has one bot's pose.
struct PoseColumns {
  const Table& table;
  int bot;
  Table::Column x = table.column("x", bot);
  Table::Column y = table.column("y", bot);
  Table::Column heading = table.column("heading", bot);
  Table::Column speed = table.column("speed", bot);
  Table::Column gun_heading = table.column("gunHeading", bot);
  Table::Column radar_heading = table.column("radarHeading", bot);
  Table::Column gun_heat = table.column("gunHeat", bot);
  Table::Column energy = table.column("energy", bot);
  Table::Column alive = table.column("alive", bot);

  [[nodiscard]] RecordedPose read(std::size_t row, Rules rules) const {
    const auto number = [&](Table::Column column) { return table.number(row, column); };
    const auto angle = [&](Table::Column column) {
      return from_game_degrees(rules, number(column));
    };
    return {.motion = {{number(x), number(y)}, angle(heading), number(speed)},
            .gun_heading = angle(gun_heading),
            .radar_heading = angle(radar_heading),
            .gun_heat = number(gun_heat),
            .energy = number(energy),
            .alive = number(alive) != 0};
  }
};

void add_ticks(RecordedBattle& battle, const JsTable& ticks) {
  const Table table(ticks);
  const Table::Column round = table.column("round");
  const Table::Column round_tick = table.column("roundTick");
  std::vector<PoseColumns> poses;
  poses.reserve(battle.field().bots);
  for (int bot = 0; bot < battle.field().bots; ++bot) {
    poses.push_back({table, bot});
  }
  for (std::size_t row = 0; row < table.rows(); ++row) {
    RecordedTick tick{.round = table.whole(row, round), .round_tick = table.whole(row, round_tick)};
    for (const PoseColumns& pose : poses) {
      tick.poses.push_back(pose.read(row, battle.field().rules));
    }
    battle.add_tick(tick);
  }
}

/// Where a table has the cells of a gun log.
struct LogColumns {
  const Table& table;
  Table::Column round = table.column("round");
  Table::Column tick = table.column("tick");
  Table::Column x = table.column("x");
  Table::Column y = table.column("y");
  Table::Column enemy_x = table.column("enemyX");
  Table::Column enemy_y = table.column("enemyY");
  Table::Column enemy_heading = table.column("enemyHeading");
  Table::Column enemy_speed = table.column("enemySpeed");
  Table::Column fire_power = table.column("firePower");
  Table::Column fire_heading = table.column("fireHeading");
  Table::Column hit = table.column("hit");

  [[nodiscard]] LogRow seen(std::size_t row) const {
    const auto number = [&](Table::Column column) { return table.number(row, column); };
    return {.round = table.whole(row, round),
            .tick = table.whole(row, tick),
            .position = {number(x), number(y)},
            .enemy = {{number(enemy_x), number(enemy_y)},
                      from_game_degrees(Rules::classic, number(enemy_heading)),
                      number(enemy_speed)},
            .fire_power = number(fire_power)};
  }

  [[nodiscard]] RecordedAim aim(std::size_t row) const {
    RecordedAim theirs;
    if (const auto degrees = table.optional(row, fire_heading)) {
      theirs.heading = from_game_degrees(Rules::classic, *degrees);
    }
    if (const auto outcome = table.optional(row, hit)) {
      theirs.hit = *outcome != 0;
    }
    return theirs;
  }
};

void add_events(RecordedBattle& battle, const Js<std::vector<ReportedEvent>>& events,
                std::size_t unchanged, const Js<std::vector<RecordedShot>>& shots) {
  const auto reported = from_js<std::vector<ReportedEvent>>(events);
  battle.add_events({reported.begin(), reported.end()}, unchanged,
                    from_js<std::vector<RecordedShot>>(shots));
}

/// Aims the shots of a gun log of any length again, keeping none of its rows.
class LogTrial {
 public:
  LogTrial(const ArenaSize& arena, const GunSettings& settings)
      : replay_({Rules::classic, arena.rect()}, settings), judge_({Rules::classic, arena.rect()}) {}

  /// Returns a heading for each firing row.
  Js<std::vector<double>> play(const JsTable& rows) {
    const Table table(rows);
    const LogColumns columns{table};
    std::vector<double> headings;
    for (std::size_t index = 0; index < table.rows(); ++index) {
      const LogRow row = columns.seen(index);
      const std::optional<Angle> ours = replay_.play(row);
      judge_.play(row, ours, columns.aim(index));
      if (ours) {
        headings.push_back(game_degrees(Rules::classic, *ours));
      }
    }
    return to_js(headings);
  }

  [[nodiscard]] Verdict verdict() const { return judge_.verdict(); }

 private:
  LogReplay replay_;
  ShotJudge judge_;
};

Js<std::vector<Flight>> flights_between(const GunTrial& trial, int from, int to) {
  const std::vector<Flight>& flights = trial.judge().flights();
  return to_js(std::vector(std::ranges::lower_bound(flights, from, {}, &Flight::fire_tick),
                           std::ranges::upper_bound(flights, to, {}, &Flight::fire_tick)));
}

GunView view_of_trial(GunTrial& trial, int tick) {
  const auto [gunner, seen, context, settings, melee] = trial.replay().gun_at(tick);
  return view_of(gunner, seen, context, settings);
}

}  // namespace

EMSCRIPTEN_BINDINGS(recorded_battle) {
  using emscripten::optional_override;
  using Outcome = RecordedShot::Outcome;

  emscripten::register_optional<int>();
  bind_struct<RecordedSetup>("RecordedSetup")
      .field<&RecordedSetup::rules>("rules")
      .field<&RecordedSetup::arena>("arena")
      .field<&RecordedSetup::teams>("teams")
      .field<&RecordedSetup::gun_log>("gunLog");
  bind_enum<Outcome>({{Outcome::unknown, "unknown"},
                      {Outcome::hit, "hit"},
                      {Outcome::miss, "miss"},
                      {Outcome::bullet, "bullet"},
                      {Outcome::open, "open"}});
  bind_struct<RecordedShot>("RecordedShot")
      .field<&RecordedShot::owner>("owner")
      .field<&RecordedShot::fire_tick>("fireTick")
      .field<&RecordedShot::power>("power")
      .field<&RecordedShot::heading>("heading")
      .field<&RecordedShot::first_position>("firstPosition")
      .field<&RecordedShot::outcome>("outcome")
      .field<&RecordedShot::victim>("victim")
      .field<&RecordedShot::end_tick>("endTick")
      .field<&RecordedShot::target>("target");
  bind_struct<ReportedEvent>("ReportedEvent")
      .field<&ReportedEvent::tick>("tick")
      .field<&ReportedEvent::kind>("kind")
      .field<&ReportedEvent::bot>("bot")
      .field<&ReportedEvent::other>("other");
  bind_struct<Standing>("Standing")
      .field<&Standing::tick>("tick")
      .field<&Standing::scores>("scores")
      .field<&Standing::wins>("wins");

  const emscripten::class_<RecordedBattle> battles("RecordedBattle");
  bind_history(battles);
  battles.constructor<RecordedSetup>()
      .function("addTicks", &add_ticks)
      .function("addEvents", &add_events)
      .function("addStanding", &RecordedBattle::add_standing)
      .function("shots",
                optional_override([](const RecordedBattle& self) { return to_js(self.shots()); }))
      .function("dodgeAt", &recorded_dodge)
      .function("tally", &RecordedBattle::tally)
      .function("frame", &RecordedBattle::frame)
      .function("state", &RecordedBattle::state)
      .function("summary", &RecordedBattle::summary);
}

EMSCRIPTEN_BINDINGS(gun_trial) {
  using emscripten::optional_override;

  bind_struct<Verdict>("Verdict")
      .field<&Verdict::shots>("shots")
      .field<&Verdict::hits>("hits")
      .field<&Verdict::recorded_hits>("recordedHits");
  bind_output<Flight>("Flight")
      .field<&Flight::fire_tick>("fireTick")
      .field<&Flight::origin>("origin")
      .field<&Flight::heading>("heading")
      .field<&Flight::speed>("speed")
      .field<&Flight::end_tick>("endTick")
      .field<&Flight::hit>("hit");

  emscripten::class_<LogTrial>("LogTrial")
      .constructor<const ArenaSize&, const GunSettings&>()
      .function("play", &LogTrial::play)
      .function("verdict", &LogTrial::verdict);

  emscripten::class_<GunTrial>("GunTrial")
      .constructor<const RecordedBattle&, int, int, const GunSettings&>()
      .function("follow", &GunTrial::follow)
      .function("play", &GunTrial::play)
      .function("played", &GunTrial::played)
      .function("flights", &flights_between)
      .function("view", &view_of_trial)
      .function("fired", optional_override(
                             [](const GunTrial& self) { return self.judge().flights().size(); }))
      .function("verdict",
                optional_override([](const GunTrial& self) { return self.judge().verdict(); }))
      .function("gunAt", optional_override(
                             [](GunTrial& self, int tick) { return self.replay().gun_at(tick); }))
      .function("profile", optional_override([](GunTrial& self, bool real_only) {
                  return to_js(self.replay().profile(real_only));
                }));
}

}  // namespace tanklab::bindings
