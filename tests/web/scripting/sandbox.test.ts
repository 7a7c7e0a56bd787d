import { expect, test } from 'vitest';
import { logOf, sceneWith, script } from './battles.ts';

const inTick = (code) => `function tick(bot) {\n${code}\n}`;

test.each([
  ['a syntax error', inTick('let x = ;'), 2, 'SyntaxError'],
  ['an exception', inTick('\nbot.nothing.x;'), 3, 'TypeError'],
  ['an error at the top level', '\nthrow new Error("not\\nyet")', 2, 'Error: not yet'],
  [
    'an endless loop that catches',
    inTick('for (;;) try { for (;;); } catch {}'),
    2,
    'endless loop',
  ],
  [
    'an endless loop of slow built-ins',
    inTick('const a = Array(1e5).fill(0); for (;;) a.indexOf(1);'),
    2,
    'endless loop',
  ],
  [
    'an endless loop of searches',
    inTick('const n = new Neighbors([1]); for (;;) { n.add([1]); n.nearest([1], 900); }'),
    2,
    'endless loop',
  ],
  ['an endless queue', inTick('const a = []; for (;;) a.unshift(1);'), 2, 'endless loop'],
  ['a runaway pattern', inTick('/(a+)+b/.test("a".repeat(60));'), 2, 'endless loop'],
  ['an endless recursion', inTick('tick(bot);'), 2, 'nested too deeply'],
  ['a huge allocation', inTick('new ArrayBuffer(1e8);'), 2, '64 MB'],
  ['a NaN order', inTick('\n\nbot.drive(0 / 0);'), 4, 'heading must be a finite number, not NaN'],
  [
    'a missing point',
    inTick('bot.goTo(bot.enemy);'),
    2,
    'x must be a finite number, not undefined',
  ],
  ['the other role’s order', inTick('bot.aim(0, 1);'), 2, 'only for a gun script'],
  [
    'a point of the wrong length',
    inTick('new Neighbors([1, 1]).add([1], 0);'),
    2,
    'each of the 2 weights',
  ],
  ['a thrown null', inTick('throw null;'), undefined, 'it threw null'],
  [
    'a misspelt call',
    inTick('bot.goto(bot);'),
    2,
    'bot.goto is not a function. Did you mean bot.goTo?',
  ],
  ['a misspelt call in a loop', inTick('for (;;) if (bot) Math.sqr(1);'), 2, 'mean Math.sqrt?'],
  [
    'a misspelt search',
    inTick('const é = 1, n = new Neighbors([é]); n.neerest();'),
    2,
    'n.nearest?',
  ],
  ['a call from Robocode', inTick('bot.setAhead(100);'), 2, 'Did you mean bot.drive?'],
  ['a call of a number', inTick('bot.x();'), 2, 'TypeError: bot.x is not a function.'],
  ['an order without its bot', inTick('drive(0);'), 2, 'Did you mean bot.drive?'],
  ['an enemy that was not seen', inTick('bot.enemy.x;'), 2, 'the radar did not see it'],
  ['a bad option', inTick('bot.smooth(0, { margin: NaN });'), 2, 'margin must be a finite number'],
  ['a huge drawing', inTick('bot.drawPoint({ x: 0, y: 1e10 });'), 2, 'y must be between'],
  ['an async tick', 'async function tick() {}', undefined, 'must not be async'],
  ['no tick', 'function move() {}', undefined, 'must define a function tick(bot)'],
])('%s stops the script with its line and cause', async (_, source, line, cause) => {
  const error = await logOf(source).catch((thrown) => thrown);
  expect(error.message).toContain(cause);
  expect(error.fault.line).toBe(line);
});

test.each([
  'while (true) n++;',
  'do n++; while (n > 0);',
  'for (let i = 0; i < 9; i--) if (n) n++;',
  'again: while (n >= 0) continue again;',
])('the endless loop %s is blamed, whichever of its steps is the last', async (loop) => {
  for (const steps of [0, 1, 2, 3]) {
    const source = inTick(`let n = 0;${'Math.abs(n);'.repeat(steps)}\n${loop}`);
    await expect(logOf(source)).rejects.toThrow(/line 3, .*endless loop/);
  }
});

test.each([
  ['Java', 'package demo;\nimport robocode.*;\npublic class Pebble extends Robot {}'],
  ['Java', inTick('double power = 2;')],
  ['Python', 'def tick(bot):\n    bot.drive(0)'],
  ['C#', 'using System;\npublic class Pebble : Bot {}'],
])('%s is named, with what to do', async (language, source) => {
  const error = await logOf(source).catch((thrown) => thrown);
  expect(error.message).toContain(`looks like ${language}, and scripts are JavaScript`);
  expect(error.fault.line).toBeGreaterThan(0);
});

test('JavaScript that only looks like another language runs, and keeps its own errors', async () => {
  const quoting = 'const java = "\\\npackage demo;";\n';
  expect(await logOf(quoting + inTick('console.log(java);'))).toEqual(['package demo;']);
  await expect(logOf(`${quoting}JSON.parse("x");`)).rejects.toThrow('SyntaxError');
});

