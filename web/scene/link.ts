// A moment of a battle in a link: the opening scene, what the reader did, and the tick.

import * as z from 'zod/mini';
import { TooLargeError } from '../files/errors.ts';
import { valueAt, withValue } from './edit.ts';
import { damagedLink, pack, unpack } from './fragment.ts';
import { limits } from './limits.ts';
import {
  asDragStep,
  type DragStep,
  packDrag,
  storedDrag,
  storedPath,
  unpackDrag,
} from './link-drags.ts';
import { playthroughWithSmallRobots, withRobotsOf, withSmallRobots } from './link-robots.ts';
import { point } from './movement.ts';
import { type Path, parseScene } from './parse.ts';
import {
  type Branch,
  canChangeLive,
  type Input,
  isSame,
  type Playthrough,
  placedBots,
  type SceneChange,
} from './playthrough.ts';
import type { Scene } from './schema.ts';
import { ranged } from './setting.ts';

/** Version 2 adds drags. A link with none is written as version 1. */
const format = { kind: 'scene', version: 2 };

/** Every edit makes a whole scene, so their sizes together are bounded too. */
const mostEditedBytes = 60_000_000;

const tick = z.int().check(z.gte(0));
const botIndex = z.int().check(z.gte(0));
const control = z.discriminatedUnion('mode', [
  z.object({ mode: z.literal('off') }),
  z.object({ mode: z.literal('towards'), point }),
  z.object({ mode: z.literal('keys'), throttle: ranged(-1, 1), turn: ranged(-1, 1) }),
]);

/**
 * An edit leaves its path out when that is the last edit's, as it is while a slider moves, and
 * `placed` when those are just the bots whose start it changes.
 */
const storedInput = z.union([
  storedDrag,
  z.object({ tick, bot: botIndex, helm: control }),
  z.object({
    tick,
    path: z.optional(storedPath),
    value: z.unknown(),
    placed: z.optional(z.array(botIndex).check(z.maxLength(limits.bots))),
  }),
]);
/** Each path is x and y in whole units: first where it begins, then each tick's move. */
const storedBranch = z.object({
  tick,
  paths: z.array(z.array(z.int()).check(z.maxLength(2000))).check(z.maxLength(limits.bots)),
});
/** Measured from a view's own pose, so that it shows the same on a screen of any size. */
const cameraMove = z.object({
  view: z.string(),
  /** In radians. The tilt is from straight down. */
  turn: z.number(),
  tilt: z.number(),
  /** How many times as much it takes in. */
  zoom: z.number(),
  /** The point of the floor that it looks at. */
  target: z.object({ x: z.number(), y: z.number() }),
});
const outlook = z.object({
  bot: botIndex,
  tab: z.string(),
  overlays: z.array(z.string()).check(z.maxLength(100)),
  view: z.optional(z.string()),
  camera: z.optional(cameraMove),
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
/** How the reader has turned, zoomed and slid the camera. */
export type CameraMove = z.infer<typeof cameraMove>;
export type Linked = Playthrough & { outlook?: LinkedView | undefined };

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

type StoredInput = z.infer<typeof storedInput>;

function packInputs(playthrough: Playthrough): StoredInput[] {
  const count = editedBytesCounter();
  const packed: (StoredInput | [DragStep, ...DragStep[]])[] = [];
  let { scene } = playthrough;
  let lastPath: Path | undefined;
  for (const input of playthrough.inputs) {
    const { tick } = input;
    const [step, last] = [asDragStep(scene, input), packed.at(-1)];
    if (step) {
      if (Array.isArray(last) && isSame(last[0].dragged, step.dragged)) last.push(step);
      else packed.push([step]);
    } else if ('control' in input) {
      packed.push({ tick, bot: input.bot, helm: input.control });
    } else {
      const changed = changedPart(scene, input.scene);
      const path = isSame(changed, lastPath) ? undefined : [...changed];
      const usual = isSame(input.placed, placedBots(scene, input.scene));
      const placed = usual ? undefined : [...input.placed];
      packed.push({ tick, path, value: valueAt(input.scene, changed), placed });
      lastPath = changed;
    }
    if ('scene' in input) {
      scene = input.scene;
      count(scene);
    }
  }
  return packed.map((it) => (Array.isArray(it) ? packDrag(it) : it));
}

/**
 * @returns a URL fragment, without its `#`
 * @throws a TooLargeError if the battle has run too long
 */
export function encodeLink(playthrough: Linked): string {
  checkLength(playthrough);
  const { scene, tick, outlook } = playthrough;
  const inputs = packInputs(playthroughWithSmallRobots(playthrough));
  const latest = playthrough.inputs.findLast((input) => input.tick > tick)?.tick;
  const branch = playthrough.branch && packBranch(playthrough.branch);
  const version = inputs.some((input) => 'dragged' in input) ? format.version : 1;
  return pack({ ...format, version }, { scene, inputs, tick, latest, branch, outlook });
}

/** An input as it is read, before its scene has been made. */
type ReadInput =
  | Exclude<Input, SceneChange>
  | { tick: number; paths: Path[]; values: unknown[]; placed?: number[] | undefined };

function readDragStep({ dragged, tick, values }: DragStep): ReadInput {
  if (Array.isArray(dragged)) return { tick, paths: dragged, values };
  const { data } = control.safeParse({ mode: 'towards', point: { x: values[0], y: values[1] } });
  if (!data) throw new Error(damagedLink);
  return { tick, bot: dragged, control: data };
}

function readInputs(inputs: readonly StoredInput[]): ReadInput[] {
  let path: Path = [];
  return inputs.flatMap((input): ReadInput[] => {
    if ('dragged' in input) return unpackDrag(input).map(readDragStep);
    if ('bot' in input) return [{ tick: input.tick, bot: input.bot, control: input.helm }];
    path = input.path ?? path;
    return [{ tick: input.tick, paths: [path], values: [input.value], placed: input.placed }];
  });
}

/** @throws an error for the user, which says whether the link is cut off, damaged or newer */
export async function decodeLink(fragment: string): Promise<Linked> {
  const { data } = stored.safeParse(await unpack(format, fragment));
  if (!data) throw new Error(damagedLink);
  const read = readInputs(data.inputs);
  checkLength({ inputs: read, tick: data.tick });

  const opening = parseScene(data.scene);
  const count = editedBytesCounter();
  // Edits apply to the scene as it was stored, whatever defaults have been added since.
  let edited = data.scene;
  let scene = opening;
  const latest = Math.max(data.tick, Math.min(data.latest ?? 0, read.at(-1)?.tick ?? 0));
  const inputs = read.map((input, index): Input => {
    const { tick } = input;
    const bots = 'bot' in input ? [input.bot] : (input.placed ?? []);
    const inOrder = tick <= (read[index + 1]?.tick ?? latest);
    if (!inOrder || bots.some((bot) => bot >= opening.bots.length)) throw new Error(damagedLink);
    if ('bot' in input) return input;
    const before = scene;
    edited = input.paths.reduce((it, path, at) => withValue(it, path, input.values[at]), edited);
    const small = parseScene(withSmallRobots(edited, opening));
    scene = withRobotsOf(opening, small);
    if (!canChangeLive(opening, scene)) throw new Error(damagedLink);
    count(small);
    return { tick, scene, placed: input.placed ?? placedBots(before, scene) };
  });
  const branch = data.branch && unpackBranch(data.branch);
  return { scene: opening, inputs, tick: data.tick, latest, branch, outlook: data.outlook };
}
