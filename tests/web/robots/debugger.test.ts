// One robot checks many things, since it is linked twice: for the battle, and for the debugger.
import { beforeAll, expect, test } from 'vitest';
import { runBattle } from '../../../web/engine/battle.ts';
import { RobotReplay } from '../../../web/engine/robot-replay.ts';
import { runInSlices } from '../../../web/engine/slices.ts';
import { buildRobot } from '../../../web/robots/build.ts';
import { buildForDebugger } from '../../../web/robots/debug/build.ts';
import { valuesOf } from '../../../web/robots/debug/moment.ts';
import { editScene } from '../../../web/scene/edit.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { playthroughOf } from '../../../web/scene/playthrough.ts';
import { createReaderState } from '../../../web/state/reader-state.ts';
import { debuggerOf } from '../../../web/state/robot-debugger.ts';
import { paintingOf } from '../../../web/state/robot-painting.ts';
import { fixture } from './probes.ts';

const paths = ['debugged/Scout.java', 'debugged/Driver.java'];
const files = Object.fromEntries(paths.map((path) => [path, String(fixture(path))]));
const robot = { main: 'debugged.Scout', files };

// It faces north, 282 from the wall. It is at full speed after 8 ticks and 36 units, so it hits on tick 39.
const scene = parseScene({
  version: 1,
  mode: 'battle',
  bots: [
    { robot, start: { x: 400, y: 300, heading: 0 } },
    { robot: { main: 'sample.SittingDuck' }, start: { x: 700, y: 100, heading: 0 } },
  ],
});
const wallTick = 39;

function lineOf(comment) {
  for (const [file, text] of Object.entries(files)) {
    const index = text.split('\n').findIndex((line) => line.endsWith(`// ${comment}`));
    if (index >= 0) return { file, line: index + 1 };
  }
  throw new Error(`No line ends with ${comment}.`);
}

let built: Awaited<ReturnType<typeof buildForDebugger>>;
let replay: RobotReplay;
const at = (tick, of = replay) => runInSlices(of.reach(tick));
const numberOf = (comment) => {
  const { file, line } = lineOf(comment);
  return built.symbols.lines.findIndex((it) => it.file === file && it.line === line);
};
const named = (values) => Object.fromEntries(values.map(([name, text]) => [name, text]));
const partsOf = (values, name) => values.find((it) => it[0] === name)[2];

beforeAll(async () => {
  built = await buildForDebugger(robot);
  replay = new RobotReplay(scene, 0, built);
  return () => replay.dispose();
}, 200_000);

test('the module that plays battles holds nothing of the debugger', async () => {
  const namesIn = ({ wasm }) =>
    WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ module }) => module);
  expect(namesIn(built)).toEqual(expect.arrayContaining(['debug', 'paint']));
  expect(namesIn(await buildRobot(robot)).filter((it) => /debug|paint/.test(it))).toEqual([]);
});

test('an order belongs to the line that gave it, for as long as it is carried out', async () => {
  const { orders, waitsIn } = await at(2);
  expect(orders).toMatchObject([
    { kind: 'move', tick: 0, amount: 1000 - 1 - 2, calls: [lineOf('drive'), lineOf('leg')] },
    { kind: 'gun', tick: 0, calls: [lineOf('gun')], replaced: lineOf('replaced') },
    { kind: 'radar', tick: 2, calls: [lineOf('radar')] },
  ]);
  expect(orders[1].amount).toBeCloseTo(-100 + 2 * 20);
  expect(waitsIn).toMatchObject([lineOf('execute')]);
  expect((await at(6)).orders.map(({ kind }) => kind)).toEqual(['move', 'radar']);
});

test('a wall hit is listed with the order that led to it, and the handler that then waits', async () => {
  const moment = await at(wallTick);
  expect(valuesOf(moment).events).toContainEqual(['HitWallEvent', 'handled', [['bearing', '0.0']]]);
  expect(moment.earlierOrders[0].calls[0]).toMatchObject(lineOf('drive'));
  expect(moment.orders[0]).toMatchObject({
    amount: -30,
    calls: [lineOf('back'), lineOf('execute')],
  });
  expect(moment.waitsIn).toMatchObject([lineOf('back'), lineOf('execute')]);
});

test('fields are shown within bounds, and reading them runs none of the robot’s code', async () => {
  const { fields, statics, otherClasses } = valuesOf(await at(25));
  expect(named(fields)).toMatchObject({
    time: '25',
    letter: `'"'`,
    words: '"a "b" \\"',
    mood: 'ANGRY',
    bins: 'double[1000]',
    enemies: 'HashMap of 1',
    task: 'lambda',
    painted: '0',
    legs: '1',
  });
  expect(partsOf(fields, 'bins').slice(63)).toEqual([
    ['[63]', '0.0'],
    ['…', '936 more'],
  ]);
  expect(named(partsOf(partsOf(fields, 'grid'), '[0]'))).toEqual({ '[0]': '1', '[1]': '2' });
  expect(named(partsOf(partsOf(fields, 'enemies'), 'first'))).toEqual({
    place: '(1.5, 2.0)',
    self: 'Scout.Enemy (shown above)',
    number: '1',
  });
  expect(named(statics)).toEqual({ rounds: '1', LIMIT: '7' });
  // A list's own methods, a `toString` or the unused class's initialiser would have raised these.
  expect(partsOf(fields, 'counted')).toEqual([['reads', '0']]);
  expect(otherClasses).toEqual([['Scout.Enemy', '', [['made', '1']]]]);
});

