import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { createBattle } from '../../../web/engine/battle.ts';
import { guardPrograms } from '../../../web/engine/programs.ts';
import { Session } from '../../../web/engine/session.ts';
import { StoredScriptGuard } from '../../../web/playground/script-guard.ts';
import { editScene } from '../../../web/scene/edit.ts';
import { parseScene } from '../../../web/scene/parse.ts';
import { slidersOf } from '../../../web/scene/sliders.ts';
import { budget } from '../../../web/scripting/budget.ts';
import { Meter, passesInReport } from '../../../web/scripting/meter.ts';
import { logOf, sceneWith, script } from './battles.ts';

const inTick = (code) => `function tick(bot) {\n${code}\n}`;
const forEver = 'Array(2 ** 32 - 1).includes(1);';
const source = ['bots', 0, 'movement', 'source'];

/** A clock that moves by `gap(n)` at its nth reading. */
function clock(gap) {
  let [now, readings] = [0, 0];
  const read = () => {
    now += gap(readings++);
    return now;
  };
  vi.stubGlobal('performance', { now: read });
}

/** Gives the work that scripts have done since. */
function watchWork() {
  const counted = vi.spyOn(Meter.prototype, 'countWork');
  return () => counted.mock.calls.length * passesInReport;
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  guardPrograms(undefined);
});

test.each([
  ['stall', 6],
  ['stall-spread', 1],
  ['stall-string', 1],
])('the scene %s stops at line %i', async (name, line) => {
  const file = new URL(`../../fixtures/stalls/${name}.json`, import.meta.url);
  await expect(createBattle(JSON.parse(readFileSync(file, 'utf8')))).rejects.toThrow(
    new RegExp(`at line ${line}, on tick 0: .*endless loop`),
  );
});

test.each([
  ['printing a huge number', inTick('const n = 1n << 1000000n;\nfor (;;) String(n);'), 3],
  ['a sparse sort', inTick('\nArray(2 ** 32 - 1).sort();'), 3],
  ['one long search', inTick('\n"a".repeat(1e7).indexOf("a".repeat(1e6) + "b");'), 3],
  ['copying memory', inTick('const a = new Uint8Array(2e7);\nfor (;;) a.copyWithin(0, 1);'), 3],
  ['JSON', inTick('let a = []; for (let i = 0; i < 40; i++) a = [a, a];\nJSON.stringify(a);'), 3],
  ['catch and finally', inTick(`for (;;) try {\n${forEver}\n} catch {} finally { continue; }`), 3],
  ['a promise that hides its error', inTick('for (;;) new Promise(() => { for (;;); });'), 2],
  [
    'an endless recursion that is caught',
    inTick('(function f() { try { f(); } finally { f(); } })();'),
    2,
  ],
  ['the top level', `\n\n\n${forEver}`, 4],
  ['a getter in an order', inTick(`bot.goTo({ get x() {\n${forEver} } });`), 3],
  ['a getter of what is thrown', inTick(`\nthrow { get message() { ${forEver} } };`), undefined],
])('work that QuickJS does not count is stopped with no clock: %s', async (_, code, line) => {
  clock(() => 0);
  const error = await logOf(code).catch((thrown) => thrown);
  expect([error.message, error.fault.line]).toEqual([expect.stringContaining('endless'), line]);
});

test('the line is found also when the work runs out during a garbage collection', async () => {
  const countWork = Meter.prototype.countWork;
  for (let most = 150; most < 300; most += 15) {
    let reports = 0;
    vi.spyOn(Meter.prototype, 'countWork').mockImplementation(function () {
      if (!this.exceeded && ++reports === most) this.exceeded = 'work';
      return this.exceeded !== 'work' && countWork.call(this);
    });
    const parsing = 'const all = JSON.parse(text); all[0].all = all;';
    const code = `const text = JSON.stringify(Array(9000).fill({ a: [] }));\nfor (;;) { ${parsing} }`;
    await expect(logOf(code)).rejects.toThrow('at line 2');
  }
});

test('a script that is nearly stopped on every tick uses up its savings, on the same tick anywhere', async () => {
  const copies = Math.round((1.6 * budget.work * 16) / 1e7);
  const code = `const a = new Uint8Array(1e7);\n${inTick(`for (let i = 0; i < ${copies}; i++) a.fill(i);`)}`;
  for (const gap of [0, 0.01]) {
    clock(() => gap);
    await expect(logOf(code, 100)).rejects.toThrow('at line 3, on tick 3: it did more work');
  }
});

