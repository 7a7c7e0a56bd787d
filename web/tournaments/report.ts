// A tournament's results, for a program and for a spreadsheet.
import { mean } from 'd3-array';
import Papa from 'papaparse';
import { plural } from '../text/numbers.ts';
import { digestOf } from './digest.ts';
import type { Player } from './entry.ts';
import { countedBattles, type Forfeit } from './field.ts';
import type { Battle } from './schedule.ts';
import { scoresOf, sharesIn } from './standings.ts';
import type { Tournament } from './tournament.ts';

export interface Place {
  name: string;
  share: number;
  low: number;
  high: number;
  /** Only if it forfeits. */
  reason?: string;
}

/** With whom it met, if it was in one of the tournament's own battles. */
export function reasonInFull({ reason, battle }: Forfeit, name: string): string {
  const [other, ...more] = battle?.players.filter((it) => it.name !== name) ?? [];
  if (!other) return reason;
  return `${reason} That was ${more.length > 0 ? 'in a melee' : `against ${other.name}`}.`;
}

/** What is said after its name. */
export const playedNobody = 'played nobody, since every other entry forfeits.';

/** The one entry that is left, if all the others forfeit. */
export function leftAlone({ field, untried }: Tournament): Player | undefined {
  const [only, second] = field.players;
  return !second && field.forfeits.size > 0 && untried.length === 0 ? only : undefined;
}

/** Best first, and then those that forfeit. */
export function rankingOf(tournament: Tournament): Place[] {
  const { standings, forfeits } = tournament;
  // A program needs a number, and one that keeps this entry above those that forfeit.
  const unplayed = leftAlone(tournament) ? 1 : 0;
  return [
    ...standings.map(({ player: { name }, share = unplayed, low, high }) => ({
      name,
      share,
      low,
      high,
    })),
    ...forfeits.map(([{ name }, forfeit]) => ({
      name,
      share: 0,
      low: 0,
      high: 0,
      reason: reasonInFull(forfeit, name),
    })),
  ];
}

/** Nothing if every place is clear of the next. */
export function closePlaces({ standings }: Tournament): string | undefined {
  const pairs = standings.flatMap(({ tooClose }, at) =>
    tooClose ? `${at + 1} and ${at + 2}` : [],
  );
  return pairs.length > 0 ? `These places cannot be told apart: ${pairs.join(', ')}.` : undefined;
}

/** Each player's battles, by the opponent in a round robin, and by the seed in melees. */
export function gridOf({
  field,
  settings,
}: Tournament): Map<Player, Map<Player | number, Battle[]>> {
  const grid = new Map(field.players.map((it) => [it, new Map<Player | number, Battle[]>()]));
  for (const battle of field.battles) {
    for (const [bot, player] of battle.players.entries()) {
      const other = battle.players[1 - bot] as Player;
      const [row, column] = [grid.get(player), settings.format === 'melee' ? battle.repeat : other];
      row?.set(column, [...(row.get(column) ?? []), battle]);
    }
  }
  return grid;
}

/** Its mean share of those that have ended. */
export function shareIn(battles: readonly Battle[], player: Player, { results }: Tournament) {
  return mean(battles, (battle) => {
    const scores = scoresOf(battle, results);
    return scores && sharesIn(scores)[battle.players.indexOf(player)];
  });
}

/** The columns of the grid: the opponents in the table's order, or the melees. */
export const columnsOf = ({ settings, standings }: Tournament): (Player | number)[] =>
  settings.format === 'melee'
    ? [...Array(settings.seeds).keys()]
    : standings.map(({ player }) => player);

/** A spreadsheet takes these for a formula, a number, a date or a truth value. */
const notText =
  /^(?:[\s=+\-@＝＋－＠'(#$€£]|[.,]?\d|(?:true|false)$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*\d+$)/i;

const rounded = (share: number | undefined): number | '' =>
  share === undefined ? '' : Number(share.toFixed(6));

/** The table, and then the grid. The byte-order mark makes Excel read pupils' names as UTF-8. */
export function tournamentCsv(tournament: Tournament): string {
  const [grid, columns] = [gridOf(tournament), columnsOf(tournament)];
  const titles = columns.map((it) =>
    typeof it === 'number' ? `melee ${it + 1}` : `against ${it.name}`,
  );
  const head = [
    'place',
    'name',
    'share',
    'low',
    'high',
    'battles',
    'won',
    'note',
    'file',
    ...titles,
  ];
  const alone = leftAlone(tournament);
  const placed = tournament.standings.map((row, index) => {
    const { player, share, low, high, battles, won, tooClose } = row;
    const cells = columns.map((it) => shareIn(grid.get(player)?.get(it) ?? [], player, tournament));
    const close = tooClose ? `Too close to tell from place ${index + 2}.` : '';
    const note = alone ? `It ${playedNobody}` : close;
    const figures = alone ? ['', '', ''] : [share, low, high].map(rounded);
    return [
      index + 1,
      player.name,
      ...figures,
      battles,
      won,
      note,
      player.path,
      ...cells.map(rounded),
    ];
  });
  const forfeited = tournament.forfeits.map(([{ name, path }, forfeit]) => {
    const note = `Forfeits. ${reasonInFull(forfeit, name)}`;
    return ['', name, 0, 0, 0, 0, 0, note, path, ...columns.map(() => '')];
  });
  const options = {
    newline: '\n',
    escapeFormulae: notText,
    quotes: (it: unknown) => /[;\t]/.test(`${it}`),
  };
  return `\uFEFF${Papa.unparse([head, ...placed, ...forfeited], options)}\n`;
}

/** Covers every tick of every battle. */
export function hashOf({ field, results }: Tournament): string {
  const hashes = field.battles.map((it) => scoresOf(it, results)?.hash ?? '').sort();
  return digestOf(hashes.join()).toString(16);
}

export function inWords({ field, settings }: Tournament): string {
  const battles = plural(
    countedBattles(field).length,
    settings.format === 'melee' ? 'melee' : 'battle',
  );
  const forfeits = field.forfeits.size > 0 ? `, and ${plural(field.forfeits.size, 'forfeit')}` : '';
  return `${plural(field.players.length, 'entry', 'entries')} in ${battles} of ${plural(settings.rounds, 'round')}${forfeits}`;
}