test('a debug property stays until it is changed or removed', async () => {
  expect(named((await at(2)).properties)).toEqual({ time: '2', early: 'yes' });
  expect(named((await at(3)).properties)).toEqual({ time: '3' });
});

test('what it paints is kept by tick, and an arc goes clockwise from north as in the game', async () => {
  const { shapes, points, texts } = (await at(5)).painting;
  const cornersOf = ({ bounds }) => [...points.slice(bounds[0], bounds.at(-1))];
  const [line, box, arc] = shapes;
  expect(cornersOf(line)).toEqual([0, 0, 5, 5]);
  expect(cornersOf(box).slice(0, 8)).toEqual([10, 20, 40, 20, 40, 60, 10, 60]);
  expect([box.filled, box.argb >>> 0, arc.filled, arc.width]).toEqual([true, 0x80ff0000, false, 3]);
  expect([cornersOf(arc).slice(0, 2), cornersOf(arc).slice(-2)]).toEqual([
    [200, 300],
    [300, 200],
  ]);
  expect(texts).toMatchObject([{ text: 't=5', x: 55, y: 65 }]);
});

test('an onPaint that throws, blocks, changes a field or loops is told of', async () => {
  expect((await at(10)).paintFault).toMatchObject({ line: lineOf('smudge').line, stopped: false });
  expect((await at(11)).paintFault.message).toMatch(/onPaint cannot call execute/);
  expect(await at(12)).toMatchObject({ paintFault: undefined, paintChangesOrders: false });
  const later = await at(20);
  expect(later.paintFault).toMatchObject({ line: lineOf('loop').line, stopped: true });
  expect([later.paintChangesOrders, later.painting.shapes.length]).toEqual([true, 1]);
});

test('a line’s ticks are found each way, whether or not they are kept, within the memory allowed', async () => {
  const bytes = 100_000;
  const small = new RobotReplay(scene, 0, built, bytes);
  for (const each of [replay, small]) {
    const find = (comment, from, last) => runInSlices(each.find(numberOf(comment), from, last));
    await at(200, each);
    expect(await find('angry', 70, 200)).toBe(120);
    expect(await find('angry', 120, 0)).toBe(70);
    expect(await find('angry', 170, 219)).toBeUndefined();
    expect(await find('back', 200, 0)).toBe(wallTick);
    expect(await find('never', 200, 0)).toBeUndefined();
  }
  expect(await at(30, small)).toEqual(await at(30));
  await at(400, small);
  expect([small.momentAt(300), small.bytes <= bytes]).toEqual([undefined, true]);
  small.dispose();
});

async function debugging(opened = scene) {
  const state = createReaderState();
  await state.player.start();
  await state.doc.open({ playthrough: playthroughOf(opened), title: 'Scout' });
  state.view.openRobot(0);
  const shown = debuggerOf(state);
  const reached = async (tick) => {
    await state.player.seek(tick);
    await expect.poll(() => shown.present?.tick).toBe(tick);
    return shown.present;
  };
  return { ...state, shown, reached, painting: paintingOf(state) };
}

test('a battle has the same hash whether or not anybody looks, and the debugger sees that battle', async () => {
  const { player, view, shown, reached, painting } = await debugging();
  // A robot that paints is followed without the tab.
  await reached(5);
  expect(painting.value.texts[0].text).toBe('t=5');
  shown.showsPaint.value = false;
  expect(painting.value).toBeUndefined();
  view.update({ underCode: 'debug' });
  for (const tick of [14, 3, 300]) await reached(tick);
  expect(player.session.summary.hash).toBe((await runBattle(scene, { ticks: 300 })).hash);

  const shots = player.session.events(0, 300).filter(({ kind }) => kind === 'shot');
  const orders = [...Array(300).keys()].filter((tick) =>
    shown.momentAt(tick).orders.some(({ kind }) => kind === 'fire'),
  );
  expect(shots.length).toBeGreaterThan(2);
  expect(orders).toEqual(shots.map(({ fireTick }) => fireTick));
  expect(await shown.goToCause(orders[1], ['fire'])).toMatchObject({
    tick: orders[1],
    kind: 'fire',
  });

  expect((await shown.goToCause(wallTick, ['move'])).calls[0]).toMatchObject(lineOf('drive'));
  expect([await shown.goToRun(numberOf('angry'), 1), player.session.tick]).toEqual([true, 70]);
  expect([await shown.goToRun(numberOf('never'), -1), player.session.tick]).toEqual([false, 70]);
  player.stop();
});

test('the debugger follows a drag while rewound, and its Undo', async () => {
  const { player, doc, view, reached } = await debugging();
  view.update({ underCode: 'debug' });
  const hitsWall = async (tick) => (await reached(tick)).values.includes('HitWallEvent');
  expect(await hitsWall(wallTick)).toBe(true);
  await reached(20);
  doc.edit(editScene(doc.scene, ['bots', 0, 'start'], { x: 100, y: 100, heading: 0 }));
  await player.session.pending;
  await player.seek(150);
  const hit = player.session.events(0, 150).find(({ kind }) => kind === 'wall');
  expect([await hitsWall(wallTick), await hitsWall(hit.tick)]).toEqual([false, true]);
  await doc.go('undo');
  expect(await hitsWall(wallTick)).toBe(true);
  player.stop();
});

test('what a sample paints is shown without the tab', async () => {
  const sample = editScene(scene, ['bots', 0, 'robot'], { main: 'sample.PaintingRobot' });
  const { player, reached, painting } = await debugging(sample);
  await reached(5);
  expect(painting.value.shapes.length).toBeGreaterThan(0);
  player.stop();
});
