// A quick part of tests/bench/robot-diagnosis.bench.ts, and the command.
import { beforeAll, expect, test } from 'vitest';
import { builtInOpponent } from '../../../web/experiments/opponents.ts';
import { failureOf, fixture, jsonFrom, scratchFile, tanklab } from '../command.ts';
import { duel, findingsIn, planter } from '../diagnosis/planted.ts';

let play: Awaited<ReturnType<typeof planter>>;
beforeAll(async () => {
  play = await planter('Planted');
});

const faultsOf = async (words, opponent = 'random') =>
  (await play(words, opponent, 1, 8)).map(({ numbers }) => numbers.fault);

test.each(['linear', 'circular', 'learning', 'headOn', 'roam'])(
  'the sound %s robot has no finding',
  async (words) => {
    expect(await faultsOf(words)).toEqual([]);
  },
);

test.each(
  [
    ['shortStick', 'crashes'],
    ['mirrored', 'mirrored-lead'],
    ['circular.halfLead', 'short-lead'],
    ['doubleLead', 'long-lead'],
    ['headOn.stale', 'stale-aim'],
    ['early', 'fires-early'],
    ['gunInDegrees', 'wild-shots'],
    ['gunUnwrapped', 'gun-turns-long-way'],
    ['radarNarrow', 'radar-slips'],
    ['radarStill', 'radar-blind'],
    ['pushesWall', 'stuck-on-wall'],
    ['pushesEnemy', 'stuck-on-enemy'],
    ['headOn', 'no-lead', 'perimeter'],
    ['heavy.toZero', 'fires-to-zero', 'sample.SpinBot'],
  ].map(([words, fault, opponent = 'random']) => [words, fault, opponent]),
)('the mistake %s is found as %s', async (words, fault, opponent) => {
  expect(await faultsOf(words, opponent)).toContain(fault);
});

test('a bot that waits for a shot before it moves is not told that it stands still', async () => {
  const scene = duel(builtInOpponent('stop-and-go').bots[0], 'sample.Crazy', 2);
  expect(await findingsIn(scene, 10)).toEqual([]);
});

test('a plain Robot is not charged for its crashes, nor accused for once firing to zero', async () => {
  const scene = duel({ robot: { main: 'sample.Walls' } }, 'sample.Walls');
  const [walls, ...others] = await findingsIn(scene, 3);
  expect(walls.text).toMatch(/which cost \d+ ticks at a wall/);
  expect(others.map(({ kind }) => kind)).toEqual(['movement']);
});

const record = fixture('records/hobby-vs-crazy.xml.gz');

test.each([record, fixture('robots/planted/Hobby.java')])(
  'the command finds both bugs of Hobby: %#',
  (file) => {
    const ticks = Array(6).fill(expect.any(Number));
    expect(jsonFrom('diagnose', file)).toEqual({
      findings: [
        { kind: 'walls', text: expect.stringMatching(/north \(\d+\) and east/), ticks },
        { kind: 'aim', text: expect.stringMatching(/counter-clockwise.*wrong side/), ticks },
      ],
    });
  },
);

test('a sound bot prints no findings, and standard error says what was looked at', () => {
  const { stdout, stderr } = tanklab(
    'diagnose',
    'orbit',
    '--against',
    'sample.Walls',
    '--rounds',
    '5',
  );
  expect(JSON.parse(stdout)).toEqual({ findings: [] });
  expect(stderr).toMatch(/^Orbiter: No fault found in [\d,]+ ticks/);
});

test('a scene is played as it is, and --bot counts from 0', () => {
  const bots = [{ movement: { type: 'random' } }, { name: 'Post' }];
  const scene = scratchFile('post.json', { version: 1, bots });
  expect(jsonFrom('diagnose', scene, '--bot', '1').findings).toMatchObject([{ kind: 'movement' }]);
  expect(failureOf('diagnose', scene, '--bot', '2')).toContain('one of 0 (Bot 1), 1 (Post)');
});

test('a record takes no opponent', () => {
  expect(failureOf('diagnose', record, '--against', 'orbit')).toContain('takes no --against');
});
