import type { SceneInput } from './schema.ts';

export interface Preset {
  /** As written in the `preset` attribute. */
  name: string;
  title: string;
  topic: 'Start here' | 'Side by side' | 'Movement' | 'Targeting' | 'Radar and melee';
  /** What to look for, or to try. */
  description: string;
  /** Shown unless the author or the reader picks others. */
  overlays: readonly string[];
  /** The group of settings that is unfolded, if not the walls'. */
  settings?: 'movement' | 'radar';
  scene: SceneInput;
}

type BotInput = SceneInput['bots'][number];

/** A bot's colour follows from its place in the list, and these are their names. */
export const botNames = [
  'Violet',
  'Teal',
  'Rose',
  'Gold',
  'Slate',
  'Cocoa',
  'Lilac',
  'Olive',
  'Plum',
  'Sand',
] as const;

const steering = ['compass', 'safe', 'destinations', 'branch', 'trails', 'probes', 'headings'];
const mishaps = ['guard', 'wall-hits'];
const shooting = ['waves', 'ridges', 'aim'];
const paths = ['destinations', 'branch', 'trails', 'wall-hits'];
const melee = ['terrain', 'pushes', 'candidates'];
export const usualOverlays: readonly string[] = [
  ...steering,
  ...mishaps,
  ...shooting,
  ...melee,
  'drawings',
];

const points = (...pairs: [number, number][]): { x: number; y: number }[] =>
  pairs.map(([x, y]) => ({ x, y }));

const named = (...bots: BotInput[]): BotInput[] =>
  bots.map((bot, index) => ({ name: botNames[index], ...bot }));

/** Two ghosts that start alike, and differ in one thing. */
function sideBySide(both: BotInput, pair: [BotInput, BotInput], ...others: BotInput[]): SceneInput {
  const bots = pair.map((own) => ({
    ghost: true,
    ...both,
    ...own,
    movement: { ...both.movement, ...own.movement },
    walls: { ...both.walls, ...own.walls },
  }));
  return { version: 1, bots: [...bots, ...others] };
}

const cornerLap = {
  type: 'goto',
  arrival: 'flow',
  waypoints: points([780, 20], [780, 580], [20, 580], [20, 20]),
} as const;

const wallRunner: BotInput = {
  start: { x: 230, y: 110, heading: 100 },
  movement: cornerLap,
  walls: { margin: 60, avoidance: 'none', smoothing: 'stepwise', lookahead: 120 },
};

const textbookWalls = {
  margin: 100,
  smoothing: 'stepwise',
  lookahead: 30,
  step: 5,
  direction: 'counterclockwise',
  guard: false,
} as const;

const orbiter: BotInput = {
  movement: { type: 'orbit' },
  walls: { margin: 20, lookahead: 160, direction: 'orbit' },
};

const champion: BotInput = {
  movement: { type: 'surf', preset: 'champion' },
  gun: { type: 'clustering', preset: 'champion' },
};

const post: BotInput = { start: { x: 400, y: 300, heading: 0 } };

const learner: BotInput = { ...post, gun: { type: 'clustering' } };
const quarry: BotInput = { ...orbiter, start: { x: 660, y: 400, heading: 150 } };
const insideTheGun = ['branch', 'trails', 'waves', 'density', 'ghosts'];
const dodging = ['branch', 'trails', 'danger', 'dodges'];

const roamer: BotInput = { movement: { type: 'random' } };
const looksRound = { type: 'oldest', gunHeatLock: true } as const;
const brawler: BotInput = { ...roamer, gun: { type: 'linear', firePower: 1 }, radar: looksRound };
const standingAt = (x: number, y: number): BotInput => ({ start: { x, y, heading: 0 } });

