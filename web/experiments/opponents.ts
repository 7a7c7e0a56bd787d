import { botSchema, type Scene, type SceneInput } from '../scene/schema.ts';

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

export type OpponentName = keyof typeof roster;
export const opponents: Readonly<Record<OpponentName, Opponent>> = roster;
export const opponentNames = Object.keys(roster) as OpponentName[];
/** The built-in ones. */
export const rosterNames = opponentNames.filter((name) => opponents[name].bots);

/** A scene, and which of its bots is measured. */
export interface Match {
  scene: Scene;
  bot: number;
}

/** One from the roster takes the place of the scene's other bots, in a battle with scores. */
export function against(name: OpponentName, { scene, bot }: Match): Match {
  const { label, bots } = opponents[name];
  const own = scene.bots[bot];
  if (!bots || !own) return { scene, bot };
  const others = bots.map((settings) => botSchema.parse({ name: label, ...settings }));
  // A bot's colour follows from its place, so it keeps that place if it can.
  const place = Math.min(bot, others.length);
  const all = others.toSpliced(place, 0, { ...own, ghost: false });
  return { scene: { ...scene, mode: 'battle', bots: all }, bot: place };
}
