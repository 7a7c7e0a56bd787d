// An exercise is data. docs/exercises.md describes each field.
import * as z from 'zod/mini';
import { robotOfSource } from '../robots/source-entry.ts';
import { botSettings } from '../scene/bot-settings.ts';
import { limits } from '../scene/limits.ts';
import { type Path, parseScene, parseWith, SceneError } from '../scene/parse.ts';
import { roundsOf, type Scene, type SceneInput } from '../scene/schema.ts';
import { group, list, mustBe, ranged } from '../scene/setting.ts';
import { sliderSettings } from '../scene/sliders.ts';
import { type Goal, goalSchema, mostRounds, mostTicks, words } from './goal-schema.ts';

export const exerciseVersion = 1;
export const mostBattles = 20;

/** Java by path, as in a scene's robot. */
export type Files = Record<string, string>;

const anObject = z.record(z.string(), z.unknown(), mustBe('an object'));
const java = z.optional(
  z.union([z.string(), z.record(z.string(), z.string())], mustBe('Java, as text or by path')),
);
const idRefusal = mustBe('up to 60 small letters, digits and hyphens');
const id = z.optional(z.string(idRefusal).check(z.regex(/^[a-z\d-]{1,60}$/, idRefusal)));
const ticks = z.optional(ranged(1, mostTicks, true));

/** One of the battles that an answer is judged on, as far as it differs from the scene. */
const variation = group({
  seed: z.optional(ranged(0, limits.seed, true)),
  /** By place in the scene. Each key replaces that bot's own, and null takes it away. */
  bots: z.optional(list(anObject, { max: limits.bots, of: 'bots' })),
  ticks,
});

const exerciseSchema = group({
  /** The format's version. Its name tells an exercise from a scene. */
  exercise: z.literal(exerciseVersion, mustBe(String(exerciseVersion))),
  /** The reader's work is stored under it, so that the rest can be edited later. */
  id,
  title: words(limits.titleLength),
  /** In one sentence. Left out, it is made from the goals. */
  goal: z.optional(words(300)),
  text: z._default(words(10_000), ''),
  hints: z._default(list(words(2000), { max: 20, of: 'hints' }), []),
  minutes: z.optional(ranged(1, 1000, true)),
  /** The page of the lessons that it is on. */
  chapter: id,
  /** The exercise whose code the reader is offered. */
  follows: id,
  scene: anObject,
  /** The reader's bot, by its place in the scene. */
  bot: z._default(ranged(0, limits.bots - 1, true), 0),
  battles: z.optional(list(variation, { min: 1, max: mostBattles, of: 'battles' })),
  ticks,
  /** Left out, they are the scene's. */
  rounds: z.optional(ranged(1, mostRounds, true)),
  /** With none, it is code to run and not to check. */
  goals: z._default(list(goalSchema, { max: 10, of: 'goals' }), []),
  starter: java,
  solution: java,
  /** In place of Java, the reader changes these settings. With neither, the reader drives. */
  settings: z.optional(list(words(100), { min: 1, max: 10, of: 'names of settings' })),
});

export type ExerciseInput = Omit<z.input<typeof exerciseSchema>, 'scene'> & { scene: SceneInput };

/** With its defaults filled in. As JSON, it is an exercise file. */
export interface Exercise
  extends Omit<z.output<typeof exerciseSchema>, 'scene' | 'starter' | 'solution'> {
  scene: Scene;
  battles: z.output<typeof variation>[];
  ticks: number;
  starter?: Files | undefined;
  solution?: Files | undefined;
}

/** What the reader answers with. */
export function answerKind({ starter, settings }: Exercise): 'java' | 'settings' | 'hand' {
  if (starter) return 'java';
  return settings ? 'settings' : 'hand';
}

/** Names a fault in a part by the whole way to it. */
function within<Result>(path: Path, parse: () => Result): Result {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof SceneError)) throw error;
    const key = error.place.length > error.path.length ? String(error.place.at(-1)) : undefined;
    const named = new SceneError([...path, ...error.path], error.problem, { key });
    if (named.path.length === 0) named.message = `The exercise ${error.problem}.`;
    throw named;
  }
}

/** The scene of one of its battles, before the reader's bot has its answer. */
export function battleScene({ scene, battles, rounds = 0 }: Exercise, battle: number): Scene {
  const { seed = scene.seed, bots: changes = [] } = battles[battle] ?? {};
  const bots = Array.from({ length: Math.max(scene.bots.length, changes.length) }, (_, bot) => {
    const change = changes[bot] ?? {};
    const changed = { ...scene.bots[bot], ...('robot' in change && { name: '' }), ...change };
    return Object.fromEntries(Object.entries(changed).filter(([, value]) => value !== null));
  });
  return parseScene({ ...scene, seed, rounds, bots });
}

