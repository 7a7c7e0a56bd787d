// What "Why this dodge?" says and marks, against what the tank and the bullets then do.
import { expect } from 'vitest';
import { bearing, distance } from '../../../../web/arena/geometry.ts';
import { mainPaths } from '../../../../web/state/dodge-choices.ts';
import { bulletOn, nextWave } from '../../../../web/state/explained-dodge.ts';
import { commonClaims, degreesBetween, expectNear, numberIn } from './moments.ts';

const still = (speed) => Math.abs(speed) < 0.005;
const lastMoving = (speeds, at) => speeds.slice(0, at).findLast((speed) => !still(speed));

/** Whether signed speeds, from this tick's on, show that verb on tick `at`. */
const verbs = [
  [
    /^go(es|ing)? on$/,
    (speeds, at) =>
      speeds[at] * lastMoving(speeds, at) > 0 &&
      Math.abs(speeds[at]) > Math.abs(speeds[at - 1]) - 0.005,
  ],
  [
    /^brak(es?|ing)$/,
    (speeds, at) =>
      (still(speeds[at]) || speeds[at] * speeds[at - 1] > 0) &&
      Math.abs(speeds[at]) < Math.abs(speeds[at - 1]),
  ],
  [/^stop(s|ping)?$/, (speeds, at) => still(speeds[at]) && !still(speeds[at - 1])],
  [/^wait(s|ing)?$/, (speeds, at) => still(speeds[at]) && still(speeds[at - 1])],
  [/^turn(s|ing)? back$/, (speeds, at) => speeds[at] * lastMoving(speeds, at) < 0],
  [/^go(es|ing)? forwards$/, (speeds, at) => speeds[at] > 0 && still(speeds[at - 1])],
  [/^back(s|ing)? up$/, (speeds, at) => speeds[at] < 0 && still(speeds[at - 1])],
  [/^swing(s|ing)? round$/, (speeds, at) => speeds[at] >= Math.min(0, speeds[at - 1])],
  // The motions that are checked end before a crash.
  [/^hit(s|ting)? a wall$/, () => false],
];

function expectVerb(verb, speeds, at) {
  const [, shows] = verbs.find(([pattern]) => pattern.test(verb));
  if (at < speeds.length) expect(shows(speeds, at), `speeds ${speeds.slice(0, at + 1)}`).toBe(true);
}

/** The bot's motions from this tick on, for as long as it keeps to the path that was drawn. */
function onPath({ report, motions }, tolerance = 0.01) {
  const points = mainPaths(report)[0]?.points ?? [];
  const left = motions.findIndex(
    ({ position }, at) =>
      at > 0 && !(points[at - 1] && distance(position, points[at - 1]) < tolerance),
  );
  return motions.slice(0, left < 0 ? undefined : left);
}

const speedsOf = (motions) => motions.map(({ speed }) => speed);
const lead = (wave, tick, { position }) =>
  distance(wave.origin, position) - wave.speed * (tick - wave.fireTick);
const isDuel = ({ scene }) => scene.bots.length === 2;
const expectChance = (text, { chance }) => expectNear(numberIn(text), 100 * chance, 0.5);

