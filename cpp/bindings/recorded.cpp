#include "battle/recorded/dodges.hpp"
#include "battle/recorded/gun_trial.hpp"
#include "bindings/history.hpp"

namespace tanklab::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Table);

/// An event as a reader reports it.
struct ReportedEvent : Event {};

/// Reads a table of numbers from left to right.
class Cells {
 public:
  Cells(const Table& table, Rules rules)
      : cells_(emscripten::convertJSArrayToNumberVector<double>(table)), rules_(rules) {}

  [[nodiscard]] bool ended() const { return next_ >= cells_.size(); }
  double number() { return cells_.at(next_++); }
  int whole() { return static_cast<int>(number()); }
  Angle heading() { return from_game_degrees(rules_, number()); }
  Vec2 point() { return {number(), number()}; }
  Motion motion() { return {point(), heading(), number()}; }

  /// NaN stands for an empty cell.
  std::optional<double> optional() {
    const double value = number();
    return std::isnan(value) ? std::nullopt : std::optional(value);
  }

 private:
  std::vector<double> cells_;
  Rules rules_;
  std::size_t next_ = 0;
};

/// web/recorded/battle.ts lays the table out.
void add_ticks(RecordedBattle& battle, const Table& table) {
  for (Cells cells(table, battle.field().rules); !cells.ended();) {
    RecordedTick tick{cells.whole(), cells.whole()};
    for (int bot = 0; bot < battle.field().bots; ++bot) {
      tick.poses.push_back({cells.motion(), cells.heading(), cells.heading(), cells.number(),
                            cells.number(), cells.number() != 0});
    }
    battle.add_tick(tick);
  }
}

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

  /// web/recorded/gun-log/aim-again.ts lays the table out. Returns a heading for each firing row.
  Js<std::vector<double>> play(const Table& table) {
    std::vector<double> headings;
    for (Cells cells(table, Rules::classic); !cells.ended();) {
      const LogRow row{cells.whole(), cells.whole(), cells.point(), cells.motion(), cells.number()};
      RecordedAim theirs;
      if (const auto degrees = cells.optional()) {
        theirs.heading = from_game_degrees(Rules::classic, *degrees);
      }
      if (const auto hit = cells.optional()) {
        theirs.hit = *hit != 0;
      }
      const std::optional<Angle> ours = replay_.play(row);
      judge_.play(row, ours, theirs);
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
  const auto [gunner, seen, context, settings] = trial.replay().gun_at(tick);
  return view_of(gunner, seen, context, settings);
}

}  // namespace

EMSCRIPTEN_BINDINGS(recorded_battle) {
  using emscripten::optional_override;
  using Outcome = RecordedShot::Outcome;

  emscripten::register_type<Table>("Float64Array");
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
