// Plays battles in the core, and shows the exported Java all that their first bots observed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withBattle } from '../../../web/engine/battle.ts';
import { javaFiles } from '../../../web/export/library.ts';
import { fixture } from '../command.ts';
import { compileJava, run } from './programs.ts';
import { write, writeFiles } from './write-files.ts';

const shell = readFileSync(fixture('export/Parity.java'), 'utf8');
const radians = (degrees) => degrees * (Math.PI / 180);

/** The state in which the first bot's SplitMix64 starts, as in cpp/geometry/random.hpp. */
function randomStateOf(seed) {
  const word = (bits) => BigInt.asUintN(64, bits);
  const mix = (start) => {
    const once = word((start ^ (start >> 30n)) * 0xbf58476d1ce4e5b9n);
    const twice = word((once ^ (once >> 27n)) * 0x94d049bb133111ebn);
    return twice ^ (twice >> 31n);
  };
  return BigInt.asIntN(64, mix(mix(BigInt(seed) + 0x9e3779b97f4a7c15n)));
}

const bulletKinds = {
  'bullet-hit': 'HIT_ENEMY',
  'hit-by-bullet': 'HIT_BY_ENEMY',
  'bullet-hit-bullet': 'HIT_BULLET',
};
const motionWords = ({ position, heading, speed }) => [position.x, position.y, heading, speed];
const listed = (items, wordsOf = (it) => it) => [items.length, ...items.flatMap(wordsOf)];

/** In the order in which Parity.java reads them. */
function observationWords({ tick, self, scans, bulletEvents, collisions, deaths }, roundTick) {
  return [
    tick,
    roundTick,
    ...motionWords(self.motion),
    ...[self.gunHeading, self.radarHeading, self.gunHeat, self.energy, self.hitWall, self.rammed],
    ...listed(scans, ({ bot, motion, energy }) => [bot, ...motionWords(motion), energy]),
    ...listed(deaths),
    ...listed(bulletEvents, ({ kind, enemy, position, heading, power }) => [
      ...[bulletKinds[kind], enemy, position.x, position.y, heading, power],
    ]),
    ...listed(collisions),
  ];
}

/** Tank Royale's wording of the orders is the plainest, whichever rules the battle has. */
function ordersOf(battle) {
  const { targetSpeed, turnRate, gunTurnRate, radarTurnRate, fire = 0 } = battle.royaleCommand(0);
  return [targetSpeed, ...[turnRate, gunTurnRate, radarTurnRate].map(radians), fire];
}

function play(scene, ticks) {
  const { arena, bots, seed, gunCoolingRate } = scene;
  const field = [arena.width, arena.height, bots.length, gunCoolingRate];
  const lines = [[...field, randomStateOf(seed)]];
  const decisions = [];
  return withBattle(scene, ({ core: battle }) => {
    for (let tick = 0, roundTick = 0; tick < ticks; tick++) {
      const seen = battle.senses(0);
      const ended = battle.roundEnded();
      if (seen.alive) lines.push([!ended, ...observationWords(seen, roundTick)]);
      if (seen.alive && !ended) decisions.push({ tick, core: ordersOf(battle) });
      roundTick = ended ? 0 : roundTick + 1;
      battle.step(1);
    }
    // String(-0) would lose the sign, which can decide which way a bot turns.
    const text = lines.map((words) => words.map((it) => (Object.is(it, -0) ? '-0' : it)).join(' '));
    return { text: text.join('\n'), decisions };
  });
}

/** Exports each scene's first bot, and compiles them all. */
export function buildBots(folder, scenes) {
  for (const [index, { bots, rules }] of scenes.entries()) {
    const packageName = `bot${index}`;
    writeFiles(
      folder,
      javaFiles(bots[0], { game: rules, shell, name: 'Parity', folder: packageName, packageName }),
    );
  }
  compileJava(folder);
}

/**
 * `differences` are the ticks on which the Java's speed, turn, gun turn, radar turn or fire power
 * is not the core's, to within rounding. The first is the one to look at. With `silentDeaths`,
 * the Java is told only how many enemies are left, as by Tank Royale 1.1.0.
 */
export async function compareOrders(folder, scenes, index, ticks, { silentDeaths = false } = {}) {
  const { text, decisions } = await play(scenes[index], ticks);
  write(folder, `bot${index}/ticks.txt`, text);
  const command = ['java', '-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];
  command.push(`-DsilentDeaths=${silentDeaths}`, `bot${index}.Parity`);
  const lines = run(folder, [...command, join(`bot${index}`, 'ticks.txt')]).split('\n');
  const differences = decisions
    .map((decision, at) => ({ ...decision, java: lines[at].split(' ').map(Number) }))
    .filter(({ core, java }) => !core.every((value, at) => Math.abs(value - java[at]) < 1e-9));
  const shots = decisions.filter(({ core }) => core[4] > 0).length;
  return { ticks: decisions.length, shots, differences };
}
