// Robots with one planted mistake each, and their sound twins.
import { readFileSync } from 'node:fs';
import { findingsOf } from '../../../web/diagnosis/findings.ts';
import { diagnoseScene } from '../../../web/diagnosis/play.ts';
import { against } from '../../../web/experiments/opponents.ts';
import { buildRobot } from '../../../web/robots/build.ts';
import { parseScene } from '../../../web/scene/parse.ts';

const each = (text) => text.trim().split(/\s+/);

/**
 * By robot, and then by the kind of finding that each should get. Each word is looked for in the
 * robot's source.
 */
export const cases = {
  Planted: {
    sound: each(
      'linear circular learning headOn far far.learning roam roam.circular roam.learning infinityLock',
    ),
    walls: each('noSmoothing shortStick noMargin sidesSwapped bodyInDegrees roam.goalsOutside'),
    aim: each(`mirrored circular.mirrored learning.mirrored oneWay learning.oneWay circular.halfLead
      doubleLead aside headOn.aside circular.stale headOn.stale bearingOnly gunUnwrapped early
      learning.early gunInDegrees gunInRadians sprays`),
    radar: each(`radarSpins radarStill radarStops radarNarrow radarUnwrapped radarBackwards
      radarInDegrees`),
    movement: each(
      'sits rests corner pushesWall pushesEnemy circles oscillates rattles neverReverses',
    ),
    energy: each('heavy far.heavy learning.heavy toZero far.learning.toZero'),
  },
  Fresh: {
    sound: each('usual light direct direct.light'),
    walls: each('smoothsOnce looksBehind squareArena onlyUpAndDown noSouthWall'),
    aim: each(`headingInDegrees speedUnsigned sineForCosine speedIsPower fixedFlight minusStep
      seldomUpdates atanSwapped jitters delayed gunFromBody parksGun`),
    radar: each('looksAway slowSweep radarFromGun radarOneSided radarWaits'),
    movement: each(`reversesOnFire lapsWalls fixedSwing inLineOfFire crawls stopsWhenWeak
      stopsAfterStart`),
    energy: each('powerGrowsWithRange powerTen noReserve'),
  },
  Beginner: {
    sound: each('usual shortHops'),
    walls: each('straightOn'),
    aim: each('turnsFirst'),
    radar: each('neverLooks'),
    movement: each('neverMoves'),
    energy: each('fullPower'),
  },
};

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

/** Those of its first bot. */
export const findingsIn = async (scene, rounds, options?) =>
  findingsOf(await diagnoseScene(scene, 0, { rounds }, options));

/** Links a robot once. It then reads its mistake from the name that each battle gives it. */
export async function planter(name) {
  const robot = plantedRobot(name);
  const options = { built: [await buildRobot(robot)] };
  return async (words, opponent, seed, rounds) => {
    const scene = duel({ robot }, opponent, seed);
    const named = { ...scene.bots[0], robot: { ...robot, main: `${robot.main}.${words}` } };
    const bots = scene.bots.with(0, named);
    return findingsIn({ ...scene, bots }, rounds, options);
  };
}
