// The table: each entry's mean score share, and how much of it may be luck.
import { mean, range, sort, sum } from 'd3-array';
import { scoreShare } from '../engine/measures.ts';
import { estimate } from '../experiments/statistics.ts';
import { byName, type Player } from './entry.ts';
import { countedBattles, type Field, type Results } from './field.ts';
import type { Battle } from './schedule.ts';
import type { Settings } from './settings.ts';
import type { Scores } from './worker.ts';

export interface Standing {
  player: Player;
  /** The mean over its battles. None before the first. */
  share: number | undefined;
  /** The 95% interval. It is 0 to 1 where there is too little to tell. */
  low: number;
  high: number;
  battles: number;
  /** Battles in which nobody scored more. */
  won: number;
  /** Luck could explain its lead over the next in the table. */
  tooClose: boolean;
}

/** With this many seeds, whole battles are the samples. With fewer, their rounds are. */
const enoughSeeds = 5;

/**
 * An upset may not have come up in a few rounds, which then look more certain than they are. So every
 * battle is also allowed the luck of one more round, which strays by this part of an even share.
 */
const unseenLuck = 0.6;

export const totalsOf = ({ parts, wins }: Scores): { score: number }[] =>
  wins.map((_, bot) => ({ score: sum(parts, (part) => part[bot]) }));

const sharesOf = (totals: { score: number }[]): number[] =>
  totals.map((it) => scoreShare(it, totals));

export function scoresOf({ key }: Battle, results: Results): Scores | undefined {
  const result = results.get(key);
  return result && 'parts' in result ? result : undefined;
}

export const sharesIn = (scores: Scores): number[] => sharesOf(totalsOf(scores));

/**
 * By bot, a sample of its share for each part of the battle. A share is a ratio, and so no mean of
 * the parts' own. These are the jackknife's values, from leaving out each part in turn.
 */
function samplesIn(scores: Scores): number[][] {
  const totals = totalsOf(scores);
  const without = scores.parts.map((part) =>
    sharesOf(totals.map(({ score }, bot) => ({ score: score - (part[bot] ?? 0) }))),
  );
  return sharesOf(totals).map((share, bot) => {
    const own = without.map((shares) => shares[bot] ?? 0);
    const centre = mean(own) ?? 0;
    return own.map((value) => share + (own.length - 1) * (centre - value));
  });
}

interface Tally {
  player: Player;
  shares: number[];
  won: number;
  /** The sum of the squares of its battles' `unseenLuck`. */
  unseen: number;
  /** One sample is a small tournament of its own: the same seed and part of each of its battles. */
  samples: Map<number, { total: number; count: number }>;
}

function talliesOf(field: Field, settings: Settings, results: Results): Tally[] {
  const tallies = new Map(
    field.players.map((player): [Player, Tally] => [
      player,
      { player, shares: [], won: 0, unseen: 0, samples: new Map() },
    ]),
  );
  // In an order that no other entry changes, so that sums are the same to the last bit.
  const counted = sort(countedBattles(field), ({ seed }) => seed);
  const isDealt = settings.format === 'melee' && counted.length > settings.seeds;
  const usualSize = mean(counted, (it) => it.players.length) ?? 0;
  for (const battle of counted) {
    const scores = scoresOf(battle, results);
    if (!scores) continue;
    const shares = sharesIn(scores);
    // A battle's rounds cannot show the luck of being dealt into it.
    const bySeed = isDealt || settings.seeds >= enoughSeeds;
    const samples = bySeed ? shares.map((share) => [share]) : samplesIn(scores);
    // A melee with one bot more has less for each.
    const scale = battle.players.length / usualSize;
    for (const [bot, player] of battle.players.entries()) {
      const [tally, share = 0, own = []] = [
        tallies.get(player) as Tally,
        shares[bot],
        samples[bot],
      ];
      tally.shares.push(Math.min(1, share * scale));
      tally.unseen += (unseenLuck / (battle.rounds * shares.length)) ** 2;
      tally.won += Number(shares.every((other, at) => at === bot || other < share));
      for (const [part, value] of own.entries()) {
        const index = battle.repeat * own.length + part;
        const { total, count } = tally.samples.get(index) ?? { total: 0, count: 0 };
        tally.samples.set(index, { total: total + value * scale, count: count + 1 });
      }
    }
  }
  return [...tallies.values()];
}

/**
 * Half the 95% interval of the first's share, less the second's. Their own battle moves the two
 * opposite ways, which taking each sample's difference allows for.
 */
function reachOf(first: Tally, second?: Tally): number {
  const sampleOf = ({ samples }: Tally, index: number): number => {
    const { total = Number.NaN, count = 1 } = samples.get(index) ?? {};
    return total / count;
  };
  const values = range(Math.max(-1, ...first.samples.keys()) + 1)
    .map((index) => sampleOf(first, index) - (second ? sampleOf(second, index) : 0))
    .filter(Number.isFinite);
  if (values.length < 2) return 1;
  const { low, high } = estimate(values);
  const unseen = sum([first, second], (it) => it && it.unseen / it.shares.length ** 2);
  return Math.hypot((high - low) / 2, 1.96 * Math.sqrt(unseen));
}

/** Best first. */
export function standingsOf(field: Field, settings: Settings, results: Results): Standing[] {
  const rows = talliesOf(field, settings, results)
    .map((tally) => ({ tally, share: mean(tally.shares) }))
    .sort((a, b) => (b.share ?? -1) - (a.share ?? -1) || byName(a.tally.player, b.tally.player));
  return rows.map(({ tally, share }, place) => {
    const reach = reachOf(tally);
    const next = rows[place + 1];
    return {
      player: tally.player,
      share,
      low: Math.max(0, (share ?? 0) - reach),
      high: Math.min(1, (share ?? 0) + reach),
      battles: tally.shares.length,
      won: tally.won,
      tooClose:
        next?.share !== undefined && (share ?? 0) - next.share <= reachOf(tally, next.tally),
    };
  });
}
