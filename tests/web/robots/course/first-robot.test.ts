// What the first chapter says of its figures, and of the compiler.
import { readFileSync } from 'node:fs';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { Session } from '../../../../web/engine/session.ts';
import { battleOf } from '../../../../web/exercises/answer.ts';
import { builtInExercise } from '../../../../web/exercises/built-in.ts';
import { examples } from '../../../../web/exercises/course/first-robot.ts';
import { compileJava } from '../../../../web/robots/build.ts';
import { between, chapter, lessons, totals, watch } from '../../docs/figures.ts';
import { changed } from './answers.ts';
import { linkTogether } from './link-together.ts';

const { claim } = chapter('first-robot');
const page = readFileSync(new URL('first-robot.md', lessons), 'utf8');

const codeOf = (name) => builtInExercise(`example-${name}`).starter;
const star = changed(codeOf('loop'), ['MyRobot', '120', '144']);
const weakShots = changed(codeOf('fire'), ['MyRobot', 'fire(3)', 'fire(1)']);
const weakestShots = changed(codeOf('fire'), ['MyRobot', 'fire(3)', 'fire(0.1)']);

let builtFrom: Awaited<ReturnType<typeof linkTogether>>;

beforeAll(async () => {
  const asWritten = examples.map(({ id }) => builtInExercise(id).starter);
  builtFrom = await linkTogether([...asWritten, star, weakShots, weakestShots]);
});

async function open(name, files = codeOf(name)) {
  const built = builtFrom(files);
  const answer = { robot: { main: built.main, files } };
  const { scene } = battleOf(builtInExercise(`example-${name}`), 0, answer);
  const session = await Session.create(scene, { built: [built] });
  onTestFinished(() => session.dispose());
  await session.pending;
  return session;
}

/** The robot's tank on each tick of the figure. */
async function drive(name, files = codeOf(name)) {
  const session = await open(name, files);
  const { ticks } = builtInExercise(`example-${name}`);
  const tanks = [session.state.bots[0], ...watch(session, ticks, ({ state }) => state.bots[0])];
  expect([totals(session).wallHits, session.robotFaults]).toEqual([0, []]);
  return tanks;
}

async function firstRound(name, files = codeOf(name)) {
  const session = await open(name, files);
  while (session.summary.rounds === 0) session.step();
  const fired = session.events(0, session.tick).filter(({ kind }) => kind === 'shot');
  const gaps = fired.slice(1).map(({ tick }, at) => tick - fired[at].tick);
  return { ...totals(session), first: fired[0].tick, gaps };
}

function cornersOf(tanks) {
  const stops = tanks.filter(({ speed }) => speed === 0);
  return stops.filter((stop, at) => stops.findIndex((it) => between(it, stop) < 1) === at);
}

claim('This tank drives 200 units, turns right, drives 300 and backs up 100', async () => {
  const tanks = await drive('moves');
  const [start, end] = [tanks[0], tanks.at(-1)];
  expect(Math.max(...tanks.map(({ x }) => x))).toBeCloseTo(start.x + 300);
  expect(between(end, { x: start.x + 200, y: start.y + 200 })).toBeCloseTo(0);
});

claim('repeated, make a triangle. Try a turn of 144, which draws a star', async () => {
  expect(cornersOf(await drive('loop'))).toHaveLength(3);
  expect(cornersOf(await drive('loop', star))).toHaveLength(5);
});

claim('Seven hits of power 3 finish it. With `fire(1)`, it takes 25', async () => {
  expect(await firstRound('fire')).toMatchObject({ hits: 7, wins: 1 });
  expect(await firstRound('fire', weakShots)).toMatchObject({ hits: 25, wins: 1 });
});

claim('takes 11 to 16 ticks. The gun also starts each round hot, for 30 ticks', async () => {
  const [weakest, strongest] = [await firstRound('fire', weakestShots), await firstRound('fire')];
  expect([weakest.gaps[0], strongest.gaps[0]]).toEqual([11, 16]);
  expect(strongest.first).toBe(31);
});

claim('This robot wins, but slowly: it fires only once in each full turn of the gun', async () => {
  const { wins, gaps } = await firstRound('scan');
  expect(wins).toBe(1);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(360 / 10);
});

claim('It stands still for more than half of the time', async () => {
  const tanks = await drive('blocking');
  expect(tanks.filter(({ speed }) => speed === 0).length).toBeGreaterThan(tanks.length / 2);
});

claim('Now the tank drives, turns and looks round all at once, and never stops', async () => {
  const tanks = (await drive('advanced')).slice(1);
  const gunOnBody = ({ gunHeading, heading }) => Math.round(gunHeading - heading + 360) % 360;
  tanks.slice(1).forEach((tank, at) => {
    expect(tank.speed).toBeGreaterThan(0);
    expect(tank.heading).not.toBe(tanks[at].heading);
    expect(gunOnBody(tank)).not.toBe(gunOnBody(tanks[at]));
  });
});

const [empty, aiming] = [...page.matchAll(/```java\n(.*?)```/gs)].map(([, code]) => code);

async function errorsOf(orders, methods = '') {
  const code = empty.replace('// Your orders go here.', orders).replace(/}\n$/, `${methods}\n}\n`);
  const { problems } = await compileJava({ 'my/MyRobot.java': code });
  return problems.filter(({ severity }) => severity === 'error').map(({ message }) => message);
}

test('the table of errors gives the compiler’s own words for each mistake', async () => {
  const table = page.split('\n\n').find((block) => block.startsWith('| You wrote'));
  const rows = [...table.matchAll(/^\| `(.*?)`.*?\| (.*?) +\|/gm)];
  expect(rows).toHaveLength(table.split('\n').length - 2);
  expect(await errorsOf('')).toEqual([]);
  for (const [, wrote, says] of rows) expect((await errorsOf(wrote))[0], wrote).toBe(says);
});

claim('the compiler says "Utils cannot be resolved"', async () => {
  const method = `public void onScannedRobot(ScannedRobotEvent e) { ${aiming} }`;
  expect(await errorsOf('', method)).toEqual(['Utils cannot be resolved']);
});

claim('"The method setAhead(int) is undefined for the type MyRobot"', async () => {
  expect(await errorsOf('setAhead(100);')).toEqual([
    'The method setAhead(int) is undefined for the type MyRobot',
  ]);
});

claim('gets the error "must override or implement a supertype method"', async () => {
  const misspelt = 'public void onScanedRobot(ScannedRobotEvent e) {}';
  expect(await errorsOf('', misspelt)).toEqual([]);
  expect(await errorsOf('', `@Override ${misspelt}`)).toEqual([
    expect.stringContaining('must override or implement a supertype method'),
  ]);
});