test('memory that leaks slowly runs out on the same tick every time', async () => {
  const leak = `const kept = [];\n${inTick('for (let i = 0; i < 20000; i++) kept.push({ i, more: [i, i, i, i, i, i, i, i] });')}`;
  const first = await logOf(leak, 500).catch((thrown) => thrown);
  expect(first.message).toContain('64 MB');
  await expect(logOf(leak, 500)).rejects.toThrow(first.message);
});

test('the budget of steps is for each tick, not for the battle', async () => {
  const busy = inTick('for (let i = 0; i < 200000; i++); console.log(bot.tick);');
  expect(await logOf(busy, 8)).toEqual(['8']);
});

test('loops of every shape mean what they say', async () => {
  const loops = `let n = 0
    outer: for (const a of [1, 2]) for (const b in [0, 0]) { if (b > 0) continue outer; n += a }
    do n *= 2; while (n < 20)
    if (n) while (n < 30) n++ // to the end
    else n = 0
    while (n < 31) {n++}while (n < 32) n++
    console.log(n)`;
  expect(await logOf(inTick(loops))).toEqual(['32']);
});

test('a script finds no page, network, clock or process', async () => {
  const names =
    'window document fetch XMLHttpRequest Date performance setTimeout process require std os host';
  const probe = `const outside = bot.drive.constructor('return globalThis')();
    console.log('${names}'.split(' ').filter((name) => name in outside));`;
  expect(await logOf(inTick(probe))).toEqual(['[]']);
});

test('Math.random follows the scene’s seed', async () => {
  const roll = (seed) => logOf(inTick('console.log(Math.random());'), 3, { seed });
  expect(await roll(5)).toEqual(await roll(5));
  expect(await roll(5)).not.toEqual(await roll(6));
});

test('a script is told of its own state and its scans, and nothing of the enemy’s gun', async () => {
  const [own, enemy] = await logOf(
    inTick('console.log(Object.keys(bot).join(" ")); console.log(bot.enemy);'),
    12,
  );
  expect(own).toBe(
    'tick round arena x y heading speed energy gunHeading gunHeat radarHeading next enemy scans events',
  );
  expect(JSON.parse(enemy)).toEqual({
    id: 1,
    x: 600,
    y: 300,
    heading: Math.PI / 2,
    speed: 0,
    energy: 100,
  });
});

test('a script hears of its bullet’s hit and of the wall', async () => {
  const ear = 'const heard = new Set();\n';
  const listen = 'for (const it of bot.events) heard.add(it.type + (it.enemy ?? ""));';
  const source = ear + inTick(`${listen} bot.drive(0); console.log([...heard].sort());`);
  const bots = [
    {
      start: { x: 600, y: 300 },
      movement: script(source),
      walls: { smoothing: 'none', guard: false },
      gun: { type: 'head-on' },
    },
    { start: { x: 600, y: 100 }, gun: { type: 'head-on' } },
  ];
  expect(await logOf('', 150, { bots })).toEqual(['["bullet-hit1","hit-by-bullet1","wall"]']);
});

test('bot.smooth is the core’s exact smoothing', async () => {
  const bots = [
    {
      start: { x: 695, y: 300 },
      movement: script(
        inTick('console.log(bot.smooth(-Math.PI / 3, { margin: 100, lookahead: 30 }));'),
      ),
    },
  ];
  const [radians] = await logOf('', 0, { bots });
  expect((radians * 180) / Math.PI).toBeCloseTo(-80.406, 3);
});

test('Neighbors gives the nearest values first, by weighted squared distance', async () => {
  const search = `const log = new Neighbors([1, 4]);
    log.add([3, 0], 'a'); log.add([0, 2], 'b'); log.add([1, 0], 'c');
    console.log(log.size, log.nearest([0, 0], 2));`;
  expect(await logOf(inTick(search))).toEqual([
    '3 [{"value":"c","distance":1},{"value":"a","distance":9}]',
  ]);
});

test('an empty log gives no neighbours, even when it is asked for none', async () => {
  const search = 'const log = new Neighbors([1]); console.log(log.nearest([1], log.size));';
  expect(await logOf(inTick(search))).toEqual(['[]']);
});

test('the console’s other levels log too', async () => {
  expect(await logOf(inTick('console.warn(1); console.error(2);'))).toEqual(['1', '2']);
});

test('a bot that is kept still holds the facts of its own tick', async () => {
  const source = `const kept = [];\n${inTick('kept.push(bot); bot.drive(0); console.log(kept[0].x, kept[0].tick, bot.x > 200);')}`;
  expect(await logOf(source, 20)).toEqual(['200 0 true']);
});

test('a script that has grown its memory is still heard', async () => {
  const grow = 'const kept = [];\n';
  const source = grow + inTick('kept.push(new ArrayBuffer(4e6)); console.log(bot.tick);');
  expect(await logOf(source, 8)).toEqual(['8']);
});

test('a script of over 100 KB is refused by name', () => {
  expect(() => sceneWith({ gun: script('é'.repeat(50_001)) })).toThrow(
    'bots[0].gun.source must be at most 100 KB',
  );
});
