// What "Why this heading?" says and marks, against what the tank then does.
import { expect } from 'vitest';
import { along, bearing, distance } from '../../../../web/arena/geometry.ts';
import { commonClaims, degreesBetween, expectNear, numberIn } from './moments.ts';

const radiansOf = ({ rules }, degrees) =>
  ((rules === 'classic' ? 90 - degrees : degrees) * Math.PI) / 180;
const probeAlong = ({ self, settings }, heading) =>
  along(self.motion.position, heading, settings.walls.lookahead);
const wallsBeyond = ({ low, high }, { x, y }, slack = 1e-6) =>
  Object.entries({ east: x - high.x, north: y - high.y, west: low.x - x, south: low.y - y })
    .filter(([, beyond]) => beyond > slack)
    .map(([wall]) => wall);
const isSafe = ({ self }, point) => wallsBeyond(self.safe, point).length === 0;

/** In degrees. A classic bot that has just rammed another cannot turn. */
function mostTurn({ scene, bot, events, motions: [now, next] }) {
  if (scene.rules !== 'classic') return 10 - 0.75 * Math.abs(next.speed);
  const rammed = events.some((it) => it.kind === 'ram' && it.bot === bot);
  return rammed ? 0 : 10 - 0.75 * Math.abs(now.speed);
}

/** The nose or the tail comes round to it, as fast as a tank can turn. */
function expectTurnsTo(sight, heading) {
  const [now, next] = sight.motions;
  if (!next || sight.self.steering.guarded) return;
  const errors = [heading, heading + Math.PI].map((goal) => {
    const left = Math.max(0, Math.abs(degreesBetween(now.heading, goal)) - mostTurn(sight));
    return Math.abs(Math.abs(degreesBetween(next.heading, goal)) - left);
  });
  expect(Math.min(...errors)).toBeLessThan(0.51);
}

function expectNoFaster({ motions: [now, next] }) {
  if (next) expect(Math.abs(next.speed)).toBeLessThanOrEqual(Math.abs(now.speed));
}

function expectArrived({ self, motions }) {
  const { destination } = self.steering;
  for (const { position } of motions.slice(0, 2))
    expect(distance(position, destination)).toBeLessThan(2);
}

const pushSize = ({ force }) => Math.hypot(force.x, force.y);
const leastRisky = ({ field }) => field.candidates.toSorted((a, b) => a.risk - b.risk)[0];

