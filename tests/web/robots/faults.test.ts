import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { runBattle } from '../../../web/engine/battle.ts';
import { buildRobot, compileJava } from '../../../web/robots/build.ts';
import { parseScene } from '../../../web/scene/parse.ts';

const source = readFileSync(
  new URL('../../fixtures/robots/faults/Faulty.java', import.meta.url),
  'utf8',
);
const lineOf = (name) => source.split('\n').findIndex((line) => line.endsWith(`// ${name}`)) + 1;

async function play(fault, length: { ticks: number } | { rounds: number } = { ticks: 500 }) {
  const robot = { main: 'Faulty', files: { 'Faulty.java': source } };
  const scene = parseScene({
    version: 1,
    mode: 'battle',
    arena: { width: 800 + fault },
    bots: [{ robot }, { robot: { main: 'sample.Walls' } }],
  });
  const faults = [];
  let printed = '';
  const summary = await runBattle(scene, length, {
    onFault: (it) => faults.push(it),
    onPrint: (_, text) => (printed += text),
  });
  return { faults, printed, summary };
}

const tooLong = 'ran for too long';
const tooMuch = 'too much memory';

describe('a robot that goes wrong', () => {
  test.each(
    [
      ['loop', tooLong],
      ['handler', tooLong],
      ['constructor', tooLong],
      ['static initialiser', tooLong],
      ['catch', tooLong],
      ['throwing', tooLong],
      ['recursion with finally', tooLong],
      ['regular expression', tooLong],
      ['BigInteger', tooLong],
      ['huge array', tooMuch],
      ['huge table', tooMuch],
      ['huge text', tooLong],
      ['fast leak', tooMuch],
      ['slow leak', tooMuch],
      ['recursion', 'StackOverflowError'],
      ['exception', 'ArrayIndexOutOfBoundsException'],
      ['division', 'ArithmeticException: / by zero'],
      ['exception in a static initialiser', 'NumberFormatException'],
      ['thread', 'A robot cannot start a thread'],
      ['socket', 'A robot cannot use the network'],
      ['missing class', "Tanklab lacks Java's class javax.swing.JFrame"],
      ['missing method', 'Character.getDirectionality'],
      ['exit', 'A robot cannot end the game'],
      ['class named as an exception', tooMuch],
      ['inherited fields', tooMuch],
      ['clones', tooMuch],
      ['constructor reference', tooMuch],
      ['lambdas', tooMuch],
      ['reflection', tooMuch],
      ['copies', tooMuch],
      ['list of wide objects', tooMuch],
    ].map(([name, words], fault) => ({ name, words, fault })),
  )('$name: it alone is stopped, at its line', async ({ name, words, fault }) => {
    const { faults, printed, summary } = await play(fault);
    expect(faults).toMatchObject([
      { bot: 0, file: 'Faulty.java', line: lineOf(name), message: expect.stringContaining(words) },
    ]);
    expect(printed).not.toContain('survived');
    expect(summary.bots[1].meanSpeed).toBeGreaterThan(1);
  });

  test('a stack trace names each of its methods', async () => {
    const { printed } = await play(15);
    expect(printed).toContain(
      `at Faulty.inner(Faulty.java:${lineOf('exception')})\n\tat Faulty.run(Faulty.java:`,
    );
  });

  test('what is missing is named, and does no harm until it is used', async () => {
    const { faults, printed, summary } = await play(99);
    expect(faults).toEqual([]);
    expect(printed).toContain('javax.swing.JFrame');
    expect(summary.bots[0].meanSpeed).toBeGreaterThan(1);
  });

  test.each([2, 13])('the battle goes on through later rounds after fault %i', async (fault) => {
    const { summary } = await play(fault, { rounds: 2 });
    expect(summary.bots.map(({ wins }) => wins)).toEqual([0, 2]);
  });
});

describe('a robot that could reach past its peer', () => {
  const bot = (body) => `public class Bot extends robocode.Robot { ${body} }`;
  const jarOf = (classes) => ({
    main: 'Bot',
    jar: Buffer.from(zipSync(classes)).toString('base64'),
  });

  /** A class whose `run` calls a method of the class of that name. */
  async function calling(name) {
    const standIn = 'X'.repeat(name.length);
    const { classes } = await compileJava({
      'Bot.java': `${bot(`public void run() { ${standIn}.beginRound(); }`)}
        class ${standIn} { static void beginRound() {} }`,
    });
    const text = Buffer.from(classes['Bot.class']).toString('latin1');
    return { 'Bot.class': Buffer.from(text.replace(standIn, name), 'latin1') };
  }

  test.each([
    'org/teavm/runtime/Fiber',
    'tanklab/peer/Budget',
    'tanklab.peer.Budget',
    'net/sf/robocode/security/HiddenAccess',
  ])('is refused for using %s', async (name) => {
    await expect(buildRobot(jarOf(await calling(name)))).rejects.toThrow(
      `Bot uses ${name.replaceAll('/', '.')}. A robot may use only`,
    );
  });

  test.each(['java/lang/Mine', 'robocode/Rules'])('is refused for posing as %s', async (name) => {
    const classes = await calling(name);
    await expect(
      buildRobot(jarOf({ ...classes, [`${name}.class`]: classes['Bot.class'] })),
    ).rejects.toThrow('that package belongs to Java, Robocode or Tanklab');
  });

  test('is refused for a native method', async () => {
    await expect(
      buildRobot({ main: 'Bot', files: { 'Bot.java': bot('native void escape();') } }),
    ).rejects.toThrow('Bot.escape is a native method');
  });

  test('is refused for a damaged class file', async () => {
    const whole = (await calling('Other'))['Bot.class'];
    await expect(buildRobot(jarOf({ 'Bot.class': whole.subarray(0, 120) }))).rejects.toThrow(
      'Bot.class is damaged',
    );
  });
});
