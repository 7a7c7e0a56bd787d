// The words for each fault that the core can find.
import type { Bindings } from '../engine/core.ts';
import { count, plural, times } from '../text/numbers.ts';
import { type Lesson, lessons } from './lessons.ts';

export type Kind = 'walls' | 'aim' | 'radar' | 'movement' | 'energy';
export type Numbers = Bindings.Finding;

interface Wording {
  kind: Kind;
  lesson: Lesson;
  /** One sentence. */
  text(numbers: Numbers): string;
}

/** Shots from this range on are far. */
export const farRange = 350;

export const percent = (part: number, whole: number): string =>
  `${Math.round((100 * part) / Math.max(whole, 1))}%`;

const share = ({ cases, outOf }: Numbers): string => percent(cases, outOf);
const list = new Intl.ListFormat('en-GB');

/** Two walls that take most of the crashes point to the mistake, so the others are then left out. */
function wallsOf({ cases, bars }: Numbers): string {
  const walls = ['north', 'east', 'south', 'west']
    .map((name, wall) => ({ name, crashes: bars[wall] ?? 0 }))
    .filter(({ crashes }) => crashes > 0)
    .sort((a, b) => b.crashes - a.crashes);
  if (walls.length === 1) return `always on the ${walls[0]?.name} wall`;
  const worst = walls.slice(0, 2);
  const onWorst = worst.reduce((sum, { crashes }) => sum + crashes, 0);
  const isMostly = walls.length > 2 && onWorst >= 0.75 * cases;
  const named = (isMostly ? worst : walls).map(
    ({ name, crashes }) => `${name} (${count(crashes)})`,
  );
  return `${isMostly ? 'mostly ' : ''}on the ${list.format(named)} walls`;
}

function crashes(numbers: Numbers): string {
  const { cases, size, energyLost, ticksLost } = numbers;
  const costs = [
    ...(energyLost >= 0.5 ? [`${count(energyLost)} energy`] : []),
    `${plural(ticksLost, 'tick')} at a wall`,
  ];
  return `It crashed ${times(cases)}, ${wallsOf(numbers)}, at a mean speed of ${size.toFixed(1)}, which cost ${list.format(costs)}.`;
}

const groups: Record<Numbers['group'], string> = {
  all: 'It',
  clockwise: 'When the enemy circles it clockwise, it',
  counterclockwise: 'When the enemy circles it counter-clockwise, it',
  backing: 'When the enemy drives backwards, it',
  near: `Nearer than ${farRange} units, it`,
  far: `Beyond ${farRange} units, it`,
};

/** How the shots did, and would have done with the fault mended. */
function hitRates({ group, cases, hits, betterHits }: Numbers, mended: string): string {
  const did = `${percent(hits, cases)} of ${group === 'all' ? 'its' : 'those'} ${plural(cases, 'shot')} hit`;
  return betterHits > hits ? `${did}, and ${percent(betterHits, cases)} would have ${mended}` : did;
}

function aim(lesson: Lesson, fault: (size: number) => string, mended: string): Wording {
  const text = (it: Numbers): string =>
    `${groups[it.group]} ${fault(it.size)}: ${hitRates(it, mended)}.`;
  return { kind: 'aim', lesson, text };
}

function habit(lesson: Lesson, what: string, gun: string): Wording {
  const text = (it: Numbers): string =>
    `${what}: from ${it.size} units away, ${gun} would hit it with ${share(it)} of its shots.`;
  return { kind: 'movement', lesson, text };
}

const ofTicks = (it: Numbers): string => `${share(it)} of ${plural(it.outOf, 'tick')}`;

