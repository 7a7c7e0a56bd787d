// A moment of a battle in a link: the opening scene, what the reader did, and the tick.
import * as z from 'zod/mini';
import { TooLargeError } from '../files/errors.ts';
import { valueAt, withValue } from './edit.ts';
import { damagedLink, pack, unpack } from './fragment.ts';
import { limits } from './limits.ts';
import { point } from './movement.ts';
import { type Path, parseScene } from './parse.ts';
import {
  type Branch,
  canChangeLive,
  type Input,
  isSame,
  placedBots,
  type Recording,
} from './recording.ts';
import type { Scene } from './schema.ts';
import { ranged } from './setting.ts';

const format = { kind: 'scene', version: 1 };

/** Every edit makes a whole scene, so their sizes together are bounded too. */
const mostEditedBytes = 60_000_000;

const tick = z.int().check(z.gte(0));
const botIndex = z.int().check(z.gte(0));
const control = z.discriminatedUnion('mode', [
  z.object({ mode: z.literal('off') }),
  z.object({ mode: z.literal('towards'), point }),
  z.object({ mode: z.literal('keys'), throttle: ranged(-1, 1), turn: ranged(-1, 1) }),
]);
const path = z
  .array(z.union([z.string(), ranged(0, limits.waypoints, true)]))
  .check(z.maxLength(8));

/**
 * An edit leaves its path out when that is the last edit's, as it is all through a drag, and
 * `placed` when those are just the bots whose start it changes.
 */
const storedInput = z.union([
  z.object({ tick, bot: botIndex, helm: control }),
  z.object({
    tick,
    path: z.optional(path),
    value: z.unknown(),
    placed: z.optional(z.array(botIndex).check(z.maxLength(limits.bots))),
  }),
]);
/** Each path is x and y in whole units: first where it begins, then each tick's move. */
const storedBranch = z.object({
  tick,
  paths: z.array(z.array(z.int()).check(z.maxLength(2000))).check(z.maxLength(limits.bots)),
});
const outlook = z.object({
  bot: botIndex,
  tab: z.string(),
  overlays: z.array(z.string()).check(z.maxLength(100)),
  view: z.optional(z.string()),
  /** Left out, it is paused unless the link is to tick 0. */
  paused: z.optional(z.boolean()),
  /** A tick at which play stops, such as the end of a measured battle. */
  end: z.optional(tick),
  /** The scene is a result, and is kept under this title without waiting for an edit. */
  title: z.optional(z.string().check(z.maxLength(limits.titleLength))),
});
const stored = z.object({
  scene: z.unknown(),
  inputs: z.array(storedInput),
  tick,
  /** The tick of the last input, where the sender had rewound to before it. */
  latest: z.optional(tick),
  branch: z.optional(storedBranch),
  outlook: z.optional(outlook),
});

/** What the sender was looking at. */
export type LinkedView = z.infer<typeof outlook>;
export type Linked = Recording & { outlook?: LinkedView | undefined };

function packBranch({ tick, paths }: Branch): z.infer<typeof storedBranch> {
  const moves = (path: Float32Array): number[] => {
    const places = [...path].filter((_, index) => index % 3 < 2).map(Math.round);
    return places.map((place, index) => place - (places[index - 2] ?? 0));
  };
  return { tick, paths: paths.map(moves) };
}

function unpackBranch({ tick, paths }: z.infer<typeof storedBranch>): Branch {
  const samples = (moves: number[]): Float32Array => {
    const path: number[] = [];
    for (let index = 0; index + 1 < moves.length; index += 2) {
      const [x = 0, y = 0] = path.slice(-3);
      const [across = 0, up = 0] = moves.slice(index, index + 2);
      path.push(x + across, y + up, 0);
    }
    return Float32Array.from(path);
  };
  return { tick, paths: paths.map(samples) };
}

