import * as z from 'zod/mini';
import { botsWithoutRoom } from './crowding.ts';
import { withImpliedTypes } from './implied-type.ts';
import { halfBot, limits } from './limits.ts';
import { type Scene, sceneSchema, sceneVersion } from './schema.ts';
import { mustBe } from './setting.ts';

/** The way to a value in a scene, such as ['bots', 0, 'walls', 'margin']. */
export type Path = readonly (string | number)[];

interface Details {
  /** The whole message in the page's words, where a control's label and `problem` would not do. */
  onPage?: string;
  /** The key at fault within `path`, if it is one that should not be there. */
  key?: string | undefined;
}

/** Input that was refused. Its message is for the user, and names the field. */
export class SceneError extends Error {
  override name = 'SceneError';
  readonly path: readonly PropertyKey[];
  /** What follows the field's name, such as "must be true or false". */
  readonly problem: string;
  readonly onPage: string | undefined;
  /** Where to look in a file. */
  readonly place: readonly PropertyKey[];

  constructor(path: readonly PropertyKey[], problem: string, { onPage, key }: Details = {}) {
    super(`${z.core.toDotPath(path) || 'The scene'} ${problem}.`);
    this.path = path;
    this.problem = problem;
    this.onPage = onPage;
    this.place = key === undefined ? path : [...path, key];
  }
}

/** @throws a SceneError for the first fault that the schema finds */
export function parseWith<Output>(schema: z.ZodMiniType<Output>, value: unknown): Output {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const key = issue?.code === 'unrecognized_keys' ? issue.keys[0] : undefined;
  throw new SceneError(issue?.path ?? [], issue?.message ?? 'is not valid', { key });
}

/** The largest whole margin that leaves a safe rectangle. */
export function largestMargin({ width, height }: Scene['arena']): number {
  return Math.ceil(Math.min(width, height) / 2) - 1;
}

const arenaOnly = z.object({ arena: sceneSchema.shape.arena }, mustBe('an object'));

/** These ranges hang on the arena. They are checked first, so that a refusal gives the true one. */
function checkAgainstArena(value: unknown): void {
  const { arena } = parseWith(arenaOnly, value);
  const size = `in an arena of ${arena.width} × ${arena.height}`;
  const check = (
    path: Path,
    given: unknown,
    most: number,
    why: string,
    fits = (it: number) => it <= most,
  ): void => {
    if (given === undefined || (typeof given === 'number' && given >= halfBot && fits(given)))
      return;
    throw new SceneError(
      path,
      mustBe(`from ${halfBot} to ${most} ${size}${why}`).error({ input: given }),
    );
  };
  const leavesRoom = (margin: number): boolean => 2 * margin < Math.min(arena.width, arena.height);
  for (let index = 0; index < limits.bots; index++) {
    const { walls, start } = (value as Partial<Scene>).bots?.[index] ?? {};
    const why = ' (more leaves no safe rectangle)';
    check(['bots', index, 'walls', 'margin'], walls?.margin, largestMargin(arena), why, leavesRoom);
    check(['bots', index, 'start', 'x'], start?.x, arena.width - halfBot, '');
    check(['bots', index, 'start', 'y'], start?.y, arena.height - halfBot, '');
  }
}

function checkMode({ bots, mode }: Scene): void {
  if (mode !== 'battle') return;
  if (bots.length < 2) {
    throw new SceneError(['bots'], `must hold 2 to ${limits.bots} bots when mode is battle`, {
      onPage: 'A battle needs at least two bots. One bot alone can only practise.',
    });
  }
  const ghost = bots.findIndex((bot) => bot.ghost);
  if (ghost >= 0) {
    throw new SceneError(['bots', ghost, 'ghost'], 'must be false when mode is battle', {
      onPage: 'A ghost cannot be in a battle. Switch Ghost off, or keep to Practice.',
    });
  }
}

function checkRules({ bots, rules }: Scene): void {
  const index = bots.findIndex((bot) => bot.robot);
  if (rules === 'classic' || index < 0) return;
  throw new SceneError(['bots', index, 'robot'], `needs rules to be "classic", not "${rules}"`, {
    onPage: 'A Java robot plays by Classic rules only, and not by those of Tank Royale.',
  });
}

function checkRoom(scene: Scene): void {
  const [bot] = botsWithoutRoom(scene);
  if (bot === undefined) return;
  const problem = 'finds no room among the other starts. Use a larger arena, or fewer starts';
  throw new SceneError(['bots', bot, 'start'], problem);
}

/**
 * Checks a scene and fills in its defaults.
 * @throws an error that names the field and what it allows
 */
export function parseScene(value: unknown): Scene {
  const version = (value as Partial<Scene> | null | undefined)?.version;
  if (typeof version === 'number' && version > sceneVersion) {
    throw new SceneError(
      ['version'],
      `is ${version}, from a newer Tanklab: this one reads version ${sceneVersion}`,
    );
  }
  checkAgainstArena(value);
  // `$schema` is for editors, and `$unused` for the warnings about a file.
  const { $schema: _, $unused: __, ...settings } = value as Record<string, unknown>;
  const { bots } = settings;
  if (Array.isArray(bots) && bots.length <= limits.bots) settings.bots = bots.map(withImpliedTypes);
  const scene = parseWith(sceneSchema, settings);
  checkMode(scene);
  checkRules(scene);
  checkRoom(scene);
  scene.bots.forEach((bot, index) => {
    bot.name ||=
      bot.robot?.main.split('.').at(-1)?.slice(0, limits.nameLength) ?? `Bot ${index + 1}`;
  });
  return scene;
}
