import { range } from 'd3-array';
import { botSchema } from '../../../web/scene/schema.ts';
import { entryOf } from '../../../web/tournaments/entry.ts';
import { usualSettings } from '../../../web/tournaments/settings.ts';
import { Tournament } from '../../../web/tournaments/tournament.ts';

export const entry = (name, bot = {}, more = {}) =>
  entryOf({ name, path: '', bot: botSchema.parse(bot), ...more });

/** Each has a draw of its own. */
export const entries = (count) =>
  range(count).map((it) => entry(`E${it}`, { movement: { type: 'circle' } }, { draw: it }));

/** With results that are made up. `score` gives a bot's points in one round, and `fault` who throws. */
export function imagined(given, settings, score, fault = (_) => -1) {
  const tournament = new Tournament(given, { ...usualSettings, ...settings });
  while (!tournament.finished) {
    for (const { key, players, rounds } of tournament.field.battles) {
      const names = players.map(({ name }) => name);
      const bot = fault(names);
      const parts = range(rounds).map(() => names.map((name) => score(name, names)));
      const scores = { hash: key, ticks: 1, parts, wins: names.map(() => 0) };
      tournament.record(key, bot < 0 ? scores : { fault: { bot, reason: 'It threw.' }, ticks: 1 });
    }
  }
  return tournament;
}
