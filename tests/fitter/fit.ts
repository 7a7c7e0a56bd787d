// Fits one kind of rows to some robots of a field, and checks the result on the others.
import { range } from 'd3-array';
import { type Estimate, estimate } from '../../web/experiments/statistics.ts';
import type { TunedNumber } from '../../web/export/tuning.ts';
import { champion } from '../bench/champion-bots.ts';
import type { Field, Values } from '../bench/field/field.ts';
import { search } from './search.ts';

/** Behind its shield the champion would stand still, and its danger model would have no work. */
const surfer = champion({ gun: { shield: false } });

/** A row is of the first kind that its name starts with. */
const kinds = [
  { start: 'danger_', by: 'the enemy’s recorded shots', rivals: 1, replays: true, bot: surfer },
  { start: 'melee_', by: 'score share in melees', rivals: 9, arena: { width: 1000, height: 1000 } },
  { start: '', by: 'score share in duels', rivals: 1 },
];

export const kindOf = ({ name }: TunedNumber) => kinds.find(({ start }) => name.startsWith(start));

/** A third are kept for the check. If there are too few for that, it only has seeds of its own. */
function split(robots: string[], rivals: number) {
  const kept = Math.floor(robots.length / 3);
  if (kept < rivals) return { toFit: robots, toCheck: robots };
  return { toFit: robots.slice(kept), toCheck: robots.slice(0, kept) };
}

/** Score share is too noisy to confirm a gain in likelihood, but it can show a loss. */
export const isBetter = ({ share, likelihood }: { share: Estimate; likelihood?: Estimate }) =>
  likelihood ? likelihood.low > 0 && share.high >= 0 : share.low > 0;

/**
 * @param before the values of the whole table
 * @returns the values that moved, and what they gained in the check
 */
export async function fit(field: Field, rows: TunedNumber[], before: Values, options) {
  const { rivals, replays, bot, arena } = kindOf(rows[0]);
  const { rounds, seed, checks } = options;
  if (rivals > 1 && field.robots.length < 2) throw new Error('A melee needs at least two robots.');
  const { toFit, toCheck } = split(field.robots, rivals);
  /** The robots take turns. */
  const battleOf = (robots: string[], turn: number, seed: number) => ({
    rivals: range(Math.min(rivals, robots.length)).map((it) => robots[(turn + it) % robots.length]),
    battle: { rounds, seed, bot, ...(arena && { arena }) },
  });
  const play = (battle, values: Values) =>
    field.play({ ...battle, values: { ...before, ...values } });
  const replay = (battle, values: Values) =>
    field.play({ ...battle, values: before, replayWith: { ...before, ...values } });
  const [judge, measure] = replays ? [replay, 'logLikelihood'] : [play, 'share'];

  const found = await search(
    rows,
    async (first, second, trial) => {
      // Each robot is recorded only once.
      const battle = battleOf(toFit, trial, seed + checks + (replays ? 0 : trial));
      const [one, other] = await Promise.all([judge(battle, first), judge(battle, second)]);
      return one && other ? one[measure] - other[measure] : 0;
    },
    options,
  );
  const moved = Object.fromEntries(
    Object.entries(found).filter(([name, it]) => it !== before[name]),
  );
  if (Object.keys(moved).length === 0) return { moved };

  const tried = range(checks).map((turn) => {
    const battle = battleOf(toCheck, turn, seed + turn);
    return Promise.all([
      judge(battle, {}),
      judge(battle, moved),
      ...(replays ? [play(battle, moved)] : []),
    ]);
  });
  const checked = (await Promise.all(tried)).filter((results) => results.every(Boolean));
  if (checked.length < 2) throw new Error('Too few battles of the check ended without a fault.');
  const gainIn = (what: string, after: number) =>
    estimate(checked.map((results) => results.at(after)[what] - results[0][what]));
  return {
    moved,
    gains: { share: gainIn('share', -1), likelihood: replays && gainIn('logLikelihood', 1) },
    battles: checked.length,
    newRobots: toCheck !== toFit,
  };
}
