// Classic Robocode's set-up for a battle: a .battle file, which holds Java properties.
import { randomLcg } from 'd3-random';
import { type Pair, parseLines } from 'dot-properties';
import { type FileSource, openFile, wholeText } from '../files/open.ts';
import { plural } from '../text/numbers.ts';
import { halfBot, limits } from './limits.ts';
import { namedApart } from './names.ts';
import { parseScene, SceneError } from './parse.ts';
import { type Bot, type Scene, sceneVersion } from './schema.ts';

/** One of `selectedRobots`, such as `voidious.Diamond 1.8.22` or `my.MyRobot*`. */
export interface WantedRobot {
  written: string;
  main: string;
  version: string | undefined;
  /** The game marks with `*` a robot that is not packed in a jar. */
  inDevelopment: boolean;
}

/** x, y and heading. The game draws each that is left out, or written as `?`. */
type Position = (number | undefined)[];

export interface BattleSetup {
  settings: Pick<Scene, 'arena' | 'rounds' | 'gunCoolingRate' | 'inactivityTime'>;
  robots: WantedRobot[];
  positions: Position[];
}

type Warn = (warning: string) => void;

/** By the setting of a scene that each becomes. */
const numberKeys = {
  width: 'robocode.battleField.width',
  height: 'robocode.battleField.height',
  rounds: 'robocode.battle.numRounds',
  gunCoolingRate: 'robocode.battle.gunCoolingRate',
  inactivityTime: 'robocode.battle.rules.inactivityTime',
} as const;
const robotsKey = 'robocode.battle.selectedRobots';
const positionsKey = 'robocode.battle.initialPositions';

/** Tanklab always plays with these values. */
const fixedKeys = new Map([
  [
    'robocode.battle.hideEnemyNames',
    { value: 'false', why: 'robots always see their enemies’ names' },
  ],
  ['robocode.battle.sentryBorderSize', { value: '100', why: 'there are no border sentries' }],
]);

const gamesRounds = 10;
const mostBytes = 100_000;

interface Property {
  key: string;
  value: string;
  line: number;
}

const faultAt = ({ key, line }: Property, problem: string): Error =>
  new Error(`Line ${line}: ${key} ${problem}.`);

function propertiesIn(text: string, warn: Warn): Map<string, Property> {
  const properties = new Map<string, Property>();
  let [line, counted] = [1, 0];
  for (const node of parseLines(text, true)) {
    if (node.type !== 'PAIR') continue;
    const { key, value } = node as Pair;
    line += text.slice(counted, node.range[0]).match(/\r\n?|\n/g)?.length ?? 0;
    [counted] = node.range;
    if (properties.has(key)) warn(`Line ${line}: ${key} is written twice. The later one counts.`);
    properties.set(key, { key, value: value.trim(), line });
  }
  return properties;
}

const numberIn = (text: string): number | undefined =>
  /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : undefined;

function settingsIn(properties: Map<string, Property>): BattleSetup['settings'] {
  const given = (name: string) => properties.get(numberKeys[name as keyof typeof numberKeys]);
  const read = (name: keyof typeof numberKeys): unknown => {
    const text = given(name)?.value;
    return text === undefined ? undefined : (numberIn(text) ?? text);
  };
  try {
    const { arena, rounds, gunCoolingRate, inactivityTime } = parseScene({
      version: sceneVersion,
      arena: { width: read('width'), height: read('height') },
      rounds: read('rounds') ?? gamesRounds,
      gunCoolingRate: read('gunCoolingRate'),
      inactivityTime: read('inactivityTime'),
      bots: [{}],
    });
    if (rounds === 0) throw new SceneError(['rounds'], 'must be at least 1, not 0');
    return { arena, rounds, gunCoolingRate, inactivityTime };
  } catch (error) {
    const property = error instanceof SceneError && given(String(error.path.at(-1)));
    throw property ? faultAt(property, (error as SceneError).problem) : error;
  }
}

function robotsIn(property: Property | undefined): WantedRobot[] {
  const names = property?.value.split(',').filter((it) => it.trim()) ?? [];
  if (!property || names.length === 0) return [];
  if (names.length > limits.bots) {
    throw faultAt(
      property,
      `names ${names.length} robots, and a battle has at most ${limits.bots}`,
    );
  }
  return names.map((name) => {
    const written = name.trim();
    const [main = '', ...version] = written.replaceAll('*', ' ').trim().split(/\s+/);
    // It becomes a path on the disk.
    if (!/^[\p{L}\p{N}_$]+(\.[\p{L}\p{N}_$]+)*$/u.test(main)) {
      throw faultAt(
        property,
        `must list robots such as sample.Walls, with commas, not "${written}"`,
      );
    }
    return {
      written,
      main,
      version: version.join(' ') || undefined,
      inDevelopment: written.includes('*'),
    };
  });
}

