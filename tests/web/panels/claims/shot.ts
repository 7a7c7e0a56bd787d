// What "Why this shot?" says and marks, against the bullet and its wave.
import { expect } from 'vitest';
import { bearing, distance } from '../../../../web/arena/geometry.ts';
import { commonClaims, degreesBetween, expectNear, numberIn } from './moments.ts';

const bulletAfter = ({ bot, later }, fireTick) =>
  later
    .flatMap(({ frame }) => frame.bullets)
    .find((it) => it.owner === bot && it.fireTick === fireTick);

/** In degrees from the enemy as it was last seen: of the bullet if one leaves, or else of the aim. */
function aimOffset(sight) {
  const { wave, enemy, heading } = sight.report;
  const fired = bulletAfter(sight, wave.fireTick)?.heading ?? heading;
  return degreesBetween(bearing(wave.origin, enemy), fired);
}

/** The gun fires once it is within a twentieth of a bot's width of its aim. */
const aimSlack = ({ report }) =>
  0.51 + (1.8 / Math.max(36, distance(report.wave.origin, report.enemy))) * (180 / Math.PI);

const guessFactorOf = ({ onward, back, bearing: middle }, heading) => {
  const offset = (degreesBetween(middle, heading) * Math.PI) / 180;
  return offset / onward >= 0 ? offset / onward : -offset / back;
};

/** The weight of that enemy's guesses that a melee gun's shot passes within half a bot of. */
function voteOnTheLine({ origin, heading, guesses }, bot) {
  const onTheLine = ({ enemy, position }) => {
    const off = bearing(origin, position) - heading;
    const miss = Math.abs(Math.sin(off)) * distance(origin, position);
    return enemy === bot && Math.cos(off) > 0 && miss <= 18;
  };
  return guesses.filter(onTheLine).reduce((sum, { weight }) => sum + weight, 0);
}

export const shotClaims = [
  ...commonClaims,
  [
    /^It has no gun|^Give it one/,
    ({ bot, self, next }) => expect(next.frame.bots[bot].tally.shots).toBe(self.tally.shots),
  ],
  [
    /^Its gun is waiting for a new scan of (.+)\.$/,
    (sight, enemy) => {
      expect(sight.scene.bots[sight.self.target].name).toBe(enemy);
      expect(bulletAfter(sight, sight.tick + 1)).toBeUndefined();
    },
  ],
  [
    /^Its last scan is (\d+) ticks? old/,
    (sight, age) => {
      expect(sight.self.radar.swept).not.toContain(sight.report.target);
      expect(bulletAfter(sight, sight.tick + 1)).toBeUndefined();
      const earlier = sight.earlier.find(({ tick }) => tick === sight.tick - age);
      if (earlier) expect(earlier.frame.bots[sight.bot].radar.swept).toContain(sight.report.target);
    },
  ],
  [/^Best so far/, ({ settings }) => expect(settings.gun.fireBest).toBe(true)],
  [/aim(?:s|ed) straight at/, (sight) => expectNear(aimOffset(sight), 0, aimSlack(sight))],
  [
    /aim(?:s|ed) (\d+)° (ahead of|behind)/,
    (sight, degrees, side) => {
      const { wave, enemy, target } = sight.report;
      expectNear(Math.abs(aimOffset(sight)), numberIn(degrees), aimSlack(sight));
      if (
        wave.fireTick !== sight.tick + 1 ||
        !sight.self.radar.swept.includes(target) ||
        degrees < 4
      )
        return;
      const { heading, speed } = sight.frame.bots[target].motion;
      const sideways = speed * Math.sin(heading - bearing(wave.origin, enemy));
      if (Math.abs(sideways) > 0.1)
        expect(side).toBe(sideways * aimOffset(sight) > 0 ? 'ahead of' : 'behind');
    },
  ],
  [
    /(?:near GuessFactor|points to GuessFactor|so far:) ([+−]?\d+\.\d+)/,
    ({ report }, factor) =>
      expectNear(numberIn(factor), guessFactorOf(report.wave, report.heading), 0.006),
  ],
  [
    /^The ([\d,]+) records most like/,
    ({ report }, count) => expect(report.votes).toHaveLength(numberIn(count)),
  ],
  [
    /(\d+)% of the(?:ir)? vote(?! is on)/,
    ({ report }, share) => {
      // A vote counts if the shot would hit a bot that is where the vote says.
      const { guessFactor, votes } = report;
      const sure = votes.filter(({ low, high }) => low < guessFactor && guessFactor < high);
      expect(numberIn(share)).toBeGreaterThan(
        100 * sure.reduce((sum, it) => sum + it.weight, 0) - 0.51,
      );
      expect(numberIn(share)).toBeLessThanOrEqual(100);
    },
  ],
  [
    /^With only ([\d,]+) record/,
    ({ report }, count) => expect(report.records).toBe(numberIn(count)),
  ],
  [/^With no records yet/, ({ report }) => expect(report.records).toBe(0)],
  [
    /^It weigh(?:s|ed) (one|\d+) enem(?:y|ies), and aim(?:s|ed) at (.+) with power ([\d.]+)\.$/,
    (sight, weighed, enemy, power) => {
      const { scene, melee, fireTick } = sight;
      const enemies = new Set(melee.guesses.map((it) => it.enemy));
      expect(enemies.size).toBe(weighed === 'one' ? 1 : numberIn(weighed));
      expect(scene.bots[melee.target].name).toBe(enemy);
      const bullet = bulletAfter(sight, fireTick);
      if (!bullet) return;
      expectNear(numberIn(power), bullet.power, 0.051);
      // The gun fires once it is within an eighth of a bot's width of its aim.
      const slack = (4.5 / Math.max(18, melee.range)) * (180 / Math.PI);
      expectNear(degreesBetween(melee.heading, bullet.heading), 0, slack + 1e-6);
    },
  ],
  [
    /^With no past drive to go by/,
    ({ tick, fireTick, melee, self }) => {
      if (fireTick !== tick + 1) return;
      const { motion } = self.radar.contacts.find(({ bot }) => bot === melee.target);
      expectNear(degreesBetween(bearing(melee.origin, motion.position), melee.heading), 0, 1e-6);
    },
  ],
  [
    /(\d+) past drives? by that bot, (\d+)% of the vote is on this line/,
    ({ melee }, drives, share) => {
      const own = melee.guesses.filter(({ enemy }) => enemy === melee.target);
      expect(own).toHaveLength(numberIn(drives) + 1);
      expectNear(numberIn(share), 100 * voteOnTheLine(melee, melee.target), 0.51);
    },
  ],
  [
    /^A miss may still hit (.+)\.$/,
    ({ scene, melee }, enemy) => {
      const bot = scene.bots.findIndex(({ name }) => name === enemy);
      expect([bot === melee.target, voteOnTheLine(melee, bot) > 0.09]).toEqual([false, true]);
    },
  ],
];

