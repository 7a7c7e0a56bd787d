import { withAnnotations } from '../scene/annotations.ts';
import { fittedBot } from '../scene/bot-file.ts';
import { type Bot, botSchema, type Scene, type SceneInput } from '../scene/schema.ts';

interface Opponent {
  label: string;
  /** Absent for the scene's own bots. More than one make a melee. */
  bots?: readonly SceneInput['bots'][number][];
}

const headOn = { type: 'head-on' } as const;
const orbiting = { margin: 20, lookahead: 160, direction: 'orbit' } as const;

const roamer = { movement: { type: 'random' }, gun: { type: 'linear' } } as const;

const roster = {
  scene: { label: 'As in the scene' },
  circle: { label: 'Circler', bots: [{ movement: { type: 'circle' }, gun: headOn }] },
  perimeter: { label: 'Wall crawler', bots: [{ movement: { type: 'perimeter' }, gun: headOn }] },
  oscillate: { label: 'Oscillator', bots: [{ movement: { type: 'oscillate' }, gun: headOn }] },
  random: { label: 'Roamer', bots: [roamer] },
  'stop-and-go': {
    label: 'Stop and go',
    bots: [{ movement: { type: 'stop-and-go' }, gun: headOn }],
  },
  orbit: {
    label: 'Orbiter',
    bots: [{ movement: { type: 'orbit' }, walls: orbiting, gun: { type: 'clustering' } }],
  },
  surf: { label: 'Surfer', bots: [{ movement: { type: 'surf' }, gun: { type: 'clustering' } }] },
  champion: {
    label: 'Champion',
    bots: [
      {
        movement: { type: 'surf', preset: 'champion' },
        gun: { type: 'clustering', preset: 'champion' },
      },
    ],
  },
  melee: {
    label: 'Melee of roamers',
    bots: Array.from({ length: 5 }, (_, index) => ({
      ...roamer,
      name: `Roamer ${index + 1}`,
      radar: { type: 'spin', gunHeatLock: true },
    })),
  },
} as const satisfies Record<string, Opponent>;

/** One of `opponentNames`, or the name of one of an experiment's `entries`. */
export type OpponentName = string;
/** The opponents that are not built in: samples, and bots that the reader brought. */
export type Entries = readonly { name: OpponentName; bot: Bot }[];

const byName = new Map<OpponentName, Opponent>(Object.entries(roster));
export const builtInOpponent = (name: OpponentName): Opponent | undefined => byName.get(name);
export const opponentLabel = (name: OpponentName): string => byName.get(name)?.label ?? name;
export const opponentNames = [...byName.keys()];
/** The built-in ones. */
export const rosterNames = opponentNames.filter((name) => byName.get(name)?.bots);

/** A scene, and which of its bots is measured. */
export interface Match {
  scene: Scene;
  bot: number;
}

/** An entry, or one from the roster, takes the place of the scene's other bots, in a battle with scores. */
export function against(name: OpponentName, { scene, bot }: Match, entries?: Entries): Match {
  const { label, bots } = byName.get(name) ?? {};
  const entry = entries?.find((it) => it.name === name)?.bot;
  const others = entry
    ? [fittedBot(entry, scene.arena)]
    : bots?.map((it) => botSchema.parse({ name: label, ...it }));
  const own = scene.bots[bot];
  if (!others || !own) return { scene, bot };
  if (entry?.robot && scene.rules !== 'classic') {
    throw new Error(`${name} is a Java robot, which needs a scene with classic rules.`);
  }
  // A bot's colour follows from its place, so it keeps that place if it can.
  const place = Math.min(bot, others.length);
  const all = others.toSpliced(place, 0, { ...own, ghost: false });
  // The annotations were written for the scene's own bots.
  return { scene: withAnnotations({ ...scene, mode: 'battle', bots: all }), bot: place };
}
