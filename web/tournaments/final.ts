// The final: a knockout of the best few, or all of them in one arena.
import { range } from 'd3-array';
import type { Player } from './entry.ts';
import { type Battle, battleOf } from './schedule.ts';

export const finalFormats = { knockout: 'Knockout', melee: 'All at once' } as const;
export const mostFinalists = 8;

export interface Final {
  format: keyof typeof finalFormats;
  /** Best first. */
  finalists: readonly Player[];
  rounds: number;
  seed: number;
  /** Of the matches that have been played, by the battle's key and then by bot. */
  scores: Readonly<Record<string, readonly number[]>>;
}

export interface Match {
  /** Such as "Semi-final 1". */
  title: string;
  /** One is missing while the match that decides it has not been played. */
  sides: (Player | undefined)[];
  /** Once its sides are known. A match of one side has none. */
  battle?: Battle;
  winner?: Player | undefined;
}

const stageNames: Record<number, string> = { 1: 'Final', 2: 'Semi-final', 4: 'Quarter-final' };

/** Places in the table, from 0, so ordered that the best meet last: 0 3 1 2. */
function bracketOrder(size: number): number[] {
  return size <= 1 ? [0] : bracketOrder(size / 2).flatMap((place) => [place, size - 1 - place]);
}

/** The highest score comes first. With equal scores, the higher place in the table does. */
export function byScore(
  { finalists }: Final,
  { players }: Battle,
  scores: readonly number[],
): Player[] {
  const scoreOf = (player: Player): number => scores[players.indexOf(player)] ?? 0;
  return finalists.filter((it) => players.includes(it)).sort((a, b) => scoreOf(b) - scoreOf(a));
}

function matchOf(final: Final, title: string, sides: (Player | undefined)[]): Match {
  const players = sides.filter((it) => it !== undefined);
  if (players.length < sides.length) return { title, sides };
  if (players.length === 1) return { title, sides, winner: players[0] };
  const battle = battleOf(players, final, 0, title);
  const scores = final.scores[battle.key];
  return { title, sides, battle, winner: scores && byScore(final, battle, scores)[0] };
}

/** The last stage is one match. Where the numbers are uneven, the best go through the first unplayed. */
export function stagesOf(final: Final): Match[][] {
  const { finalists, format } = final;
  if (format === 'melee') return [[matchOf(final, 'Final', [...finalists])]];
  const order = bracketOrder(2 ** Math.ceil(Math.log2(finalists.length)));
  let pairs: (Player | undefined)[][] = range(order.length / 2).map((index) =>
    order.slice(2 * index, 2 * index + 2).flatMap((place) => finalists[place] ?? []),
  );
  const stages: Match[][] = [];
  while (pairs.length > 0) {
    const [name, played] = [stageNames[pairs.length], pairs.filter((it) => it.length > 1)];
    const matches = pairs.map((sides) =>
      matchOf(final, played.length > 1 ? `${name} ${played.indexOf(sides) + 1}` : `${name}`, sides),
    );
    stages.push(matches);
    pairs = range(Math.floor(matches.length / 2)).map((index) =>
      matches.slice(2 * index, 2 * index + 2).map(({ winner }) => winner),
    );
  }
  return stages;
}

/** None once there is a winner. */
export const nextMatch = (final: Final): Match | undefined =>
  stagesOf(final)
    .flat()
    .find(({ winner }) => !winner);