/** The aim that is drawn starts where the bot will be. */
export function checkShotMarks({ tick, report, self, motions }) {
  if (report?.wave.fireTick !== tick + 1 || !motions[1] || self.energy <= 0) return;
  expect(distance(report.wave.origin, motions[1].position)).toBeLessThan(0.01);
  expectNear(degreesBetween(self.gun.aim.heading, report.heading), 0, 1e-6);
}

/** For the stages of a followed shot. `all` are the moments from the one of its aim. */
const eventsOf = ({ all, bot, report }) =>
  all
    .flatMap(({ events }) => events)
    .filter((it) => it.bot === bot && it.fireTick === report.wave.fireTick);
const fired = (sight) => eventsOf(sight).some(({ kind }) => kind === 'shot');
const hit = (sight) =>
  eventsOf(sight).some(({ kind, other }) => kind === 'hit' && other === sight.report.target);
const waveLeft = ({ all, bot, report }) =>
  all.some(({ frame }) =>
    frame.bots[bot].gun.waves.some(({ fireTick }) => fireTick === report.wave.fireTick),
  );

export const stageClaims = [
  [/^The situation on tick ([\d,]+)/, ({ tick }, named) => expect(numberIn(named)).toBe(tick)],
  [
    /^Go on through the stages|^Step on to see/,
    ({ tick, report }) => expect(tick).toBeLessThanOrEqual(report.wave.fireTick),
  ],
  [/^Its aim is set/, ({ tick, report }) => expect(tick).toBe(report.wave.fireTick)],
  [
    /^A (bullet and its wave|wave with no bullet) left on tick ([\d,]+)/,
    (sight, what, tick) => {
      expect(numberIn(tick)).toBe(sight.report.wave.fireTick);
      expect([waveLeft(sight), fired(sight)]).toEqual([true, what.startsWith('bullet')]);
    },
  ],
  [/^No wave left/, (sight) => expect(waveLeft(sight)).toBe(false)],
  [
    /^It broke with .+ at ([+−]?\d+\.\d+)/,
    ({ all, bot, report: { wave, target } }, factor) => {
      // The wave itself may be slower or faster than the one that was aimed, and start elsewhere.
      const real = all
        .map(({ frame }) => frame.bots[bot].gun.waves.find((it) => it.fireTick === wave.fireTick))
        .find(Boolean);
      if (!real) return;
      const speed = real.radius;
      const met = all.find(
        ({ tick, frame }) =>
          distance(real.origin, frame.bots[target].motion.position) <=
          speed * (tick + 1 - wave.fireTick),
      );
      const heading = bearing(real.origin, met.frame.bots[target].motion.position);
      if (distance(real.origin, wave.origin) < 0.01)
        expectNear(numberIn(factor), guessFactorOf(wave, heading), 0.006);
    },
  ],
  [/^The bullet hit/, (sight) => expect(hit(sight)).toBe(true)],
  [/^The bullet missed/, (sight) => expect([fired(sight), hit(sight)]).toEqual([true, false])],
  [/^This shot destroyed/, (sight) => expect(hit(sight)).toBe(true)],
  [/^This wave left no record/, (sight) => expect(waveLeft(sight) || fired(sight)).toBe(true)],
  [
    /was destroyed first/,
    ({ all, report }) =>
      expect(all.some(({ frame }) => !frame.bots[report.target].alive)).toBe(true),
  ],
];