export const dodgeClaims = [
  ...commonClaims,
  [
    /^It does not dodge waves|^To make it, choose/,
    ({ settings }) => expect(settings.movement.type).not.toBe('surf'),
  ],
  [/so it is (.*)not dodging/, ({ self }) => expect(self.steering.purpose).not.toBe('surf')],
  [
    /^No wave is in the air/,
    ({ bot, later }) => {
      const hits = later
        .flatMap(({ events }) => events)
        .filter((it) => it.kind === 'hit' && it.other === bot);
      // A bullet that is level with the bot may still catch its side.
      const [{ tick }] = later;
      expect(hits.filter((hit) => hit.fireTick < tick && hit.tick > tick + 4)).toEqual([]);
    },
  ],
  [
    /^It expects (\d+) shots? from (one|\d+) enem/,
    ({ bot, report: { waves } }, shots, enemies) => {
      const shooters = new Set(waves.map(({ enemy }) => enemy));
      const named = enemies === 'one' ? 1 : numberIn(enemies);
      expect([waves.length, shooters.size, shooters.has(bot)]).toEqual([+shots, named, false]);
    },
  ],
  [
    /^To keep clear of the crowd/,
    ({ frame }) => expect(frame.bots.filter(({ alive }) => alive).length).toBeGreaterThan(2),
  ],
  [/^It knows of no (?:wave|shot)/, ({ report }) => expect(report.waves).toEqual([])],
  [/so it circles/, ({ self }) => expect(['orbit', 'surf']).toContain(self.steering.purpose)],
  [
    /^It expects a wave as/,
    ({ tick, report }) => expect([tick, tick + 1]).toContain(nextWave(report).fireTick),
  ],
  [
    /energy (fell by|showed a shot of power) ([\d.]+),/,
    (sight, words, power) => {
      const { frame, report, tick, before } = sight;
      const wave = nextWave(report);
      const bullet = bulletOn(wave, report, frame);
      if (bullet && isDuel(sight)) expectNear(numberIn(power), bullet.power, 0.151);
      if (words !== 'fell by' || !before || wave.fireTick !== tick - 1) return;
      const fall = before.frame.bots[report.enemy].energy - frame.bots[report.enemy].energy;
      expectNear(numberIn(power), fall, 0.061);
    },
  ],
  [
    /that wave is (\d+) ticks? away/,
    (sight, ticks) => {
      const wave = nextWave(sight.report);
      const reached = onPath(sight, 1).findIndex(
        (motion, at) => lead(wave, sight.tick + at, motion) <= 0,
      );
      if (reached >= 0) expectNear(numberIn(ticks), reached - 0.5, 1.1);
      else expect(numberIn(ticks)).toBeGreaterThanOrEqual(onPath(sight, 1).length - 2);
    },
  ],
  [
    /that wave is breaking now/,
    ({ tick, report, self }) => {
      const gap = lead(nextWave(report), tick, self.motion);
      expect(gap).toBeLessThan(14);
      expect(gap).toBeGreaterThan(-60);
    },
  ],
  [
    /[:,] it (?!is |keeps)([a-z ]+)[,.]/,
    ({ motions }, verb) => expectVerb(verb, speedsOf(motions), 1),
  ],
  [
    /(?:plans|expects) to ([a-z ]+) in (\d+) tick/,
    (sight, verb, ticks) => expectVerb(verb, speedsOf(onPath(sight, 1e-3)), numberIn(ticks)),
  ],
  [
    /closing in as a rammer/,
    ({ self, report }) => {
      const seen = self.radar.contacts.find(({ bot }) => bot === report.enemy);
      expect(seen).toBeDefined();
    },
  ],
  [
    /^With the shots still to come, the risk on that path is ([\d.]+)%/,
    ({ report, rows }, risk) => {
      expect(`${risk}%`).toBe(rows[0][1]);
      for (const { chance } of report.waves)
        expect(numberIn(risk)).toBeGreaterThan(100 * chance - 0.51);
    },
  ],
  [
    /^The risk (?:on the whole path|in the next 20 ticks) is ([\d.]+)%/,
    ({ report, rows }, risk) => {
      expect(`${risk}%`).toBe(rows[0][1]);
      // Each wave's share is in it.
      expect(numberIn(risk)).toBeGreaterThan(100 * nextWave(report).chance - 0.51);
    },
  ],
  [
    /in the next 20 ticks/,
    ({ tick, report, self }) => {
      for (const wave of report.waves)
        expect(Boolean(wave.crossing)).toBe(lead(wave, tick + 20, self.motion) <= 0);
    },
  ],
  [/against ([\d.]+)% for/, ({ report }, risk) => expectChance(risk, mainPaths(report)[1])],
  [/keeps to its plan/, ({ tick, report }) => expect(report.weighedAt).toBeLessThan(tick)],
  [
    /distance and the nearer wave count for more/,
    ({ report }) => {
      const [taken, rival] = mainPaths(report);
      expect([taken.cost <= rival.cost, taken.chance > rival.chance]).toEqual([true, true]);
    },
  ],
];

/** A rival never happens, so its row is held to the line that is drawn for it. */
function checkRow([label, chance], path, { position, speed }) {
  expectChance(chance.replace('%', ''), path);
  const points = [position, ...path.points];
  const paces = points.map((point, at) =>
    at > 0 ? distance(point, points[at - 1]) : Math.abs(speed),
  );
  expect(paces[1]).toBeLessThanOrEqual(8.001);
  const [, first, later, ticks] =
    /^. · ([A-Za-z ]+?)(?:, ([a-z ]+) in (\d+) ticks?)?(?: taken)?$/.exec(label);
  for (const [verb, at] of [
    [first.toLowerCase(), 1],
    [later, Number(ticks)],
  ]) {
    // A line does not show which way the tank faces.
    if (verb === 'wait' || verb === 'stop') expect(paces[at]).toBeLessThan(0.005);
    if (verb && !['wait', 'stop', 'brake', 'hit a wall'].includes(verb))
      expect(paces[at]).toBeGreaterThan(0);
  }
}

/** The list of paths, the path that is drawn, and where it is marked to cross the next wave. */
export function checkDodgeMarks(sight) {
  const { tick, report, rows, self, settings, later, motions } = sight;
  const paths = report ? mainPaths(report) : [];
  if (paths.length === 0) {
    expect(report?.waves.filter(({ crossing }) => crossing) ?? []).toEqual([]);
    return;
  }
  const labels = rows.slice(0, paths.length).map(([label]) => label.slice(4).replace(' taken', ''));
  expect(new Set(labels).size).toBe(paths.length);
  for (const [index, path] of paths.entries()) checkRow(rows[index], path, self.motion);

  // The textbook surfer steers by where its enemy is on each tick, so only its next is certain.
  const replanned = later.findIndex(
    ({ dodge }) => dodge.report?.weighedAt !== report.weighedAt || dodge.report.paths.length === 0,
  );
  const holds =
    settings.movement.preset === 'champion' ? (replanned < 0 ? later.length - 1 : replanned) : 1;
  const kept = onPath(sight);
  expect(kept.length, 'ticks on the path').toBeGreaterThanOrEqual(
    Math.min(holds + 1, motions.length),
  );

  const wave = nextWave(report);
  if (!wave?.crossing || wave.ticksAway <= 0) return;
  const met = kept.find((motion, at) => lead(wave, tick + at + 1, motion) <= 0);
  if (!met || distance(wave.origin, met.position) < 80) return;
  const heading = bearing(wave.origin, met.position);
  expect(degreesBetween(wave.crossing.from, heading), 'into the crossing').toBeGreaterThan(0);
  expect(degreesBetween(heading, wave.crossing.to), 'short of its end').toBeGreaterThan(0);
}
