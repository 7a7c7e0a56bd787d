// What it takes to win each chapter's challenge. The engine's own figures decide.

import { hitRate } from '../../web/engine/measures.ts';
import type { State, Summary } from '../../web/engine/state.ts';
import type { Scene } from '../../web/scene/schema.ts';
import { plural } from '../../web/text/numbers.ts';

/** A run to its end. */
export interface Attempt {
  scene: Scene;
  summary: Summary;
  /** On the challenge's `sampled` ticks. */
  states: readonly State[];
}

export interface Challenge {
  goal: string;
  /** It is judged on this tick. */
  ticks: number;
  /** The ticks whose states it is judged by, in order. */
  sampled?: readonly number[];
  /** Copies the settings that the reader may change. With none, the reader drives Violet. */
  allow?(scene: Scene, edited: Scene): void;
  /** How it stands so far. */
  score(summary: Summary): string;
  /** Why it was lost, and what to try. Nothing if it was won. */
  shortfall(attempt: Attempt): string | undefined;
}

const violet = <Each>({ bots }: { bots: readonly Each[] }): Each => bots[0] as Each;
const teal = <Each>({ bots }: { bots: readonly Each[] }): Each => bots[1] as Each;
const mean = (values: number[]): number => values.reduce((sum, it) => sum + it) / values.length;

const everyNth = (n: number, last: number): number[] =>
  Array.from({ length: last / n }, (_, at) => (at + 1) * n);

const arena = { width: 800, height: 600 };
function wallGap(state: State): number {
  const { x, y } = violet(state);
  return Math.min(x, y, arena.width - x, arena.height - y);
}

/** The radar's first look round is not held against it. */
const ticksToSettle = 20;

function longestUnseen(states: readonly State[]): number {
  const lastSeen = new Map<number, number>();
  const ages = states.map((state) => {
    for (const bot of violet(state).scanned) lastSeen.set(bot, state.tick);
    const enemies = [...state.bots.keys()].filter((bot) => bot > 0 && state.bots[bot]?.alive);
    const oldest = Math.min(state.tick, ...enemies.map((bot) => lastSeen.get(bot) ?? 0));
    return violet(state).alive ? state.tick - oldest : 0;
  });
  return Math.max(...ages.slice(ticksToSettle));
}

const roundsWon = (summary: Summary): string =>
  `Rounds won: ${violet(summary).wins} of ${summary.rounds}.`;

export const challenges = {
  dodge: {
    goal: 'Take at most 10 hits in 1,000 ticks.',
    ticks: 1000,
    score: (summary) => `Hits taken: ${teal(summary).hits}.`,
    shortfall: ({ summary }) =>
      teal(summary).hits > 10
        ? 'The most is 10. Keep moving, with your side to the gun.'
        : undefined,
  },
  hug: {
    goal: 'Run for 2,000 ticks with no wall hit, at a mean speed of 7.5, and on average within 90 of a wall. Never go more than 15 outside the safe rectangle.',
    ticks: 2000,
    sampled: everyNth(10, 2000),
    allow(scene, edited) {
      const { margin, lookahead, direction } = violet(edited).walls;
      Object.assign(violet(scene).walls, { margin, lookahead, direction });
    },
    score: (summary) =>
      `Wall hits: ${violet(summary).wallHits}. Mean speed: ${violet(summary).meanSpeed.toFixed(1)}.`,
    shortfall({ scene, summary, states }) {
      const { wallHits, meanSpeed } = violet(summary);
      const gap = Math.ceil(mean(states.map(wallGap)));
      // A tank that crawls is pinned, and its wall hits come of freeing itself.
      if (wallHits > 0 && meanSpeed > 4)
        return 'It needs a probe as long as its turning radius, and room for error.';
      if (gap > 90) {
        return `It kept ${gap} from the walls, and the most is 90. A wide margin or a very long probe pens it in.`;
      }
      if (meanSpeed < 7.5) {
        return 'It needs 7.5. A probe that is short, or turns against the orbit, makes it brake.';
      }
      const outside = Math.ceil(violet(scene).walls.margin - Math.min(...states.map(wallGap)));
      return outside > 15
        ? `It went ${outside} outside the safe rectangle, and the most is 15. A wide margin only hides a probe that is too short.`
        : undefined;
    },
  },
  watch: {
    goal: 'For 200 ticks, let no enemy go unseen for more than 3.',
    ticks: 200,
    sampled: everyNth(1, 200),
    allow(scene, edited) {
      violet(scene).movement.source = violet(edited).movement.source;
    },
    score: () => '',
    shortfall({ states }) {
      const ticks = longestUnseen(states);
      if (ticks <= 3) return undefined;
      const why = ticks > 8 ? 'It was outside the sweep.' : 'The sweep is wider than it need be.';
      return `An enemy went unseen for ${plural(ticks, 'tick')}. ${why}`;
    },
  },
  habit: {
    goal: 'Land 100 hits in 2,000 ticks.',
    ticks: 2000,
    allow(scene, edited) {
      teal(scene).gun.features = teal(edited).gun.features;
    },
    score: (summary) => `Hits: ${teal(summary).hits} of ${teal(summary).shots}.`,
    shortfall: ({ summary }) =>
      teal(summary).hits < 100
        ? 'It needs 100. What tells you that Violet is about to turn?'
        : undefined,
  },
  outlast: {
    goal: 'For 8,000 ticks, dodge nine shots in ten, fire cheaper shots than Teal, and win three rounds in four.',
    ticks: 8000,
    allow(scene, edited) {
      violet(scene).movement.distance = violet(edited).movement.distance;
      violet(scene).gun.firePower = violet(edited).gun.firePower;
    },
    score: roundsWon,
    shortfall({ scene, summary }) {
      if ((hitRate(teal(summary)) ?? 0) > 0.1) {
        return 'It is hit too often. A surfer needs time to dodge.';
      }
      if (violet(summary).wins < 0.75 * summary.rounds) {
        return 'It runs out of energy first. Few of its shots hit, so what should they cost?';
      }
      return violet(scene).gun.firePower >= teal(scene).gun.firePower
        ? 'That was luck: its shots cost as much as Teal’s, or more. Few of them hit, so what should they cost?'
        : undefined;
    },
  },
  survive: {
    goal: 'For 12,000 ticks, keep watch on every enemy, and win seven rounds in ten.',
    ticks: 12_000,
    // While the arena is still crowded.
    sampled: everyNth(1, 150),
    allow(scene, edited) {
      const { type, source } = violet(edited).movement;
      Object.assign(violet(scene).movement, { type, source });
      violet(scene).radar.type = violet(edited).radar.type;
    },
    score: roundsWon,
    shortfall({ summary, states }) {
      const unseen = longestUnseen(states);
      if (unseen > 40) {
        return `An enemy went unseen for ${unseen} ticks, and the most is 40. A melee needs a radar that sees everyone.`;
      }
      return violet(summary).wins < 0.7 * summary.rounds
        ? 'Never stop, choose the safest place to go, and be nobody’s nearest.'
        : undefined;
    },
  },
} as const satisfies Record<string, Challenge>;

export type ChallengeName = keyof typeof challenges;
