// Which of some classes is the robot.
import { howToStudyABot } from '../files/kind.ts';
import { type JavaType, simpleNameOf } from './java-outline.ts';

/** Give one of its `mains` to the function that threw it. */
export class SeveralRobotsError extends Error {
  readonly mains: string[];

  constructor(mains: string[], opening = `There are ${mains.length} robots here`) {
    const more = mains.length > 20 ? `, and ${mains.length - 20} more` : '';
    super(`${opening}: ${mains.slice(0, 20).join(', ')}${more}.`);
    this.mains = mains;
  }
}

const gameBase = /^(Advanced|Junior|RateControl|Team|I(Basic|Advanced|Junior|Team))?Robot$/;

/** With its import forgotten it still counts, so that the compiler can point that out. */
const isGameBase = (name: string): boolean =>
  gameBase.test(simpleNameOf(name)) && !name.startsWith('java.');

const isTankRoyale = (name: string): boolean => name.startsWith('dev.robocode.tankroyale.');

/** The types that have an ancestor from outside them whose meanings pass a test. */
function heirsOf(types: JavaType[], test: (meanings: string[]) => boolean): JavaType[] {
  const names = new Set(types.map(({ name }) => name));
  const children = new Map<string, JavaType[]>([...names].map((name) => [name, []]));
  const heirs = new Set<JavaType>();
  for (const type of types) {
    for (const meanings of type.parents) {
      const own = meanings.find((name) => names.has(name));
      if (own) children.get(own)?.push(type);
      else if (test(meanings)) heirs.add(type);
    }
  }
  for (const { name } of heirs) for (const child of children.get(name) ?? []) heirs.add(child);
  return [...heirs];
}

/** The game runs no class that is inside another. */
const canPlay = ({ name, isAbstract }: JavaType): boolean => !isAbstract && !name.includes('$');

/** @throws a message that says why there is none */
function robotsAmong(types: JavaType[]): JavaType[] {
  const heirs = heirsOf(types, (meanings) => meanings.some(isGameBase));
  if (heirs.some(canPlay)) return heirs.filter(canPlay);
  if (heirsOf(types, (meanings) => meanings.some(isTankRoyale)).length > 0) {
    throw new Error(`This is a bot for Tank Royale. ${howToStudyABot}`);
  }
  if (heirs[0]) {
    throw new Error(`${heirs[0].name} is abstract or inside another class, so it cannot play.`);
  }
  // A base class that is misspelt or left behind is best named by the compiler, at its line.
  const unknown = heirsOf(types, ([first = '']) => /bot/i.test(simpleNameOf(first)));
  if (unknown.some(canPlay)) return unknown.filter(canPlay);
  throw new Error(
    'There is no robot here: no class extends Robot, AdvancedRobot or another of Robocode’s robots.',
  );
}

/** Those that are robots, or are meant to be, and those of them that others extend. */
export function playableAmong(types: JavaType[]): Record<'robots' | 'bases', Set<JavaType>> {
  const mayBeBase = (meanings: string[]): boolean =>
    meanings.some(isGameBase) || /bot/i.test(simpleNameOf(meanings[0] ?? ''));
  const robots = heirsOf(types, (it) => mayBeBase(it) && !it.some(isTankRoyale)).filter(canPlay);
  const bases = new Set(robots.flatMap(({ parents }) => parents.flat()));
  const among = (isBase: boolean) =>
    new Set(robots.filter(({ name }) => bases.has(name) === isBase));
  return { robots: among(false), bases: among(true) };
}

type Sign = (name: string) => boolean;

/** As in `Walls`, `Walls.zip` and `sample.Walls_1.0.jar`, in any letter case. */
export const isNamedBy =
  (title: string): Sign =>
  (name) => {
    const lower = title.toLowerCase();
    return [name, simpleNameOf(name)].some(
      (it) => lower.startsWith(it.toLowerCase()) && /^($|[_. ])/.test(lower.slice(it.length)),
    );
  };

/** @param signs each narrows the choice, unless no robot shows it */
export function onlyOneOf(robots: string[], signs: Sign[]): string {
  const all = [...new Set(robots)].sort();
  const narrowed = (left: string[], sign: Sign) => (left.some(sign) ? left.filter(sign) : left);
  const [main, ...others] = signs.reduce(narrowed, all);
  if (main === undefined || others.length > 0) throw new SeveralRobotsError(all);
  return main;
}

/** @throws SeveralRobotsError if none stands out, or a message if there is no robot */
export function mainAmong(types: JavaType[], signs: Sign[]): string {
  const robots = robotsAmong(types);
  const bases = new Set(robots.flatMap(({ parents }) => parents.flat()));
  const isPublic: Sign = (name) => robots.some((it) => it.name === name && it.isPublic);
  return onlyOneOf(
    robots.map(({ name }) => name),
    [...signs, isPublic, (name) => !bases.has(name)],
  );
}
