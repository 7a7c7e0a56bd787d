// What to run. It is stored in links, so it keeps its meaning in every later release.

import * as z from 'zod/mini';
import { asPlayed } from '../scene/as-played.ts';
import { botOf, sceneAround } from '../scene/bot-file.ts';
import { isSweepable } from '../scene/bot-settings.ts';
import { limits } from '../scene/limits.ts';
import { parseScene, parseWith, SceneError } from '../scene/parse.ts';
import type { Scene } from '../scene/schema.ts';
import { group, list, mustBe, ranged } from '../scene/setting.ts';
import { metricNames } from './metrics.ts';
import { type Entries, opponentNames } from './opponents.ts';

export const experimentLimits = {
  seeds: 10_000,
  rounds: 1000,
  steps: 25,
  settings: 200,
  generations: 100,
  searchSeeds: 100,
  battles: 200_000,
} as const;

export const usual = {
  seeds: 20,
  rounds: 10,
  generations: 8,
  searchSeeds: 3,
} as const;

function oneOf<const Name extends string>(names: readonly Name[]): z.ZodMiniType<Name, Name> {
  return z.enum(names, mustBe(`one of ${names.join(', ')}`));
}

const toggle = z.boolean(mustBe('true or false'));
const bound = z.number(mustBe('a number'));
const notANumber = mustBe('a setting that is a number, such as gun.k');
const setting = z.string(notANumber).check(z.refine(isSweepable, notANumber));
const axis = group({
  setting,
  from: bound,
  to: bound,
  steps: ranged(2, experimentLimits.steps, true),
});

const schema = group({
  kind: oneOf(['compare', 'sweep', 'tune']),
  /** The scene to compare with, sweep or tune. Its seed is the first of the seeds. */
  a: z.optional(z.unknown()),
  b: z.optional(z.unknown()),
  bot: z._default(ranged(0, limits.bots - 1, true), 0),
  opponents: z._default(z.array(z.string(mustBe('a name')), mustBe('a list')), ['scene']),
  entries: z.optional(
    list(group({ name: z.string(mustBe('a name')), bot: z.unknown() }), {
      max: limits.entries,
      of: 'opponents',
    }),
  ),
  seeds: z._default(ranged(2, experimentLimits.seeds, true), usual.seeds),
  rounds: z._default(ranged(1, experimentLimits.rounds, true), usual.rounds),
  metric: z._default(oneOf(metricNames), 'hit-rate'),
  /** Lets each seed place the bots, whatever starts the scene gives them. */
  randomStarts: z._default(toggle, false),
  axes: z._default(list(axis, { max: 2, of: 'settings' }), []),
  generations: z._default(ranged(1, experimentLimits.generations, true), usual.generations),
  /** On which each generation is judged. */
  searchSeeds: z._default(ranged(1, experimentLimits.searchSeeds, true), usual.searchSeeds),
  /** The numbers to tune. */
  settings: z._default(list(setting, { max: experimentLimits.settings, of: 'settings' }), []),
  /** Whether a clustering gun's weights are tuned too. */
  weights: z._default(toggle, true),
  /** Lets tuning bring in features that the gun does not use yet. */
  everyFeature: z._default(toggle, false),
});

export type ExperimentInput = z.input<typeof schema>;
export type Experiment = Omit<z.output<typeof schema>, 'a' | 'b' | 'entries'> & {
  a: Scene;
  b?: Scene;
  entries?: Entries | undefined;
};

function sceneOf(name: string, value: unknown, bot: number): Scene {
  try {
    const scene = asPlayed(parseScene(value));
    if (bot < scene.bots.length) return scene;
    throw new SceneError(['bots', bot], 'is missing');
  } catch (error) {
    throw new Error(`In ${name}: ${(error as Error).message}`);
  }
}

/**
 * It may still be one that cannot be run, such as one with no opponent.
 * @throws an error that names the field
 */
export function parseExperiment(value: unknown): Experiment {
  const { a, b, entries: brought = [], ...rest } = parseWith(schema, value);
  const names = [...new Set([...opponentNames, ...brought.map(({ name }) => name)])];
  parseWith(z.object({ opponents: z.array(oneOf(names)) }), rest);
  const entries = brought
    .filter(({ name }) => rest.opponents.includes(name))
    .map(({ name, bot }) => ({ name, bot: botOf({ scene: sceneAround(bot) }) }));
  return {
    ...rest,
    opponents: names.filter((name) => rest.opponents.includes(name)),
    ...(entries.length > 0 && { entries }),
    a: sceneOf('A', a, rest.bot),
    ...(b !== undefined && { b: sceneOf('B', b, rest.bot) }),
  };
}