export const headingClaims = [
  ...commonClaims,
  [
    /^It stands still/,
    ({ motions }) => expect(motions.slice(0, 2).every(({ speed }) => speed === 0)).toBe(true),
  ],
  [
    /^It is coming to a stop|^It is waiting for the enemy|^Its script has it braking/,
    expectNoFaster,
  ],
  [
    /^It has no destination|^Click the floor/,
    ({ settings }) => expect(settings.movement.waypoints).toEqual([]),
  ],
  [/^It has arrived|^It is at its point/, expectArrived],
  [
    /^It is too fast to stop on its point/,
    ({ self, motions: [, next] }) =>
      next && expect(distance(next.position, self.motion.position)).toBeGreaterThan(0.5),
  ],
  [
    /^It hit a wall at speed ([\d.]+)\.$/,
    ({ bot, self, before }, speed) => {
      const earlier = before?.frame.bots[bot];
      if (!earlier) return;
      expect(self.tally.wallHits).toBe(earlier.tally.wallHits + 1);
      expect(numberIn(speed)).toBeLessThanOrEqual(Math.abs(earlier.motion.speed) + 1.05);
    },
  ],
  [
    /^Wanted (\d+)°/,
    ({ scene, self: { motion, steering } }, degrees) => {
      const { destination, desired } = steering;
      // A planned path turns as it must, and only ends at its destination.
      const direct = destination && steering.purpose !== 'melee';
      const far = direct && distance(motion.position, destination) > 1;
      const wanted = far ? bearing(motion.position, destination) : desired;
      expectNear(degreesBetween(radiansOf(scene, degrees), wanted), 0, 0.501);
    },
  ],
  [
    /so it took that heading|so it needed no probe|not smooth|without smoothing/,
    (sight) => expectTurnsTo(sight, sight.self.steering.desired),
  ],
  [
    /so it (?:took|kept|headed back in at) (\d+)°/,
    (sight, degrees) => expectTurnsTo(sight, radiansOf(sight.scene, degrees)),
  ],
  [/^Smoothing is off/, ({ settings }) => expect(settings.walls.smoothing).toBe('none')],
  [
    /^The probe ends in the safe rectangle/,
    (sight) => expect(isSafe(sight, probeAlong(sight, sight.self.steering.desired))).toBe(true),
  ],
  [
    /^No legal heading/,
    (sight) =>
      expect(
        sight.self.steering.probes.filter(
          ({ heading }) =>
            wallsBeyond(sight.self.safe, probeAlong(sight, heading), -1e-6).length === 0,
        ),
      ).toEqual([]),
  ],
  [
    /^The (.+) walls? ruled/,
    (sight, named) => {
      const { safe, steering } = sight.self;
      const crossed = steering.probes.flatMap(({ heading }) =>
        wallsBeyond(safe, probeAlong(sight, heading), -1e-6),
      );
      for (const wall of named.split(/, | and /)) expect(crossed).toContain(wall);
      expect(isSafe(sight, probeAlong(sight, steering.adjusted))).toBe(true);
    },
  ],
  [
    /ruled out (\d+) heading/,
    ({ self: { steering } }, count) => {
      const refused = steering.probes.filter(({ legal }) => !legal);
      expect(new Set(refused.map(({ heading }) => heading.toFixed(6))).size).toBe(numberIn(count));
    },
  ],
  [
    /^Its destination is safe and near/,
    (sight) => {
      const { motion, steering } = sight.self;
      expect(isSafe(sight, steering.destination)).toBe(true);
      expect(distance(motion.position, steering.destination)).toBeLessThanOrEqual(
        Math.max(1, sight.settings.walls.lookahead),
      );
    },
  ],
  [/^Its whole circle is safe/, ({ settings }) => expect(settings.movement.type).toBe('circle')],
  [
    /^Its dodge is planned to miss the walls/,
    ({ bot, self, next }) => {
      const canBrake = !self.steering.predictedWallHit;
      if (canBrake) expect(next.frame.bots[bot].tally.wallHits).toBe(self.tally.wallHits);
    },
  ],
  [/^It is backing off/, ({ self }) => expect(self.steering.purpose).toBe('collision')],
  [/^It was stuck/, ({ self }) => expect(self.steering.purpose).toBe('freeing')],
  [
    /^Then the guard stepped in/,
    ({ self: { steering } }) => expect(steering.ordered).not.toEqual(steering.wanted),
  ],
  [
    /^Nothing pushes it/,
    ({ self }) => expect(Math.max(...self.field.pushes.map(pushSize))).toBe(0),
  ],
  [
    /^(.+) pushes hardest/,
    ({ scene, self: { field } }, pusher) => {
      const [{ bot, source, force }] = field.pushes.toSorted((a, b) => pushSize(b) - pushSize(a));
      const across = source.x === 0 ? 'west' : 'east';
      const upDown = source.y === 0 ? 'south' : 'north';
      expect(pusher).toBe(scene.bots[bot]?.name ?? `The ${force.x === 0 ? upDown : across} wall`);
    },
  ],
  [/^No point of its ring/, ({ self }) => expect(self.field.candidates).toEqual([])],
  [
    /^It (?:scored|weighed the crowd and its shots at) (\d+) p/,
    ({ self }, count) => expect(self.field.candidates).toHaveLength(numberIn(count)),
  ],
  [
    /makes for the least risky/,
    ({ self }) => expect(self.steering.destination).toEqual(leastRisky(self).position),
  ],
];

/** These go their own way, wherever the enemy goes. */
const heedsNoEnemy = ['goto', 'random', 'oscillate', 'circle', 'perimeter'];

/** The readings under the dial, and the dots of the predicted path. */
export function checkHeadingMarks(sight) {
  const { scene, settings, self, readings, motions } = sight;
  const [now, next] = motions;
  expectNear(numberIn(readings.Speed), now.speed, 0.051);
  expectNear(
    degreesBetween(radiansOf(scene, Number.parseInt(readings['Body heading'], 10)), now.heading),
    0,
    0.501,
  );
  const order = /^(-?[\d.]+), (?:straight|([\d.]+)° (left|right))$/.exec(
    readings['Order: speed, turn'],
  );
  if (!order || !next) return;
  const [, speed, turn = 0, side] = order;
  const turned = Math.min(turn, mostTurn(sight)) * (side === 'left' ? 1 : -1);
  expectNear(degreesBetween(now.heading, next.heading), turned, 0.06);
  // The speed comes nearer to the order, or is there.
  expect(Math.abs(next.speed - speed)).toBeLessThanOrEqual(
    Math.max(0.051, Math.abs(now.speed - speed)),
  );

  const sure =
    heedsNoEnemy.includes(settings.movement.type) && !/orbit|enemy/.test(settings.walls.direction);
  const dots = self.steering.predictedPath.slice(
    0,
    Math.min(sure ? Infinity : 1, motions.length - 1),
  );
  for (const [at, dot] of dots.entries())
    expect(distance(dot, motions[at + 1].position), `dot ${at}`).toBeLessThan(0.05);
}