/** The smallest part that holds every difference. */
function changedPart(from: unknown, to: unknown): Path {
  if (!(from instanceof Object && to instanceof Object)) return [];
  if (!isSame(Object.keys(from), Object.keys(to))) return [];
  const keys: Path = Array.isArray(to) ? [...to.keys()] : Object.keys(to);
  const [key, ...others] = keys.filter((it) => !isSame(valueAt(from, [it]), valueAt(to, [it])));
  if (key === undefined || others.length > 0 || valueAt(to, [key]) === undefined) return [];
  return [key, ...changedPart(valueAt(from, [key]), valueAt(to, [key]))];
}

function checkLength({
  inputs,
  tick,
}: {
  inputs: readonly { tick: number }[];
  tick: number;
}): void {
  if (
    Math.max(tick, inputs.at(-1)?.tick ?? 0) > limits.linkTicks ||
    inputs.length > limits.linkInputs
  ) {
    const [ticks, changes] = [limits.linkTicks, limits.linkInputs].map((n) =>
      n.toLocaleString('en'),
    );
    throw new TooLargeError(`A link holds at most ${ticks} ticks and ${changes} changes.`);
  }
}

function editedBytesCounter(): (scene: Scene) => void {
  let bytes = 0;
  return (scene) => {
    bytes += JSON.stringify(scene).length;
    if (bytes > mostEditedBytes) {
      throw new TooLargeError('A link cannot hold so many changes to so large a scene.');
    }
  };
}

/**
 * @returns a URL fragment, without its `#`
 * @throws a TooLargeError if the battle has run too long; the present scene alone always fits
 */
export async function encodeLink(recording: Linked): Promise<string> {
  checkLength(recording);
  const count = editedBytesCounter();
  let { scene } = recording;
  let lastPath: Path | undefined;
  const inputs = recording.inputs.map((input) => {
    if (!('scene' in input)) return { tick: input.tick, bot: input.bot, helm: input.control };
    count(input.scene);
    const changed = changedPart(scene, input.scene);
    const path = isSame(changed, lastPath) ? undefined : changed;
    const placed = isSame(input.placed, placedBots(scene, input.scene)) ? undefined : input.placed;
    [scene, lastPath] = [input.scene, changed];
    return { tick: input.tick, path, value: valueAt(scene, changed), placed };
  });
  const { tick, outlook } = recording;
  const latest = inputs.findLast((input) => input.tick > tick)?.tick;
  const branch = recording.branch && packBranch(recording.branch);
  return pack(format, { scene: recording.scene, inputs, tick, latest, branch, outlook });
}

/** @throws an error for the user, which says whether the link is cut off, damaged or newer */
export async function decodeLink(fragment: string): Promise<Linked> {
  const { data } = stored.safeParse(await unpack(format, fragment));
  if (!data) throw new Error(damagedLink);
  checkLength(data);

  const opening = parseScene(data.scene);
  const count = editedBytesCounter();
  // Edits apply to the scene as it was stored, whatever defaults have been added since.
  let edited = data.scene;
  let scene = opening;
  let path: Path = [];
  const latest = Math.max(data.tick, Math.min(data.latest ?? 0, data.inputs.at(-1)?.tick ?? 0));
  const inputs = data.inputs.map((input, index): Input => {
    const { tick } = input;
    const bots = 'bot' in input ? [input.bot] : (input.placed ?? []);
    const inOrder = tick <= (data.inputs[index + 1]?.tick ?? latest);
    if (!inOrder || bots.some((bot) => bot >= opening.bots.length)) throw new Error(damagedLink);
    if ('bot' in input) return { tick, bot: input.bot, control: input.helm };
    const before = scene;
    path = input.path ?? path;
    edited = withValue(edited, path, input.value);
    scene = parseScene(edited);
    if (!canChangeLive(opening, scene)) throw new Error(damagedLink);
    count(scene);
    return { tick, scene, placed: input.placed ?? placedBots(before, scene) };
  });
  const branch = data.branch && unpackBranch(data.branch);
  return { scene: opening, inputs, tick: data.tick, latest, branch, outlook: data.outlook };
}
