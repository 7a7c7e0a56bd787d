// What the inspectors say of a bullet shield, against the tank and the bullets.
import { expect } from 'vitest';
import { along, bearing, distance } from '../../../../web/arena/geometry.ts';
import { degreesBetween, numberIn } from './moments.ts';

const isStill = ({ motions }) => motions.slice(0, 2).every(({ speed }) => Math.abs(speed) < 0.95);
const expectStill = (sight) => expect(isStill(sight)).toBe(true);
const bulletOf = ({ frame }, owner, { fireTick }) =>
  frame.bullets.find((it) => it.owner === owner && it.fireTick === fireTick);

/** A bullet that really is on the line that the shield expects ends on that tick. */
function expectMeeting(sight, expected, ticks) {
  const { self, later } = sight;
  const real = bulletOf(sight, self.target, expected);
  const [before, after] = later.slice(numberIn(ticks) - 1);
  const off =
    real && Math.abs(degreesBetween(bearing(expected.origin, expected.meeting), real.heading));
  if (!after || !(off < 1e-9)) return;
  expect(bulletOf(after, self.target, expected)).toBeUndefined();
  // The order in which bullets move may end it a tick early.
  const last = bulletOf(before, self.target, expected);
  if (last) expect(distance(last.position, expected.meeting)).toBeLessThanOrEqual(expected.speed);
}

const withMeetings = ({ self }) => self.shield.bullets.filter(({ meeting }) => meeting);

export const shieldClaims = [
  [/^It stands still, (which|and|since)|^It stays, since/, expectStill],
  [
    /^(?!It).+ has fired\.$/,
    (sight) => {
      const newest = sight.self.shield.bullets.at(-1);
      const enemy = sight.frame.bots[sight.self.target];
      const flown = newest.speed * (sight.tick - newest.fireTick);
      const real = bulletOf(sight, sight.self.target, newest);
      expect(enemy.tally.shots).toBeGreaterThan(0);
      if (real)
        expect(distance(along(newest.origin, real.heading, flown), real.position)).toBeLessThan(5);
    },
  ],
  [
    /can meet that one, in (\d+) tick/,
    (sight, ticks) => {
      const fired = sight.later[2]?.frame.bots[sight.bot];
      if (fired?.shield) expect(fired.tally.shots).toBe(sight.self.tally.shots + 1);
      expectMeeting(sight, withMeetings(sight).at(-1), ticks);
    },
  ],
  [
    /should stop .+ bullet in (\d+) tick/,
    (sight, ticks) => expectMeeting(sight, withMeetings(sight)[0], ticks),
  ],
  [/^Its shot has missed/, ({ self }) => expect(self.shield.missed).toBeGreaterThan(0)],
  [/^It is stepping aside/, (sight) => sight.motions[1] && expect(isStill(sight)).toBe(false)],
  [
    /^Its shield has stopped (\d+) bullets?, and missed (\d+)/,
    ({ self }, stopped, missed) =>
      expect(numberIn(stopped) + numberIn(missed)).toBeLessThanOrEqual(self.tally.shots),
  ],
  [/^It will surf if/, ({ settings }) => expect(settings.movement.type).toBe('surf')],
  [
    /^Its gun is busy shooting/,
    ({ bot, tick, next }) => {
      const fired = bulletOf(next, bot, { fireTick: tick });
      if (fired) expect(fired.power).toBeLessThan(0.5);
    },
  ],
  [/^It expects .+ to aim /, ({ self }) => expect(self.shield.hasGun).toBe(true)],
  [/^Its bullet shield keeps it/, ({ self }) => expect(self.steering.probes).toEqual([])],
];
