import { at, range, type Step, standStill } from './step.ts';

/**
 * Goes round the middle in short dashes, so that its present speed misleads a gun.
 * @param dashes for how many ticks of each twelve it drives, in turn
 * @param side 1 to begin counter-clockwise, or −1
 */
const stutter = (dashes: number[], side: number, reversalChance = 0) => ({
  ...at(500, 850, 90),
  movement: {
    type: 'script' as const,
    source: `const dashes = [${dashes.join(', ')}];
let side = ${side};

function tick(bot) {
  const dash = dashes[Math.floor(bot.tick / 12) % dashes.length];
  if (bot.tick % 12 === 0 && Math.random() < ${reversalChance}) side = -side;
  const dx = bot.x - bot.arena.width / 2;
  const dy = bot.y - bot.arena.height / 2;
  const lean = (Math.hypot(dx, dy) - 350) / 200;
  const heading = Math.atan2(dy, dx) + side * (Math.PI / 2 + lean);
  bot.drive(heading, bot.tick % 12 < dash ? 8 : 0);
}
`,
  },
});

const swing = (stride: number, ...start: Parameters<typeof at>) => ({
  ...at(...start),
  movement: { type: 'oscillate', stride },
});

const scene = range({ name: 'Target', walls: { smoothing: 'none' } });
const against = (...enemies: Record<string, unknown>[]) =>
  enemies.map((enemy, battle) => ({ seed: battle + 1, bots: [{}, enemy] }));

export const clustering: Step[] = [
  {
    id: 'waves',
    title: 'A gun that learns, 1: waves',
    minutes: 40,
    follows: 'beat-spinbot',
    goal: 'Stand still, and land seven shots in ten on a tank that stops and starts.',
    text: 'You need 20 hits. Finish the three methods in `Wave.java`. Then, in `Gun`, start a wave on every scan, and fire at the GuessFactor of the last wave that broke. If you bring your own code, take out the lines that drive.',
    hints: [
      'A wave’s radius is `(time - start) * speed`. The gap is the point’s distance from the origin, less that radius.',
      'For the GuessFactor, take the angle from the origin to the point. Subtract `bearing`, wrap it, divide by `escapeAngle()`, and multiply by `direction`. `angleAt` undoes those steps.',
      'Give `Gun` a list of waves, and a `direction` that is 1 or -1 like the sign of `enemy.lateralSpeed`. When that speed is 0, keep the direction that you had.',
      'On each scan, go through a copy of the list. If a wave’s gap to the enemy is 0 or less, keep its GuessFactor and remove it.',
    ],
    scene,
    battles: against(stutter([6], 1), stutter([9], -1), stutter([8], 1)),
    ticks: 700,
    goals: [standStill, { type: 'hit', atLeast: 20, rate: 0.7 }],
  },
  {
    id: 'log',
    title: 'A gun that learns, 2: a log',
    minutes: 15,
    follows: 'waves',
    goal: 'Stand still, and land seven shots in ten on a tank that keeps changing its pace.',
    text: 'You need 30 hits. The last wave is a poor guide to this enemy. Finish `Log.java`, add the GuessFactor of every wave to it, and fire at their average.',
    hints: [
      'Keep the numbers in a `List<Double>`. While it is empty, the best guess is 0.',
      'In `Gun`, write `private static final Log log = new Log();`. A static field lasts from round to round.',
      'Call `log.add` when a wave breaks, and fire at `wave.angleAt(log.bestGuess())`.',
    ],
    scene,
    battles: against(
      stutter([5, 8, 8, 8], 1),
      stutter([8, 8, 5, 8], -1),
      stutter([7, 10, 10, 10], 1),
    ),
    ticks: 1000,
    goals: [standStill, { type: 'hit', atLeast: 30, rate: 0.7 }],
  },
  {
    id: 'neighbours',
    title: 'A gun that learns, 3: neighbours',
    minutes: 45,
    follows: 'log',
    goal: 'Stand still, and land six shots in ten on a swinging tank.',
    text: 'The first 400 ticks are for learning, and after them you need 15 hits. Where this enemy goes next depends on where it is in its swing. Store a situation with each GuessFactor, and fire at the average of the nearest records.',
    hints: [
      'A situation is a `double[]`. Good features are the distance, the size of the lateral speed, and the ticks since the direction last changed.',
      'Divide each feature so that it runs from about 0 to 1: by 800, by 8 and by 60.',
      'Note the situation when the wave leaves, and keep it in a new field: `wave.situation = situation;`. Add it to the log when the wave breaks.',
      'Work out each record’s gap from the present situation. Take the 15 records with the smallest gaps: sorting the list is the easiest way.',
    ],
    scene,
    battles: against(swing(200, 400, 850, 90), swing(280, 150, 350, 0), swing(150, 560, 170, 270)),
    ticks: 1200,
    goals: [standStill, { type: 'hit', atLeast: 15, rate: 0.6, from: 400 }],
  },
  {
    id: 'peak',
    title: 'A gun that learns, 4: the peak',
    minutes: 20,
    follows: 'neighbours',
    goal: 'Stand still, and land 55% of your shots on a tank that turns back at random.',
    text: 'The first 400 ticks are for learning, and after them you need 30 hits. This enemy mostly runs on, and sometimes turns back. The average lies in between, where it seldom is. Change `bestGuess`, so that it finds the peak of the votes.',
    hints: [
      'The peak is always close to one of the votes. So try each vote, and keep the one where the density is highest.',
      'The density at a GuessFactor is a sum over all the votes. Each adds more the nearer it is.',
      'For each vote, let `away` be its difference from the GuessFactor, divided by 0.1. Add `1 / (1 + away * away)`. Use 25 neighbours or more.',
    ],
    scene,
    battles: against(stutter([8], 1, 0.18), stutter([9], -1, 0.13), swing(200, 400, 850, 90)),
    ticks: 2000,
    goals: [standStill, { type: 'hit', atLeast: 30, rate: 0.55, from: 400 }],
  },
];