test('the clock stops what the counts are too slow to', async () => {
  clock((reading) => (reading > 100 ? 100 : 0));
  const work = watchWork();
  await expect(logOf(inTick(forEver))).rejects.toThrow(/line 2, .*more than 1.5 seconds/);
  expect(work()).toBeLessThan(budget.work / 10);
});

test.each([
  ['a very slow machine', () => passesInReport * 0.0002],
  ['a machine that sleeps for an hour, twice', (reading) => (reading % 500 === 99 ? 3.6e6 : 0.1)],
])('a heavy but honest script is not stopped on %s', async (_, gap) => {
  clock(gap);
  const work = watchWork();
  const sorts = 'const a = Float64Array.from({ length: 1e5 }, Math.random).sort();';
  expect(await logOf(inTick(`${sorts} console.log(a.length);`))).toEqual(['100000']);
  expect(work() * 0.0002).toBeGreaterThan(budget.milliseconds);
});

const quickStall = 'const a = new Uint8Array(2e7); for (;;) a.fill(1);';

test('a stall is not paid for again by a drag, a rewind or an undo, nor by its copies', async () => {
  const stalling = script(inTick(`if (bot.tick === 5) { ${quickStall} }`));
  const counting = script(inTick('console.log(bot.tick);'));
  const session = await Session.create(sceneWith({ movement: stalling }, { gun: stalling }));
  const work = watchWork();
  const edit = async (path, value) => {
    session.edit(editScene(session.scene, path, value));
    await session.pending;
  };
  session.seek(9);
  const stopped = session.playthrough;
  await edit(['bots', 0, 'start', 'x'], 250);
  session.seek(2);
  session.seek(9);
  session.restart(stopped.scene);
  session.load(stopped);
  await session.pending;
  session.seek(9);
  expect([session.tick, session.fault.place.bot]).toEqual([5, 0]);
  expect(work()).toBeLessThan(1.2 * budget.savedWork);

  await edit(['bots', 1, 'gun'], counting);
  await edit(['bots', 0, 'movement', 'type'], 'still');
  expect([session.fault, session.notes[0].log]).toEqual([undefined, ['5']]);
});

test('a drag does not start a script again that stalled as it began', async () => {
  const session = await Session.create(sceneWith({ movement: script(quickStall) }));
  const work = watchWork();
  session.edit(editScene(session.scene, ['bots', 0, 'start', 'x'], 250));
  await session.pending;
  expect([session.fault.tick, work()]).toEqual([0, 0]);
});

test('long lines that are nearly sliders are read to their end', () => {
  const [digits, spaces] = ['1'.repeat(2e6), ' '.repeat(2e6)];
  const lines = [
    `let a = slider(${digits}`,
    `let b = slider(1, { min: ${digits}x })`,
    `let c = slider(1, { min: 0, max: 2 })${spaces}x`,
    'let d = slider(1, { min: 0, max: 2 }) ; // Sound.',
  ];
  expect(slidersOf(lines.join('\n')).map(({ name }) => name)).toEqual(['d']);
});

function visit(stored) {
  const guard = new StoredScriptGuard({
    get: (key) => stored.get(key) ?? null,
    set: (key, text) => stored.set(key, text),
    remove: (key) => stored.delete(key),
  });
  guardPrograms(guard);
  return guard;
}

test('a script whose last run never returned is kept but not started, until it is changed', async () => {
  const code = inTick('console.log("ran");');
  const scene = parseScene({ version: 1, bots: [{ movement: script(code) }] });
  const stored = new Map();
  visit(stored);
  (await Session.create(scene)).step();
  // What a page that froze long ago left behind.
  visit(new Map([...stored.keys()].map((key) => [key, '0'])));
  const session = await Session.create(scene);
  expect(session.fault.message).toContain('it was not started');
  expect([session.notes, session.scene.bots[0].movement.source]).toEqual([[], code]);

  session.edit(editScene(scene, source, `${code}\n`));
  await session.pending;
  expect([session.fault, session.notes[0].log]).toEqual([undefined, ['ran']]);
});

test('a script that is running well in another tab is started', async () => {
  vi.useFakeTimers();
  const stored = new Map();
  const other = visit(stored);
  other.running('code');
  setInterval(() => other.running('code'), 33);
  const answer = visit(stored).neverReturned('code');
  await vi.advanceTimersByTimeAsync(3000);
  expect(await answer).toBe(false);
});
