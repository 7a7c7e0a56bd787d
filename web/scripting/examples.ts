// Working scripts for a reader to start from.
import type { SceneInput } from '../scene/schema.ts';
import { starterScripts } from '../scene/script.ts';
import type { Role } from './script.ts';

export interface Example {
  title: string;
  role: Role;
  source: string;
  /** The settings under which it shows its point. */
  walls?: SceneInput['bots'][number]['walls'];
}

const smoothingLoop = `// Wall smoothing: turn a probe until its tip is safe.
// The bot's own smoothing and guard are off, so only
// this keeps it from the walls. Try a lookahead of 30.
let margin = slider(40, { min: 18, max: 150 });
let lookahead = slider(150, { min: 10, max: 250, step: 5 });
const step = (5 * Math.PI) / 180;

function tick(bot) {
  const { width, height } = bot.arena;
  let heading = bot.heading;
  for (let tries = 0; tries < 72; tries++) {
    const x = bot.x + lookahead * Math.cos(heading);
    const y = bot.y + lookahead * Math.sin(heading);
    bot.drawLine(bot, { x, y });
    const safeX = x >= margin && x <= width - margin;
    const safeY = y >= margin && y <= height - margin;
    if (safeX && safeY) break;
    heading += step;
  }
  // A slow bot turns more tightly.
  const sharp = heading - bot.heading > 0.5;
  bot.drive(heading, sharp ? 3 : 8);
}
`;

const orbit = `// Circles the enemy, and changes direction at random.
let distance = slider(350, { min: 100, max: 600 });
let side = 1; // 1 is counter-clockwise

function tick(bot) {
  const { enemy, arena } = bot;
  if (!enemy) {
    bot.goTo({ x: arena.width / 2, y: arena.height / 2 });
    return;
  }
  if (Math.random() < 0.02) side = -side;

  const away = Math.atan2(bot.y - enemy.y, bot.x - enemy.x);
  const range = Math.hypot(bot.x - enemy.x, bot.y - enemy.y);
  // Lean in when too far, and out when too near.
  const lean = Math.tanh((range - distance) / 200) * 0.6;
  const heading = away + side * (Math.PI / 2 + lean);
  bot.drive(bot.smooth(heading, { side }));
  bot.drawLine(bot, enemy);
}
`;

const linearGun = `// Fires at where the enemy will be if it keeps its course.
const power = slider(2, { min: 0.1, max: 3 });
const bulletSpeed = 20 - 3 * power;
const clamp = (n, most) => Math.max(18, Math.min(most - 18, n));

function tick(bot) {
  const { enemy, next, arena } = bot;
  if (!enemy) return;
  const dx = enemy.speed * Math.cos(enemy.heading);
  const dy = enemy.speed * Math.sin(enemy.heading);

  // The shot leaves on the next tick, from bot.next.
  let { x, y } = enemy;
  let flown = 0;
  while (flown < Math.hypot(x - next.x, y - next.y)) {
    x = clamp(x + dx, arena.width);
    y = clamp(y + dy, arena.height);
    flown += bulletSpeed;
  }
  bot.drawLine(enemy, { x, y });
  bot.drawPoint({ x, y });
  bot.aim(Math.atan2(y - next.y, x - next.x), power);
}
`;

const clusteringGun = `// Dynamic Clustering, with a feature of your own.
const power = 2;
const bulletSpeed = 20 - 3 * power;
const escapeAngle = Math.asin(8 / bulletSpeed);
const log = new Neighbors([1, 2, 1, 2]); // a weight a feature
const waves = []; // oldest first
let k = slider(25, { min: 1, max: 100 }); // neighbours
let side = 1; // the way that the enemy last went round us
let offset = 0;
let round = 0;

// Your feature, from about 0 to 1. This one is how near
// the enemy will be to a wall in 20 ticks.
function myFeature({ x, y, heading, speed }, arena) {
  x += 20 * speed * Math.cos(heading);
  y += 20 * speed * Math.sin(heading);
  return Math.min(x, y, arena.width - x, arena.height - y) / 300;
}

const bearing = (a, b) => Math.atan2(b.y - a.y, b.x - a.x);
const range = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);
const shortest = (a) => Math.atan2(Math.sin(a), Math.cos(a));

// A wave that reaches the enemy teaches its GuessFactor.
function breaks(wave, bot) {
  const radius = (bot.tick - wave.tick) * bulletSpeed;
  if (radius < range(wave.from, bot.enemy)) return false;
  const turn = bearing(wave.from, bot.enemy) - wave.bearing;
  const factor = (wave.side * shortest(turn)) / escapeAngle;
  log.add(wave.situation, factor);
  return true;
}

// The middle of the most votes that one bullet could hit.
function peak(votes, width) {
  const sorted = Float64Array.from(votes).sort();
  let best = 0;
  let most = 0;
  for (let low = 0, high = 0; high < sorted.length; high++) {
    while (sorted[high] - sorted[low] > width) low++;
    if (high - low < most) continue;
    most = high - low + 1;
    best = (sorted[low] + sorted[high]) / 2;
  }
  return best;
}

function tick(bot) {
  const { enemy, next: from } = bot;
  if (!enemy || bot.round !== round) waves.length = 0;
  round = bot.round;
  if (!enemy) return;
  while (waves.length > 0 && breaks(waves[0], bot)) waves.shift();

  const toEnemy = bearing(from, enemy);
  const distance = range(from, enemy);
  const across = enemy.speed * Math.sin(enemy.heading - toEnemy);
  const along = enemy.speed * Math.cos(enemy.heading - toEnemy);
  side = Math.sign(across) || side;
  const situation = [
    distance / 800,
    Math.abs(across) / 8,
    along / 16,
    myFeature(enemy, bot.arena),
  ];
  waves.push({ tick: bot.tick, from, bearing: toEnemy, side, situation });

  // Only the ticks before a shot need a search.
  if (bot.gunHeat < 0.15) {
    const votes = log.nearest(situation, k).map((it) => it.value);
    offset = peak(votes, 36 / distance / escapeAngle) * escapeAngle;
  }
  const heading = toEnemy + side * offset;
  bot.aim(heading, power);
  bot.drawPoint({
    x: from.x + distance * Math.cos(heading),
    y: from.y + distance * Math.sin(heading),
  });
}
`;

const protectedWalls = { smoothing: 'exact', guard: true } as const;

export const examples = {
  goto: {
    title: 'GoTo random points',
    role: 'movement',
    source: starterScripts.movement,
    walls: protectedWalls,
  },
  smoothing: {
    title: 'Your own smoothing loop',
    role: 'movement',
    source: smoothingLoop,
    walls: { smoothing: 'none', guard: false },
  },
  orbit: { title: 'An orbit', role: 'movement', source: orbit, walls: protectedWalls },
  'head-on': { title: 'A head-on gun', role: 'gun', source: starterScripts.gun },
  linear: { title: 'A linear gun', role: 'gun', source: linearGun },
  clustering: { title: 'Clustering, with your own feature', role: 'gun', source: clusteringGun },
} as const satisfies Record<string, Example>;
