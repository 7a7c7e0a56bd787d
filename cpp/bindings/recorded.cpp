#include "bindings/convert.hpp"
#include "targeting/replay/duel_replay.hpp"

namespace tanklab::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(PackedRows);

/// Each row is: round, tick, x, y, the enemy's x, y, heading and speed, and the fire power.
/// If `timed`, the battle's tick follows. Headings are classic's degrees, as in a gun log.
std::vector<LogRow> unpack_rows(const PackedRows& packed, bool timed) {
  const std::size_t columns = timed ? 10 : 9;
  const auto numbers = emscripten::convertJSArrayToNumberVector<double>(packed);
  std::vector<LogRow> rows(numbers.size() / columns);
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const double* const row = &numbers[index * columns];
    const Motion enemy{{row[4], row[5]}, from_game_degrees(Rules::classic, row[6]), row[7]};
    rows[index] = {
        static_cast<int>(row[0]), static_cast<int>(row[1]), {row[2], row[3]}, enemy, row[8]};
    if (timed) {
      rows[index].battle_tick = static_cast<int>(row[9]);
    }
  }
  return rows;
}

/// Returns a heading for each firing row, in classic's degrees.
Js<std::vector<double>> play_rows(LogReplay& replay, const PackedRows& packed) {
  std::vector<double> headings;
  for (const LogRow& row : unpack_rows(packed, false)) {
    if (const auto heading = replay.play(row)) {
      headings.push_back(game_degrees(Rules::classic, *heading));
    }
  }
  return to_js(headings);
}

DuelReplay* make_replay(const Rect& arena, int bots, int enemy, const PackedRows& packed,
                        const GunSettings& settings) {
  const Battlefield field{Rules::classic, arena, bots};
  return std::make_unique<DuelReplay>(field, enemy, unpack_rows(packed, true), settings).release();
}

GunView view_of_replay(DuelReplay& replay, int tick) {
  const auto [gunner, seen, context, settings] = replay.gun_at(tick);
  return gunner.view(seen, context, settings);
}

}  // namespace

EMSCRIPTEN_BINDINGS(playback) {
  emscripten::register_type<PackedRows>("Float64Array");
  emscripten::class_<LogReplay>("Playback")
      .constructor<const Rect&, GunSettings>()
      .function("play", &play_rows);

  bind_struct<ReplayedShot>("Flight")
      .field<&ReplayedShot::end_tick>("endTick")
      .field<&ReplayedShot::hit>("hit")
      .field<&ReplayedShot::judged>("judged");
  emscripten::class_<DuelReplay>("Retake")
      .constructor(&make_replay, emscripten::allow_raw_pointers())
      .function("playTo", emscripten::optional_override([](DuelReplay& replay, int tick) {
                  return replay.play_to(tick).radians;
                }))
      .function("fly", emscripten::optional_override(
                           [](const DuelReplay& replay, int tick, double heading) {
                             return replay.fly(tick, {heading});
                           }))
      .function("gunAt", &DuelReplay::gun_at)
      .function("view", &view_of_replay)
      .function("profile", emscripten::optional_override([](DuelReplay& replay, bool real_only) {
                  return to_js(replay.profile(real_only));
                }));
}

}  // namespace tanklab::bindings
