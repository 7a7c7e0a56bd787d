// What a reader has done in each exercise, kept in the browser. Code is never thrown away when other
// code takes its place, whether by the reader's choice or by another tab: it joins the earlier code.
import * as z from 'zod/mini';
import type { Exercise } from '../exercises/exercise.ts';
import { isSame } from '../scene/playthrough.ts';
import type { RobotSource } from './robot-source.ts';
import type { TextStore } from './scene-library.ts';

const version = 1;
const prefix = 'tanklab.exercise.';
const earlierPrefix = 'tanklab.exercise-earlier.';
/** Of each exercise. Then the oldest goes. */
const mostEarlier = 20;

const source = z.object({ main: z.string(), files: z.record(z.string(), z.string()) });
const storedWork = z.object({
  version: z.literal(version),
  title: z.catch(z.string(), ''),
  source: z.optional(source),
  /** In milliseconds since 1970. */
  changed: z.catch(z.number(), 0),
  /** The `standardOf` the exercise when it was passed. */
  passed: z.optional(z.string()),
  /** How many are open. */
  hints: z.catch(z.number(), 0),
});
const storedEarlier = z.object({
  version: z.literal(version),
  versions: z.array(z.object({ source, changed: z.number(), why: z.string() })),
});

export type Work = z.output<typeof storedWork>;
export type EarlierCode = z.output<typeof storedEarlier>['versions'][number];

function hashOf(value: unknown): string {
  let hash = 0n;
  for (const character of JSON.stringify(value))
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.codePointAt(0) ?? 0)) * 0x100000001b3n);
  return hash.toString(36);
}

/** A shared exercise may have any id, so it never shares a built-in one's work. */
export function workName({ id, title, starter }: Exercise, isBuiltIn: boolean): string {
  return isBuiltIn ? `${id}` : `shared.${id ?? hashOf([title, starter])}`;
}

/**
 * It changes when a teacher changes what it takes to pass. The opponents count by name, since a
 * release that adds a setting must not take a pass away.
 */
export function standardOf({ goals, battles, ticks, rounds, scene }: Exercise): string {
  const names = scene.bots.map(({ name }) => name);
  return hashOf([goals.map(({ advice: _, ...goal }) => goal), battles, ticks, rounds, names]);
}

function read<Value>(schema: z.ZodMiniType<Value>, text: string | null): Value | undefined {
  try {
    return schema.parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}

export const workIn = (store: TextStore, name: string): Work | undefined =>
  read(storedWork, store.get(prefix + name));

/** By name, the latest first. */
export function allWork(store: TextStore): [string, Work][] {
  return store
    .keys()
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length))
    .flatMap((name): [string, Work][] => {
      const work = workIn(store, name);
      return work ? [[name, work]] : [];
    })
    .sort(([, a], [, b]) => b.changed - a.changed);
}

const sizeOf = ({ files }: RobotSource): number => Object.values(files).join('').length;

/** Such as a file removed, or everything selected and typed over. */
const losesMuch = (before: RobotSource, after: RobotSource): boolean =>
  Object.keys(after.files).length < Object.keys(before.files).length ||
  sizeOf(before) - sizeOf(after) > Math.min(500, sizeOf(before) / 2);

export class ExerciseWork {
  readonly name: string;
  /** Whether the last change could not be stored. It still holds until the page is closed. */
  failed = false;
  readonly #store: TextStore;
  /** As this page last read or wrote it. */
  #known: Work;
  #unstoredEarlier: EarlierCode[] = [];

  constructor(store: TextStore, name: string, title: string) {
    this.name = name;
    this.#store = store;
    this.#known = { ...(workIn(store, name) ?? { version, changed: 0, hints: 0 }), title };
  }

  get present(): Readonly<Work> {
    return this.#known;
  }

  /** The latest first. */
  get earlier(): EarlierCode[] {
    const stored = read(storedEarlier, this.#store.get(earlierPrefix + this.name));
    return [...this.#unstoredEarlier, ...(stored?.versions ?? [])];
  }

  /** Takes up what another tab has stored. */
  refresh(): void {
    const stored = workIn(this.#store, this.name);
    if (stored && !this.failed) this.#known = { ...stored, title: this.#known.title };
  }

  save(code: RobotSource): void {
    const before = this.#known.source;
    if (isSame(before, code)) return;
    const stored = workIn(this.#store, this.name)?.source;
    if (stored && !this.failed && !isSame(stored, before)) this.keep(stored, 'From another tab');
    if (before && losesMuch(before, code)) this.keep(before, 'Before a large change');
    this.#write({ source: code, changed: Date.now() });
  }

  /** Adds it to the earlier code, unless it is there. */
  keep(code: RobotSource, why: string): void {
    const { earlier } = this;
    if (earlier.some((it) => isSame(it.source, code))) return;
    const added = { source: code, changed: Date.now(), why };
    const versions = [added, ...earlier].slice(0, mostEarlier);
    const isKept = this.#set(earlierPrefix + this.name, storedEarlier, { version, versions });
    this.#unstoredEarlier = isKept ? [] : [added, ...this.#unstoredEarlier];
  }

  note(change: Partial<Pick<Work, 'passed' | 'hints'>>): void {
    this.#write(change);
  }

  /** What it does not change stays as it is stored, since another tab may have written that. */
  #write(change: Partial<Work>): void {
    const stored = this.failed ? undefined : workIn(this.#store, this.name);
    const { title, source: own } = this.#known;
    const work = { ...this.#known, ...stored, title, ...change };
    this.failed = !this.#set(prefix + this.name, storedWork, work);
    this.#known = { ...work, source: change.source ?? own };
  }

  /** What cannot be read, as from a newer release, is put aside and not written over. */
  #set<Value>(key: string, schema: z.ZodMiniType<Value>, value: Value): boolean {
    const there = this.#store.get(key);
    const isUnread = there !== null && !read(schema, there);
    if (isUnread && !this.#store.set(`tanklab.unread.${key}`, there)) return false;
    return this.#store.set(key, JSON.stringify(value));
  }
}
