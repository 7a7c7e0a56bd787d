import * as z from 'zod/mini';
import { halfBot, limits } from './limits.ts';
import { source } from './script.ts';
import { choice, custom, group, list, number, ranged, toggle, withPreset } from './setting.ts';
import { surfing, surfingPreset, surfingPresets } from './surfing.ts';

// A destination may lie beyond a wall: what avoidance does with it is a lesson.
const coordinate = ranged(-limits.largestArena, 2 * limits.largestArena);
export const point = group({ x: coordinate, y: coordinate });

const waypoints = list(point, { max: limits.waypoints, of: 'points' });

/** The declarations, for controls and the reference. To parse, use `presetMovementSchema`. */
export const movementSchema = group({
  type: choice({
    label: 'Movement',
    help: 'How the bot chooses where to go.',
    options: {
      still: 'Stand still',
      goto: 'GoTo destinations',
      random: 'Random destinations',
      orbit: 'Orbit the enemy',
      'stop-and-go': 'Stop and go',
      oscillate: 'Oscillate',
      circle: 'Circle',
      perimeter: 'Perimeter',
      surf: 'Surf waves',
      'anti-gravity': 'Anti-gravity',
      'minimum-risk': 'Minimum risk',
      script: 'Your own code',
    },
    default: 'still',
  }),
  preset: surfingPreset,
  source,
  waypoints: custom(z._default(waypoints, []), {
    label: 'Destinations',
    help: 'The points that GoTo visits, in order.',
    accepts: `up to ${limits.waypoints} points, each { x, y }`,
    when: { type: ['goto'] },
  }),
  arrival: choice({
    label: 'Arrival',
    help: 'Brake onto each point and stay on the last, or take the next early and keep lapping.',
    options: { stop: 'Stop', flow: 'Flow' },
    default: 'stop',
    when: { type: ['goto'] },
  }),
  reverse: toggle({
    label: 'Reverse',
    help: 'Back up when that takes less turning. The champion’s dodges back up even when it is off.',
    default: true,
    when: {
      type: [
        'goto',
        'random',
        'orbit',
        'stop-and-go',
        'surf',
        'anti-gravity',
        'minimum-risk',
        'script',
      ],
    },
  }),
  maxSpeed: number({
    label: 'Top speed',
    help: 'A slower bot turns more tightly.',
    unit: 'units a tick',
    min: 0,
    max: 8,
    step: 0.5,
    default: 8,
    when: {
      type: [
        'goto',
        'random',
        'orbit',
        'stop-and-go',
        'oscillate',
        'circle',
        'perimeter',
        'surf',
        'anti-gravity',
        'minimum-risk',
        'script',
      ],
    },
  }),
  distance: number({
    label: 'Distance',
    help: 'How far from the enemy the bot tries to stay. Far is safer; close hits more.',
    unit: 'units',
    min: 50,
    max: 1200,
    usualMax: 800,
    step: 10,
    default: 400,
    when: { type: ['orbit', 'stop-and-go', 'surf'] },
  }),
  reversalChance: number({
    label: 'Reversals',
    help: 'The chance, on each tick, of changing direction round the enemy.',
    min: 0,
    max: 1,
    usualMax: 0.1,
    step: 0.005,
    default: 0.015,
    when: { type: ['orbit'] },
  }),
  ...surfing,
  stride: number({
    label: 'Stride',
    help: 'The length of each dash or swing.',
    unit: 'units',
    min: 10,
    max: 1000,
    usualMax: 300,
    step: 5,
    default: 100,
    when: { type: ['oscillate'] },
  }),
  turnRate: number({
    label: 'Turn rate',
    help: 'The turn asked for on each tick, counter-clockwise if positive. Speed limits it.',
    unit: '°',
    min: -10,
    max: 10,
    step: 0.5,
    default: 10,
    when: { type: ['circle'] },
  }),
  wallPush: number({
    label: 'Wall push',
    help: 'How hard each wall pushes, where an enemy as far away pushes with 1.',
    min: 0,
    max: 10,
    usualMax: 2,
    step: 0.05,
    default: 0.2,
    when: { type: ['anti-gravity'] },
  }),
});

export const presetMovementSchema = withPreset(movementSchema, surfingPresets);

export const wallsSchema = group({
  margin: number({
    label: 'Margin',
    help: 'The gap between the walls and the safe rectangle.',
    unit: 'units',
    min: halfBot,
    max: limits.largestArena / 2,
    usualMax: 190,
    step: 1,
    default: 30,
  }),
  avoidance: choice({
    label: 'Avoidance',
    help: 'What becomes of a destination outside the safe rectangle.',
    options: { none: 'None', clamp: 'Clamp', reroll: 'Re-roll', project: 'Project' },
    default: 'clamp',
  }),
  smoothing: choice({
    label: 'Smoothing',
    help: 'Turns the heading until the probe ahead lies in the safe rectangle.',
    options: { none: 'None', stepwise: 'Stepwise', exact: 'Exact' },
    default: 'exact',
  }),
  lookahead: number({
    label: 'Lookahead',
    help: 'The length of the probe. Below the turning radius, the turn starts too late.',
    unit: 'units',
    min: 1,
    max: 400,
    step: 1,
    default: 140,
    when: { smoothing: ['stepwise', 'exact'] },
  }),
  step: number({
    label: 'Step',
    help: 'The angle between one probe and the next.',
    unit: '°',
    min: 0.1,
    max: 90,
    usualMax: 30,
    step: 0.1,
    default: 5,
    when: { smoothing: ['stepwise'] },
    advanced: true,
  }),
  direction: choice({
    label: 'Direction',
    help: 'Which way to turn a heading that is ruled out.',
    options: {
      counterclockwise: 'Counter-clockwise',
      clockwise: 'Clockwise',
      nearest: 'Nearest',
      orbit: 'Keep the orbit',
      'away-from-enemy': 'Away from the enemy',
    },
    default: 'nearest',
    when: { smoothing: ['stepwise', 'exact'] },
    advanced: true,
  }),
  guard: toggle({
    label: 'Guard',
    help: 'Changes any order after which the bot could no longer brake before a wall.',
    default: true,
  }),
});
