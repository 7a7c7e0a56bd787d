// Keeping versions of a robot's code, and listing the earlier code that it can be compared with.
import { robot as robotSetting } from '../scene/robot.ts';
import { type CodeThatRan, earlierCodeOf } from './earlier-java.ts';
import type { ReaderState } from './reader-state.ts';
import { mainPath, type RobotSource } from './robot-source.ts';
import type { Entry, KeptVersion } from './scene-library.ts';

type Document = Pick<ReaderState['doc'], 'origin' | 'scene'>;

/** Then the oldest goes. Kept versions have no limit. */
const mostRuns = 10;
const mostFromScenes = 5;

export type OldCode =
  | ({ kind: 'kept' } & KeptVersion)
  | ({ kind: 'ran' } & CodeThatRan)
  | ({ kind: 'scene'; title: string } & CodeThatRan)
  | { kind: 'running'; source: RobotSource };

export interface ChangedFile {
  path: string;
  /** One of them is absent for a file that was added or removed. */
  before: string | undefined;
  after: string | undefined;
}

/** The editor changes the ends of a file's lines as soon as it is typed in. */
const isSameText = (a: string | undefined, b: string | undefined): boolean =>
  a === b || a?.replaceAll('\r\n', '\n').trimEnd() === b?.replaceAll('\r\n', '\n').trimEnd();

/** A main class that has been renamed is set against its old file. */
export function changedFiles(old: RobotSource, next: RobotSource): ChangedFile[] {
  const [from, to] = [mainPath(old), mainPath(next)];
  const isRenamed = !(from in next.files) && !(to in old.files);
  const before = new Map(
    Object.entries(old.files).map(([path, text]) => [isRenamed && path === from ? to : path, text]),
  );
  return [...new Set([...Object.keys(next.files), ...before.keys()])]
    .map((path) => ({ path, before: before.get(path), after: next.files[path] }))
    .filter(({ before, after }) => !isSameText(before, after));
}

export const isSameCode = (a: RobotSource, b: RobotSource): boolean =>
  a.main === b.main && changedFiles(a, b).length === 0;

/** The robots that have source in a stored scene, which may be anything. */
export function writtenRobots(scene: unknown): RobotSource[] {
  const bots = (scene as { bots?: unknown } | null)?.bots;
  return (Array.isArray(bots) ? bots : []).flatMap((bot) => {
    const { main, files } = robotSetting.safeParse(bot?.robot).data ?? {};
    return main && files ? { main, files } : [];
  });
}

/** Code belongs to the robot of its class. If there is none, its robot has been renamed or removed. */
function belongsTo({ bots }: Document['scene'], bot: number, { main }: RobotSource): boolean {
  return bots[bot]?.robot?.main === main || !bots.some(({ robot }) => robot?.main === main);
}

export const keptVersions = ({ origin, scene }: Document, bot: number): KeptVersion[] =>
  earlierCodeOf(origin).kept.value.filter(({ source }) => belongsTo(scene, bot, source));

const nextNumber = (kept: readonly KeptVersion[]): number =>
  Math.max(0, ...kept.map(({ number }) => number)) + 1;

/** @returns the new version, or the one that holds this code already */
export function keepVersion(doc: Document, bot: number, { main, files }: RobotSource): KeptVersion {
  const { kept } = earlierCodeOf(doc.origin);
  const source = { main, files };
  const same = keptVersions(doc, bot).find((it) => isSameCode(it.source, source));
  if (same) return same;
  const version = { number: nextNumber(kept.value), time: Date.now(), source };
  kept.value = [version, ...kept.value];
  return version;
}

/** @returns the way to put it back */
export function removeVersion({ origin }: Document, number: number): () => void {
  const { kept } = earlierCodeOf(origin);
  const removed = kept.value.filter((it) => it.number === number);
  kept.value = kept.value.filter((it) => it.number !== number);
  return () => {
    const isTaken = kept.value.some((it) => it.number === number);
    const back = removed.map((it) => (isTaken ? { ...it, number: nextNumber(kept.value) } : it));
    kept.value = [...kept.value, ...back].sort((a, b) => b.time - a.time);
  };
}

/** Other code is about to take the place of this. */
export function noteRun({ origin }: Document, source: RobotSource): void {
  const { ran } = earlierCodeOf(origin);
  const others = ran.value.filter((it) => !isSameCode(it.source, source));
  ran.value = [{ source, time: Date.now() }, ...others].slice(0, mostRuns);
}

/** Robots of that class in My scenes, as when a file is edited elsewhere and dropped again. */
export function codeInScenes(entries: readonly Entry[], main: string): OldCode[] {
  return entries
    .flatMap(({ scene, title, changed: time }) =>
      writtenRobots(scene).map((source) => ({ kind: 'scene', title, time, source }) as const),
    )
    .filter(({ source }) => source.main === main)
    .slice(0, mostFromScenes);
}

/**
 * What that bot's code can be compared with, the likeliest first: every kept version, and then
 * whatever differs from those and from the present code.
 */
export function oldCodeOf(
  doc: Document,
  bot: number,
  code: { present: RobotSource; running: RobotSource | undefined; elsewhere: readonly OldCode[] },
): OldCode[] {
  const { present, running, elsewhere } = code;
  const ran = earlierCodeOf(doc.origin).ran.value;
  const listed: OldCode[] = keptVersions(doc, bot).map((it) => ({ kind: 'kept', ...it }));
  const unkept: OldCode[] = [
    ...(running ? [{ kind: 'running', source: running } as const] : []),
    ...ran
      .filter(({ source }) => belongsTo(doc.scene, bot, source))
      .map((it) => ({ kind: 'ran', ...it }) as const),
    ...elsewhere,
  ];
  for (const old of unkept) {
    const known = [present, ...listed.map(({ source }) => source)];
    if (!known.some((source) => isSameCode(source, old.source))) listed.push(old);
  }
  return listed;
}