export const faults: Record<Numbers['fault'], Wording> = {
  crashes: { kind: 'walls', lesson: lessons.smoothing, text: crashes },

  'mirrored-lead': aim(
    lessons.direction,
    () => 'leads to the wrong side',
    'with the lead mirrored',
  ),
  'no-lead': aim(
    lessons.headOn,
    () => 'aims at where the enemy is, so its bullets pass behind',
    'with a lead',
  ),
  'short-lead': aim(
    lessons.lead,
    (units) => `lags behind the enemy, and aims about ${plural(units, 'unit')} short`,
    'with a longer lead',
  ),
  'long-lead': aim(
    lessons.lead,
    (units) => `leads too far, and aims about ${plural(-units, 'unit')} ahead of the enemy`,
    'with a shorter lead',
  ),
  'stale-aim': aim(
    lessons.lead,
    (ticks) =>
      `lags behind, and aims as if the enemy were where it was about ${ticks} ticks before`,
    'without the lag',
  ),
  'aims-aside': aim(
    lessons.angles,
    (degrees) =>
      `always aims about ${Math.abs(degrees).toFixed(0)}° too far to the ${degrees > 0 ? 'left' : 'right'}`,
    'without that',
  ),
  'fires-early': {
    kind: 'aim',
    lesson: lessons.turning,
    text: (it) =>
      `It fired ${count(it.cases)} of ${plural(it.outOf, 'shot')} before the gun had turned, with about ${count(it.size)}° still to go: ${percent(it.hits, it.cases)} of them hit, and ${percent(it.betterHits, it.cases)} would have from where the gun then pointed.`,
  },
  'wild-shots': {
    kind: 'aim',
    lesson: lessons.angles,
    text: (it) =>
      `It fired ${count(it.cases)} of ${plural(it.outOf, 'shot')} (${share(it)}) so far to the side that no enemy could have reached them, even at full speed.`,
  },
  scattered: aim(
    lessons.lead,
    () => 'does not aim where the enemy goes',
    'from a simple head-on or linear gun',
  ),
  'gun-turns-long-way': {
    kind: 'aim',
    lesson: lessons.wrapping,
    text: ({ cases, ticksLost }) =>
      `Its gun turned the long way round ${times(cases)}, and so pointed away from the enemy for ${plural(ticksLost, 'tick')}.`,
  },

  'radar-slips': {
    kind: 'radar',
    lesson: lessons.lock,
    text: (it) =>
      `Its radar lost the enemy ${times(it.size)}, and did not see it on ${ofTicks(it)}.`,
  },
  'radar-spins': {
    kind: 'radar',
    lesson: lessons.lock,
    text: (it) =>
      `Its radar spins past the enemy and never locks on, so it lost the enemy ${times(it.size)} and did not see it on ${ofTicks(it)}.`,
  },
  'radar-blind': {
    kind: 'radar',
    lesson: lessons.scanning,
    text: (it) =>
      `Its radar hardly searches: it saw no enemy on ${ofTicks(it)}, and on ${percent(it.bars.at(-1) ?? 0, it.outOf)} its last look was 32 ticks old or more.`,
  },

  'stands-still': {
    kind: 'movement',
    lesson: lessons.move,
    text: (it) => `It stood still for ${ofTicks(it)}, in stops long enough for any gun to hit it.`,
  },
  'stuck-on-wall': {
    kind: 'movement',
    lesson: lessons.safeRectangle,
    text: (it) => `It was stuck on a wall for ${ofTicks(it)}, and kept driving into it.`,
  },
  'stuck-on-enemy': {
    kind: 'movement',
    lesson: lessons.distance,
    text: (it) => `It was stuck on another bot for ${ofTicks(it)}, and kept driving into it.`,
  },
  'hit-by-head-on': habit(
    lessons.dodge,
    'It hardly leaves the line of fire',
    'a gun that aims straight at it',
  ),
  'hit-by-linear': habit(
    lessons.random,
    'It keeps its course and speed for too long',
    'a simple linear gun',
  ),
  'hit-by-circular': habit(
    lessons.random,
    'It keeps driving along the same curve',
    'a simple circular gun',
  ),
  oscillates: {
    kind: 'movement',
    lesson: lessons.random,
    text: ({ cases, outOf, size }) =>
      `It goes back and forth in a rhythm that is easy to predict: ${count(cases)} of its ${plural(outOf, 'swing')} took as long as the last one that way, about ${plural(size, 'tick')}.`,
  },

  'heavy-shots': {
    kind: 'energy',
    lesson: lessons.power,
    text: ({ cases, hits, size, bars: [cost = 0, gain = 0] }) =>
      `Its ${count(cases)} heavy shots from beyond ${size} units cost ${count(cost)} energy and gave back ${count(gain)}, because only ${percent(hits, cases)} of them hit.`,
  },
  'fires-to-zero': {
    kind: 'energy',
    lesson: lessons.cost,
    text: ({ cases, outOf }) =>
      `It fired the last of its energy in ${count(cases)} of ${plural(outOf, 'round')}, and a bot with none can neither move nor fire.`,
  },
};
