import { inOtherRules } from './angles.ts';
import { placesOf, withAnnotations, withPlaces } from './annotations.ts';
import { aimPresets, gunPresets } from './gun-presets.ts';
import { halfBot } from './limits.ts';
import { largestMargin, type Path, parseScene } from './parse.ts';
import type { Bot, Point, Scene } from './schema.ts';
import { starterScripts } from './script.ts';
import { slidersOf, withSlider } from './sliders.ts';
import { surfingPresets } from './surfing.ts';

/** A script's sliders are reached like any setting, though they are kept in its code. */
function codeHolding(node: unknown, key: Path[number]): string | undefined {
  const source = key === 'sliders' && (node as { source?: unknown } | undefined)?.source;
  return typeof source === 'string' ? source : undefined;
}

function childOf(node: unknown, key: Path[number]): unknown {
  const code = codeHolding(node, key);
  if (code === undefined) return (node as Record<string, unknown> | undefined)?.[key];
  return Object.fromEntries(slidersOf(code).map(({ name, value }) => [name, value]));
}

export const valueAt = (root: unknown, path: Path): unknown => path.reduce(childOf, root);

/** A copy with one value replaced. It shares all that did not change. */
export function withValue(root: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const code = codeHolding(root, key);
  if (code !== undefined) {
    return { ...(root as object), source: withSlider(code, String(rest[0]), value) };
  }
  const child = withValue(valueAt(root, [key]), rest, value);
  return Array.isArray(root)
    ? Object.assign([...root], { [key]: child })
    : { ...(root as object), [key]: child };
}

/** Whole units, at least `inset` from every wall. */
export function withinArena({ x, y }: Point, { width, height }: Scene['arena'], inset = 0): Point {
  const clamp = (value: number, side: number): number =>
    Math.min(side - inset, Math.max(inset, Math.round(value)));
  return { x: clamp(x, width), y: clamp(y, height) };
}

/** Brings all that is placed inside an arena that is about to shrink. */
export function fittedTo(arena: Scene['arena'], scene: Scene): Scene {
  // A destination keeps its share of the way across, so that a route keeps its shape.
  const scaled = ({ x, y }: Point): Point =>
    withinArena(
      {
        x: x * Math.min(1, arena.width / scene.arena.width),
        y: y * Math.min(1, arena.height / scene.arena.height),
      },
      arena,
    );
  const isInside = ({ x, y }: Point): boolean => x <= arena.width && y <= arena.height;
  const bots = scene.bots.map((bot): Bot => {
    const { start, movement, walls } = bot;
    const { waypoints } = movement;
    const margin = Math.min(walls.margin, largestMargin(arena));
    return {
      ...bot,
      start: start && { ...start, ...withinArena(start, arena, halfBot) },
      movement: {
        ...movement,
        waypoints: waypoints.every(isInside) ? waypoints : waypoints.map(scaled),
      },
      walls: { ...walls, margin },
    };
  });
  const annotations = scene.annotations?.map((it) =>
    withPlaces(it, (place) => (place.bot || isInside(place) ? place : withinArena(place, arena))),
  );
  return withAnnotations({ ...scene, bots }, annotations);
}

/** The annotations that followed that bot go with it, and the rest stay with their own. */
export function withoutBot(scene: Scene, index: number): Scene {
  const annotations = scene.annotations
    ?.filter((it) => placesOf(it).every(([, { bot }]) => bot !== index + 1))
    .map((it) =>
      withPlaces(it, (at) => (at.bot && at.bot > index ? { ...at, bot: at.bot - 1 } : at)),
    );
  return withAnnotations({ ...scene, bots: scene.bots.toSpliced(index, 1) }, annotations);
}

/** A bot that had the name of its robot takes that of the next one. */
function namedAfterRobot(before: Scene, after: Scene, bot: number): Scene {
  const { name, robot } = before.bots[bot] ?? {};
  const follows = name === robot?.main.split('.').at(-1);
  return follows ? parseScene(withValue(after, ['bots', bot, 'name'], '')) : after;
}

/**
 * The scene with one setting changed, as a control changes it. Other rules keep the geometry,
 * a smaller arena still holds everything, a preset resets the settings that it covers, and
 * a new script begins as one that works.
 * @throws if the result is not a valid scene
 */
export function editScene(scene: Scene, path: Path, value: unknown): Scene {
  const shrinks = path[0] === 'arena' && Number(value) < Number(valueAt(scene, path));
  const arena = withValue(scene.arena, path.slice(1), value) as Scene['arena'];
  const edited = parseScene(withValue(shrinks ? fittedTo(arena, scene) : scene, path, value));
  if (path[0] === 'rules' && edited.rules !== scene.rules) {
    for (const { start } of edited.bots) {
      if (start) start.heading = inOtherRules(start.heading);
    }
  }
  if (path.at(-1) === 'robot') return namedAfterRobot(scene, edited, Number(path[1]));
  const role = path.at(-2);
  if (path.at(-1) === 'preset') {
    const presets: Record<string, object> =
      { movement: surfingPresets, gun: gunPresets }[String(role)] ?? aimPresets;
    Object.assign(
      valueAt(edited, path.slice(0, -1)) as object,
      structuredClone(presets[String(value)]),
    );
  }
  if (value === 'script' && path.at(-1) === 'type' && (role === 'movement' || role === 'gun')) {
    (valueAt(edited, path.slice(0, -1)) as { source: string }).source ||= starterScripts[role];
  }
  return edited;
}
