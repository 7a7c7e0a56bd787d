// The exercise that ends each chapter. None needs code: the reader drives, or chooses settings.
import type { ExerciseInput } from './exercise.ts';

export const challenges: readonly ExerciseInput[] = [
  {
    exercise: 1,
    id: 'dodge-by-hand',
    title: 'Dodge by hand',
    chapter: 'moving',
    minutes: 2,
    goal: 'Take at most 10 hits in 1,000 ticks.',
    ticks: 1000,
    goals: [
      {
        type: 'avoid',
        what: 'bullets',
        atMost: 10,
        advice: 'Keep moving, with your side to the gun.',
      },
    ],
    scene: {
      version: 1,
      bots: [
        { name: 'Violet', start: { x: 660, y: 300, heading: 0 }, walls: { smoothing: 'exact' } },
        {
          name: 'Teal',
          start: { x: 400, y: 300, heading: 90 },
          gun: { type: 'head-on', firePower: 3 },
        },
      ],
    },
  },
  {
    exercise: 1,
    id: 'hug-the-walls',
    title: 'Hug the walls',
    chapter: 'walls',
    minutes: 5,
    goal: 'Run for 2,000 ticks with no wall hit, at a mean speed of 7.5, on average within 90 of a wall, and never more than 15 outside the safe rectangle.',
    ticks: 2000,
    settings: ['walls.margin', 'walls.lookahead', 'walls.direction'],
    goals: [
      {
        type: 'keep',
        what: 'wall-distance',
        atMost: 90,
        advice: 'A wide margin or a very long probe keeps it in the middle.',
      },
      {
        type: 'keep',
        what: 'speed',
        atLeast: 7.5,
        advice:
          'A probe that is shorter than its turning radius, or turns against the orbit, makes it brake.',
      },
      {
        type: 'avoid',
        what: 'walls',
        advice: 'It needs a probe as long as its turning radius, and room for error.',
      },
      {
        type: 'avoid',
        what: 'margin',
        atMost: 15,
        advice: 'A wide margin only hides a probe that is too short.',
      },
    ],
    battles: [{}],
    scene: {
      version: 1,
      bots: [
        {
          name: 'Violet',
          start: { x: 250, y: 130, heading: 300 },
          movement: { type: 'orbit', distance: 600, reversalChance: 0 },
          walls: {
            margin: 100,
            smoothing: 'stepwise',
            lookahead: 30,
            step: 5,
            direction: 'counterclockwise',
            guard: false,
          },
        },
        { name: 'Teal', start: { x: 400, y: 300 } },
      ],
    },
  },
  {
    exercise: 1,
    id: 'watch-them-all',
    title: 'Watch them all',
    chapter: 'seeing',
    minutes: 3,
    goal: 'For 200 ticks, let no enemy go unseen for more than 3.',
    ticks: 200,
    hints: ['From a corner, the whole arena lies within 90°. East is 0°, and north is 90°.'],
    settings: ['movement.sliders.middle', 'movement.sliders.arc'],
    goals: [
      {
        type: 'see',
        within: 3,
        advice:
          'A sweep that is narrow or points elsewhere misses an enemy, and a wide one takes too long.',
      },
    ],
    battles: [{}],
    scene: {
      version: 1,
      bots: [
        {
          name: 'Violet',
          start: { x: 760, y: 560, heading: 225 },
          movement: {
            type: 'script',
            source: `let middle = slider(170, { min: 0, max: 360, step: 5 }); // Degrees, counter-clockwise from east.
let arc = slider(50, { min: 20, max: 170, step: 5 }); // The width of the sweep, in degrees.
const shortest = (turn) => Math.atan2(Math.sin(turn), Math.cos(turn));
let side = 1;

function tick(bot) {
  const edge = ((middle + (side * arc) / 2) * Math.PI) / 180;
  const turn = shortest(edge - bot.radarHeading);
  bot.turnRadar(turn);
  // It reaches the edge on this tick, so the next goes back.
  if (Math.abs(turn) <= Math.PI / 4 + 1e-9) side = -side;
}
`,
          },
        },
        {
          name: 'Teal',
          start: { x: 660, y: 160, heading: 0 },
          movement: { type: 'random' },
          walls: { margin: 110, avoidance: 'reroll', smoothing: 'none' },
        },
        {
          name: 'Rose',
          start: { x: 180, y: 460, heading: 90 },
          movement: { type: 'random' },
          walls: { margin: 110, avoidance: 'reroll', smoothing: 'none' },
        },
        {
          name: 'Gold',
          start: { x: 540, y: 400, heading: 200 },
          movement: { type: 'random' },
          walls: { margin: 110, avoidance: 'reroll', smoothing: 'none' },
        },
        {
          name: 'Slate',
          start: { x: 360, y: 220, heading: 300 },
          movement: { type: 'random' },
          walls: { margin: 110, avoidance: 'reroll', smoothing: 'none' },
        },
      ],
    },
  },
  {
    exercise: 1,
    id: 'find-the-habit',
    title: 'Find the habit',
    chapter: 'clustering',
    minutes: 5,
    goal: 'Land 100 hits in 2,000 ticks.',
    ticks: 2000,
    bot: 1,
    hints: ['It does not matter where Violet is. Count the ticks from one turn to the next.'],
    settings: ['gun.features'],
    goals: [{ type: 'hit', atLeast: 100, advice: 'What tells you that Violet is about to turn?' }],
    battles: [{}],
    scene: {
      version: 1,
      bots: [
        {
          name: 'Violet',
          start: { x: 650, y: 300, heading: 0 },
          movement: {
            type: 'script',
            source: `let way = 1;
let until = 0;
let range = 250;
function tick(bot) {
  if (bot.tick >= until) {
    way = -way;
    until = bot.tick + (way > 0 ? 36 : 32);
  }
  // A range that wanders, so that no distance or speed tells when it will turn.
  if (bot.tick % 15 === 0) range = 250 - 60 * Math.random();
  const { x, y, enemy } = bot;
  if (!enemy) return;
  const lean = (Math.hypot(x - enemy.x, y - enemy.y) - range) / 100;
  const heading = Math.atan2(y - enemy.y, x - enemy.x) + way * (Math.PI / 2 + lean);
  bot.drive(heading);
}
`,
          },
          walls: { smoothing: 'none' },
        },
        { name: 'Teal', start: { x: 400, y: 300, heading: 90 }, gun: { type: 'clustering' } },
      ],
    },
  },
  {
    exercise: 1,
    id: 'outlast-a-surfer',
    title: 'Outlast a surfer',
    chapter: 'surfing',
    minutes: 5,
    goal: 'For 8,000 ticks, dodge nine shots in ten, fire cheaper shots than Teal, and win three rounds in four.',
    ticks: 8000,
    settings: ['movement.distance', 'gun.firePower'],
    goals: [
      { type: 'avoid', what: 'bullets', rate: 0.1, advice: 'A surfer needs time to dodge.' },
      {
        type: 'win',
        rate: 0.75,
        advice: 'It runs out of energy first. Few of its shots hit, so what should they cost?',
      },
      {
        type: 'keep',
        what: 'power',
        atMost: 1.9,
        advice:
          'That was luck: its shots cost as much as Teal’s, or more. Few of them hit, so what should they cost?',
      },
    ],
    battles: [{}],
    scene: {
      version: 1,
      mode: 'battle',
      bots: [
        {
          name: 'Violet',
          movement: { type: 'surf', distance: 120 },
          gun: { type: 'linear', firePower: 3 },
        },
        { name: 'Teal', movement: { type: 'surf' }, gun: { type: 'linear', firePower: 2 } },
      ],
    },
  },
  {
    exercise: 1,
    id: 'last-one-standing',
    title: 'Last one standing',
    chapter: 'melee',
    minutes: 5,
    goal: 'For 12,000 ticks, keep watch on every enemy, and win seven rounds in ten.',
    ticks: 12000,
    settings: ['movement.type', 'radar.type'],
    goals: [
      { type: 'see', within: 40, until: 150, advice: 'A melee needs a radar that sees everyone.' },
      {
        type: 'win',
        rate: 0.7,
        advice: 'Never stop, choose the safest place to go, and be nobody’s nearest.',
      },
    ],
    battles: [{}],
    scene: {
      version: 1,
      mode: 'battle',
      arena: { width: 1000, height: 1000 },
      bots: [
        {
          name: 'Violet',
          movement: { type: 'random' },
          gun: { type: 'linear' },
          radar: { type: 'lock', gunHeatLock: true },
        },
        {
          name: 'Teal',
          movement: { type: 'orbit' },
          gun: { type: 'linear' },
          radar: { type: 'spin', gunHeatLock: true },
        },
        {
          name: 'Rose',
          movement: { type: 'anti-gravity' },
          gun: { type: 'linear' },
          radar: { type: 'spin', gunHeatLock: true },
        },
        {
          name: 'Gold',
          movement: { type: 'random' },
          gun: { type: 'linear' },
          radar: { type: 'spin', gunHeatLock: true },
        },
        {
          name: 'Slate',
          movement: { type: 'orbit' },
          gun: { type: 'linear' },
          radar: { type: 'spin', gunHeatLock: true },
        },
        {
          name: 'Cocoa',
          movement: { type: 'anti-gravity' },
          gun: { type: 'linear' },
          radar: { type: 'spin', gunHeatLock: true },
        },
      ],
    },
  },
];