function filesOf(field: string, code: string | Files | undefined): Files | undefined {
  if (code === undefined) return undefined;
  const given = Object.entries(typeof code === 'string' ? { 'MyRobot.java': code } : code);
  try {
    const files = given.map(([path, text]) => [path, text.replace(/\r\n?/g, '\n')]);
    const robot = robotOfSource(Object.fromEntries(files));
    return parseScene({ version: 1, bots: [{ robot }] }).bots[0]?.robot?.files;
  } catch (error) {
    const why =
      error instanceof SceneError ? `Its files ${error.problem}` : (error as Error).message;
    throw new SceneError([field], `must be a robot. ${why.replace(/\.$/, '')}`);
  }
}

function faultInGoal(goal: Goal, exercise: Exercise): string | undefined {
  const { scene, rounds = Infinity, ticks } = exercise;
  const needsEnemy = ['hit', 'win', 'see', 'bullets', 'bots', 'enemy-distance'];
  if (scene.bots.length < 2 && needsEnemy.includes('what' in goal ? goal.what : goal.type))
    return 'needs an opponent in the scene';
  if ('from' in goal && goal.from >= ticks) return `starts after the last tick, which is ${ticks}`;
  if (goal.type === 'win') {
    if (scene.mode !== 'battle') return 'needs a scene whose mode is "battle"';
    if ((goal.atLeast ?? 0) > rounds)
      return `asks for more rounds than the ${rounds} that are played`;
  }
  if (goal.type === 'avoid' && goal.rate !== undefined && goal.what !== 'bullets')
    return 'has a rate, which is only for bullets';
  if (goal.type === 'keep') {
    if ((goal.atLeast ?? goal.atMost) === undefined) return 'needs atLeast or atMost';
    if ((goal.atLeast ?? 0) > (goal.atMost ?? Infinity)) return 'has atLeast above atMost';
  }
  const { width, height } = scene.arena;
  if (goal.type === 'reach' && goal.points.some(({ x, y }) => x > width || y > height))
    return `has a point outside the arena, which is ${width} × ${height}`;
  return undefined;
}

function checkWhole(exercise: Exercise): void {
  const { scene, bot, starter, settings = [], goals, rounds, battles } = exercise;
  const own = scene.bots[bot];
  if (!own) throw new SceneError(['bot'], `must be from 0 to ${scene.bots.length - 1}, not ${bot}`);
  if (starter && scene.rules !== 'classic')
    throw new SceneError(['scene', 'rules'], 'must be "classic", since the answer is a Java robot');
  if (starter && exercise.settings)
    throw new SceneError(['settings'], 'cannot go with a starter: give one of the two');
  if (!starter && goals.length === 0) throw new SceneError(['goals'], 'must hold a goal');
  if (rounds && scene.mode !== 'battle')
    throw new SceneError(['rounds'], 'needs a scene whose mode is "battle"');
  settings.forEach((name, at) => {
    if (!botSettings.has(name) && !sliderSettings(own).has(name))
      throw new SceneError(['settings', at], `must name a bot’s setting, such as "walls.margin"`);
  });
  goals.forEach((goal, at) => {
    const fault = faultInGoal(goal, exercise);
    if (fault) throw new SceneError(['goals', at], fault);
  });
  for (const at of battles.keys()) within(['battles', at], () => battleScene(exercise, at));
}

const usualBattles = 5;
const usualTicks = { alone: 1000, perRound: 5000 };

/**
 * Checks an exercise and fills in its defaults.
 * @throws a SceneError that names the field and what it allows
 */
export function parseExercise(value: unknown): Exercise {
  const version = (value as Partial<Exercise> | null | undefined)?.exercise;
  if (typeof version !== 'number' || version > exerciseVersion) {
    throw new SceneError(
      ['exercise'],
      typeof version === 'number'
        ? `is ${version}, from a newer Tanklab: this one reads version ${exerciseVersion}`
        : mustBe(`${exerciseVersion}, the version of its format`).error({ input: version }),
    );
  }
  const written = within([], () => parseWith(exerciseSchema, value));
  const scene = within(['scene'], () => parseScene(written.scene));
  const { rounds = roundsOf(scene), starter, settings } = written;
  const seeds = Array.from({ length: starter || settings ? usualBattles : 1 }, (_, at) => ({
    seed: (scene.seed + at) % (limits.seed + 1),
  }));
  const exercise = {
    ...written,
    scene,
    rounds,
    battles: written.battles ?? seeds,
    ticks:
      written.ticks ??
      Math.min(mostTicks, rounds ? rounds * usualTicks.perRound : usualTicks.alone),
    starter: filesOf('starter', starter),
    solution: filesOf('solution', written.solution),
  };
  checkWhole(exercise);
  return exercise;
}