export const presets: readonly [Preset, ...Preset[]] = [
  {
    name: 'welcome',
    title: 'Curve and learn',
    topic: 'Start here',
    description: 'Violet laps four destinations, curving along the walls. Teal learns to hit it.',
    overlays: usualOverlays,
    scene: {
      version: 1,
      bots: named(wallRunner, {
        start: { x: 520, y: 380, heading: 270 },
        movement: { type: 'orbit', distance: 300 },
        walls: { margin: 120, lookahead: 120, direction: 'orbit' },
        gun: { type: 'clustering' },
      }),
    },
  },
  {
    name: 'wall-smoothing',
    title: 'Wall smoothing',
    topic: 'Start here',
    description: 'Pause near a wall to see each probe that was tried. Then shorten the lookahead.',
    overlays: [...steering, ...mishaps, 'turning', 'prediction'],
    scene: { version: 1, bots: named(wallRunner) },
  },
  {
    name: 'wall-hit',
    title: 'Why did it hit the wall?',
    topic: 'Start here',
    description:
      'The textbook’s probe is too short. Jump back to a × on the timeline, rewind a little, and lengthen it.',
    overlays: [...steering, ...mishaps, 'turning', 'braking', 'prediction'],
    scene: {
      version: 1,
      bots: named(
        {
          start: { x: 300, y: 200, heading: 120 },
          movement: { type: 'orbit' },
          walls: textbookWalls,
        },
        post,
      ),
    },
  },
  {
    name: 'fast-and-slow',
    title: 'Fast and slow turn',
    topic: 'Side by side',
    description: 'At speed 8 a turn has a radius of 115 units. At speed 4 it has 33.',
    overlays: [...paths, 'turning'],
    scene: sideBySide(
      {
        start: { x: 150, y: 200, heading: 90 },
        movement: {
          type: 'goto',
          arrival: 'flow',
          reverse: false,
          waypoints: points([560, 220], [240, 380]),
        },
        walls: { smoothing: 'none' },
      },
      [{ name: 'Fast' }, { name: 'Slow', movement: { maxSpeed: 4 } }],
    ),
  },
  {
    name: 'reverse',
    title: 'Reverse on and off',
    topic: 'Side by side',
    description: 'One backs straight to a point behind it. The other must drive a wide circle.',
    overlays: paths,
    scene: sideBySide(
      {
        start: { x: 400, y: 300, heading: 90 },
        movement: { type: 'goto', arrival: 'flow', waypoints: points([220, 300], [580, 300]) },
        walls: { smoothing: 'none' },
      },
      [{ name: 'Reverses' }, { name: 'Forwards only', movement: { reverse: false } }],
    ),
  },
  {
    name: 'avoidance-and-smoothing',
    title: 'Avoidance, with and without smoothing',
    topic: 'Side by side',
    description:
      'Avoidance can only mend a destination. Smoothing looks ahead on every tick, so it works in an orbit too.',
    overlays: [...paths, 'safe', 'probes'],
    scene: sideBySide(
      {
        start: { x: 300, y: 120, heading: 100 },
        movement: { type: 'orbit', distance: 340, reversalChance: 0.01 },
        walls: { margin: 40, avoidance: 'clamp', guard: false },
      },
      [
        { name: 'Smoothing', walls: { lookahead: 160 } },
        { name: 'Avoidance only', walls: { smoothing: 'none' } },
      ],
      { name: 'Enemy', ...post },
    ),
  },
  {
    name: 'textbook-and-guard',
    title: 'The textbook’s values, and the guard',
    topic: 'Side by side',
    description: 'The same short probe on both. The guard changes an order only when it must.',
    overlays: [...paths, 'safe', 'guard'],
    scene: sideBySide(
      {
        start: { x: 300, y: 250, heading: 100 },
        movement: {
          type: 'goto',
          arrival: 'flow',
          reverse: false,
          waypoints: points([700, 100], [400, 500], [100, 100]),
        },
        walls: textbookWalls,
      },
      [{ name: 'Guarded', walls: { guard: true } }, { name: 'Textbook' }],
    ),
  },
  {
    name: 'goto',
    title: 'GoTo',
    topic: 'Movement',
    description:
      'Drag the destination. Drop it beyond the safe rectangle to see avoidance move it.',
    overlays: [...paths, 'compass', 'safe', 'headings', 'braking', 'prediction'],
    scene: {
      version: 1,
      bots: named({
        start: { x: 160, y: 160, heading: 0 },
        movement: { type: 'goto', waypoints: points([750, 470]) },
        walls: { margin: 100, smoothing: 'none' },
      }),
    },
  },
  {
    name: 'orbit',
    title: 'Orbit along the walls',
    topic: 'Movement',
    description: 'The orbit is wider than the arena, so smoothing bends it to fit.',
    overlays: [...steering, ...mishaps],
    scene: {
      version: 1,
      bots: named({ ...orbiter, start: { x: 200, y: 150, heading: 120 } }, post),
    },
  },
  {
    name: 'surf',
    title: 'Wave surfing',
    topic: 'Movement',
    description: 'Violet cannot see bullets. It infers each wave from a drop in Teal’s energy.',
    overlays: dodging,
    scene: {
      version: 1,
      bots: named({ movement: { type: 'surf' } }, { ...orbiter, gun: { type: 'head-on' } }),
    },
  },
  {
    name: 'melee',
    title: 'Ten-bot melee',
    topic: 'Movement',
    description: 'Every style at once, with rounds and scores. Pick a bot to see why it steers.',
    overlays: ['branch', 'trails', 'headings', 'wall-hits'],
    scene: {
      version: 1,
      mode: 'battle',
      arena: { width: 1000, height: 1000 },
      bots: named(
        ...(['orbit', 'random', 'surf', 'stop-and-go', 'oscillate'] as const).map(
          (type): BotInput => ({ movement: { type }, gun: { type: 'clustering' } }),
        ),
        ...(['circle', 'perimeter', 'random', 'orbit', 'stop-and-go'] as const).map(
          (type): BotInput => ({ movement: { type }, gun: { type: 'head-on' } }),
        ),
      ),
    },
  },
  {
    name: 'duel',
    title: 'Clustering against head-on',
    topic: 'Targeting',
    description: 'The same movement on both, and only Violet’s gun learns. Try the top speed.',
    overlays: ['branch', 'trails', ...shooting],
    scene: {
      version: 1,
      mode: 'battle',
      bots: named(
        { ...orbiter, gun: { type: 'clustering' } },
        { ...orbiter, gun: { type: 'head-on' } },
      ),
    },
  },
  {
    name: 'inside-the-gun',
    title: 'Inside the gun',
    topic: 'Targeting',
    description: 'Pause, then change a feature’s weight under Gun, and see the vote change.',
    overlays: insideTheGun,
    scene: {
      version: 1,
      bots: named(learner, quarry),
    },
  },
  {
    name: 'by-hand',
    title: 'Dodge it by hand',
    topic: 'Targeting',
    description:
      'Drag Violet, or drive it with the arrow keys. Teal’s hit rate drops as you start, and climbs as it learns your habit.',
    overlays: insideTheGun,
    scene: {
      version: 1,
      bots: named(
        { start: { x: 560, y: 300, heading: 0 }, walls: { smoothing: 'none' } },
        {
          start: { x: 130, y: 300, heading: 90 },
          gun: {
            type: 'clustering',
            preset: 'tuned',
            k: 40,
            halfLife: 1000,
            virtualGuns: [{ type: 'head-on' }, { type: 'linear' }],
          },
        },
      ),
    },
  },
  {
    name: 'virtual-guns',
    title: 'Six guns on the same shots',
    topic: 'Targeting',
    description:
      'Only the textbook gun fires. The others are scored on where they would have aimed.',
    overlays: insideTheGun,
    scene: {
      version: 1,
      bots: named(
        {
          ...learner,
          gun: {
            type: 'clustering',
            virtualGuns: [
              { type: 'head-on' },
              { type: 'linear' },
              { type: 'circular' },
              { type: 'guess-factor' },
              { preset: 'tuned' },
            ],
          },
        },
        quarry,
      ),
    },
  },
  {
    name: 'champion',
    title: 'The champion',
    topic: 'Movement',
    description: 'Violet surfs as top bots do. Switch its parts off, and see what each is worth.',
    overlays: dodging,
    scene: {
      version: 1,
      mode: 'battle',
      bots: named(
        { ...champion, gun: { ...champion.gun, shield: false } },
        {
          movement: { type: 'surf' },
          gun: { type: 'clustering', preset: 'tuned' },
        },
      ),
    },
  },
  {
    name: 'bullet-shield',
    title: 'A bullet shield',
    topic: 'Movement',
    description:
      'Violet stands still, and shoots Teal’s bullets out of the air. Try other guns on it.',
    overlays: dodging,
    scene: {
      version: 1,
      mode: 'battle',
      bots: named(champion, { ...orbiter, gun: { type: 'circular' } }),
    },
  },
  {
    name: 'radar-lock',
    title: 'A radar that slips',
    topic: 'Radar and melee',
    description: 'Violet’s narrow beam keeps losing Teal. Under Radar, choose Lock on.',
    overlays: ['branch', 'radar', 'beliefs'],
    settings: 'radar',
    scene: {
      version: 1,
      bots: named(
        { ...orbiter, start: { x: 200, y: 200, heading: 0 }, radar: { type: 'narrow' } },
        { ...roamer, start: { x: 560, y: 380, heading: 180 } },
      ),
    },
  },
  {
    name: 'radar-melee',
    title: 'What a bot believes',
    topic: 'Radar and melee',
    description: 'Violet knows each enemy only as it last saw it. Under Radar, try each type.',
    overlays: ['branch', 'radar', 'beliefs'],
    settings: 'radar',
    scene: {
      version: 1,
      bots: named({ ...standingAt(70, 70), radar: { type: 'spin' } }, ...Array(5).fill(roamer)),
    },
  },
  {
    name: 'anti-gravity',
    title: 'Anti-gravity',
    topic: 'Radar and melee',
    description: 'Enemies and walls push Violet downhill. Drag an enemy, and its hill follows.',
    overlays: ['branch', 'trails', ...melee],
    settings: 'movement',
    scene: {
      version: 1,
      bots: named(
        { ...standingAt(330, 280), movement: { type: 'anti-gravity' }, radar: looksRound },
        standingAt(170, 420),
        standingAt(620, 170),
        { start: { x: 560, y: 450, heading: 0 }, movement: { type: 'random', maxSpeed: 4 } },
      ),
    },
  },
  {
    name: 'minimum-risk',
    title: 'Minimum risk',
    topic: 'Radar and melee',
    description:
      'Violet scores a ring of points, and drives to the safest. Pause, and drag an enemy.',
    overlays: ['branch', 'trails', ...melee],
    settings: 'movement',
    scene: {
      version: 1,
      mode: 'battle',
      arena: { width: 1000, height: 800 },
      bots: named({ ...brawler, movement: { type: 'minimum-risk' } }, ...Array(5).fill(brawler)),
    },
  },
  {
    name: 'champion-melee',
    title: 'The champion in a melee',
    topic: 'Radar and melee',
    description:
      'Violet keeps out of the crowd, dodges its shots, and aims at every enemy at once.',
    overlays: ['branch', 'trails', 'candidates'],
    settings: 'movement',
    scene: {
      version: 1,
      mode: 'battle',
      arena: { width: 1000, height: 800 },
      bots: named(champion, ...Array(5).fill({ ...brawler, movement: { type: 'minimum-risk' } })),
    },
  },
];

/** @throws an error that lists the presets, if there is none of that name */
export function findPreset(name: string): Preset {
  const preset = presets.find((candidate) => candidate.name === name);
  if (preset) return preset;
  const names = presets.map((known) => known.name).join(', ');
  throw new Error(`There is no preset named "${name}". The presets are ${names}.`);
}
