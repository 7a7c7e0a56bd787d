// Experiments to start from. The lessons link to them by name, as experiments/#luck.
import { isSame } from '../scene/playthrough.ts';
import type { SceneInput } from '../scene/schema.ts';
import { type Experiment, type ExperimentInput, parseExperiment } from './experiment.ts';

export interface Ready {
  title: string;
  /** What to look for. */
  description: string;
  experiment: ExperimentInput;
}

type BotInput = SceneInput['bots'][number];

const orbiter = {
  movement: { type: 'orbit' },
  walls: { margin: 20, lookahead: 160, direction: 'orbit' },
} as const;

function duel(own: BotInput): SceneInput {
  const bots = [
    { name: 'Violet', ...orbiter, ...own },
    { name: 'Teal', ...orbiter, gun: { type: 'clustering' } } as const,
  ];
  return { version: 1, mode: 'battle', bots };
}

const clustering = (gun: BotInput['gun'] = {}): SceneInput =>
  duel({ gun: { type: 'clustering', ...gun } });

const inCrowd = (type: 'random' | 'minimum-risk'): SceneInput => ({
  version: 1,
  arena: { width: 1000, height: 1000 },
  bots: [
    {
      name: 'Violet',
      movement: { type },
      gun: { type: 'linear' },
      radar: { type: 'spin', gunHeatLock: true },
    },
  ],
});

const unguarded: SceneInput = {
  version: 1,
  bots: [
    { name: 'Violet', ...orbiter, walls: { ...orbiter.walls, guard: false } },
    { name: 'Teal', movement: { type: 'random', maxSpeed: 2 }, walls: { margin: 180 } },
  ],
};

export const readyExperiments: Readonly<Record<string, Ready>> & { luck: Ready } = {
  luck: {
    title: 'Luck: 25 neighbours or 26?',
    description:
      'This change can hardly matter, yet single seeds say that it helps, or hurts, by several points.',
    experiment: { kind: 'compare', a: clustering({ k: 25 }), b: clustering({ k: 26 }), rounds: 5 },
  },
  gain: {
    title: 'A real gain: textbook against tuned',
    description: 'The two presets of the clustering gun, against three ways of moving.',
    experiment: {
      kind: 'compare',
      a: clustering(),
      b: clustering({ preset: 'tuned' }),
      opponents: ['random', 'orbit', 'stop-and-go'],
      rounds: 5,
    },
  },
  melee: {
    title: 'A melee: random against minimum risk',
    description: 'Among five roamers with the same gun, an even share of the score is 16.7%.',
    experiment: {
      kind: 'compare',
      a: inCrowd('random'),
      b: inCrowd('minimum-risk'),
      opponents: ['melee'],
      metric: 'score-share',
    },
  },
  neighbours: {
    title: 'How many neighbours?',
    description: 'Too few are noisy. Too many blur different situations together.',
    experiment: {
      kind: 'sweep',
      a: clustering(),
      opponents: ['random'],
      axes: [{ setting: 'gun.k', from: 1, to: 161, steps: 9 }],
      rounds: 5,
    },
  },
  walls: {
    title: 'Margin against lookahead',
    description: 'An orbit with the guard off. Which pairs keep it from the walls?',
    experiment: {
      kind: 'sweep',
      a: unguarded,
      metric: 'wall-hits',
      axes: [
        { setting: 'walls.lookahead', from: 20, to: 160, steps: 8 },
        { setting: 'walls.margin', from: 20, to: 70, steps: 6 },
      ],
      seeds: 10,
      rounds: 2,
    },
  },
  tune: {
    title: 'Tune the textbook gun',
    description:
      'Its four features cannot see a turn. Will a search against a circler find one that can?',
    experiment: {
      kind: 'tune',
      a: clustering(),
      opponents: ['circle'],
      everyFeature: true,
      rounds: 5,
    },
  },
};

/** The ready experiment that this is, if any. */
export function readyOf(experiment: Experiment): Ready | undefined {
  return Object.values(readyExperiments).find((ready) =>
    isSame(parseExperiment(ready.experiment), experiment),
  );
}