function positionsIn(property: Property | undefined): Position[] {
  if (!property?.value) return [];
  // A comma inside brackets parts numbers, and any other parts robots.
  const items = [...property.value.matchAll(/(?:\([^()]*\)|[^,])*(?:,|$)/g)].filter(([it]) => it);
  return items.map(([item]) => {
    const written = item.replace(/,$/, '').trim();
    const parts = (/^\((.*)\)$/.exec(written)?.[1] ?? '').split(',').map((it) => it.trim());
    const isGood = (part: string): boolean => /^\??$/.test(part) || Number.isFinite(numberIn(part));
    if (!/^(\(.*\)|\??)$/.test(written) || parts.length > 3 || !parts.every(isGood)) {
      throw faultAt(property, `must list places such as (60,60,90) or (?,?,?), not "${written}"`);
    }
    return parts.map(numberIn);
  });
}

/**
 * @param warn told of each setting that is not honoured
 * @throws an error for the user, with the line at fault
 */
export async function readBattleSetup(file: FileSource, warn: Warn): Promise<BattleSetup> {
  const wanted = { name: 'a set-up for a battle', kinds: ['battle-setup'], mostBytes } as const;
  const properties = propertiesIn(await wholeText(await openFile(file, wanted)), warn);
  const known: string[] = [...Object.values(numberKeys), robotsKey, positionsKey];
  const setup = {
    settings: settingsIn(properties),
    robots: robotsIn(properties.get(robotsKey)),
    positions: positionsIn(properties.get(positionsKey)),
  };
  for (const { key, value, line } of properties.values()) {
    const fixed = fixedKeys.get(key);
    if (known.includes(key) || fixed?.value === value.toLowerCase()) continue;
    const meant = known.find((it) => it.toLowerCase() === key.toLowerCase());
    const why = fixed?.why ?? (meant ? `the game spells it ${meant}` : 'Tanklab does not know it');
    warn(`Line ${line}: ${key}=${value} does nothing, because ${why}.`);
  }
  return setup;
}

/** As in the game, a part that is left to chance is drawn once, and holds for every round. */
function startAt(position: Position, { arena }: Scene, random: () => number): Bot['start'] {
  if (position.every((it) => it === undefined)) return undefined;
  const along = (side: number): number => Math.round(2 * halfBot + random() * (side - 4 * halfBot));
  const [x = along(arena.width), y = along(arena.height), heading = Math.floor(360 * random())] =
    position;
  return { x, y, heading };
}

/**
 * @param bots one for each of the set-up's robots
 * @param warn told of each position that is not honoured
 */
export function sceneOfSetup(
  { settings, positions }: BattleSetup,
  bots: readonly Bot[],
  warn: Warn,
  seed?: number,
): Scene {
  if (bots.length < 2) {
    throw new Error(`${robotsKey} names ${plural(bots.length, 'robot')}, and a battle needs two.`);
  }
  const written = { version: sceneVersion, mode: 'battle', seed, ...settings };
  const scene = parseScene({ ...written, bots: namedApart(bots) });
  const { width, height } = scene.arena;
  const random = randomLcg(scene.seed);
  const inside = (at: number, side: number): number =>
    Math.min(side - halfBot, Math.max(halfBot, at));
  const taken: { x: number; y: number }[] = [];
  const placed = scene.bots.map((bot, index) => {
    const start = startAt(positions[index] ?? [], scene, random);
    if (!start) return bot;
    const [x, y] = [inside(start.x, width), inside(start.y, height)];
    const puts = `${positionsKey} puts ${bot.name} at (${start.x}, ${start.y})`;
    if (taken.some((it) => Math.max(Math.abs(it.x - x), Math.abs(it.y - y)) < 2 * halfBot)) {
      warn(`${puts}, on another robot. The seed places it instead.`);
      return bot;
    }
    if (x !== start.x || y !== start.y)
      warn(`${puts}, in or past a wall. It starts at (${x}, ${y}).`);
    taken.push({ x, y });
    return { ...bot, start: { ...start, x, y } };
  });
  if (
    positions
      .slice(bots.length)
      .flat()
      .some((it) => it !== undefined)
  ) {
    warn(
      `${positionsKey} has ${positions.length} places for ${bots.length} robots. The rest do nothing.`,
    );
  }
  return parseScene({ ...scene, bots: placed });
}
