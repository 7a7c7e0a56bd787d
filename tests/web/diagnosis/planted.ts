// Robots with one planted mistake each, and their sound twins.
import { readFileSync } from 'node:fs';
import { against } from '../../../web/experiments/opponents.ts';
import { buildRobot } from '../../../web/robots/build.ts';
import { parseScene } from '../../../web/scene/parse.ts';

/** By the kind of finding that each should get. Each word is looked for in Planted.java. */
export const mistakes = {
  walls: [
    'noSmoothing',
    'shortStick',
    'noMargin',
    'sidesSwapped',
    'bodyInDegrees',
    'roam.goalsOutside',
  ],
  aim: [
    'mirrored',
    'circular.mirrored',
    'learning.mirrored',
    'oneWay',
    'learning.oneWay',
    'circular.halfLead',
    'doubleLead',
    'aside',
    'headOn.aside',
    'circular.stale',
    'headOn.stale',
    'bearingOnly',
    'gunUnwrapped',
    'early',
    'learning.early',
    'gunInDegrees',
    'gunInRadians',
    'sprays',
  ],
  radar: [
    'radarSpins',
    'radarStill',
    'radarStops',
    'radarNarrow',
    'radarUnwrapped',
    'radarBackwards',
    'radarInDegrees',
  ],
  movement: [
    'sits',
    'rests',
    'corner',
    'pushesWall',
    'pushesEnemy',
    'circles',
    'oscillates',
    'rattles',
    'neverReverses',
  ],
  energy: ['heavy', 'far.heavy', 'learning.heavy', 'toZero', 'far.learning.toZero'],
};

export const twins = [
  'linear',
  'circular',
  'learning',
  'headOn',
  'far',
  'far.learning',
  'roam',
  'roam.circular',
  'roam.learning',
];

export function plantedRobot(name) {
  const source = readFileSync(
    new URL(`../../fixtures/robots/planted/${name}.java`, import.meta.url),
    'utf8',
  );
  const main = `${/^package (\w+)/.exec(source)[1]}.${name}`;
  return { main, files: { [`${main.replace('.', '/')}.java`]: source } };
}

/** A duel of a bot with a built-in opponent or a sample. */
export function duel(bot, opponent, seed = 1, rules = 'classic') {
  const isSample = opponent.startsWith('sample.');
  const bots = isSample ? [bot, { robot: { main: opponent } }] : [bot];
  const scene = parseScene({
    version: 1,
    mode: isSample ? 'battle' : 'practice',
    rules,
    seed,
    bots,
  });
  return isSample ? scene : against(opponent, { scene, bot: 0 }).scene;
}

/** Links a robot once. It then reads its mistake from the name that each battle gives it. */
export async function planter(name) {
  const robot = plantedRobot(name);
  const options = { built: [await buildRobot(robot)] };
  return (words, opponent, seed) => {
    const scene = duel({ robot }, opponent, seed);
    const named = { ...scene.bots[0], robot: { ...robot, main: `${robot.main}.${words}` } };
    return { scene: { ...scene, bots: scene.bots.with(0, named) }, options };
  };
}
