import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { javaEnvironment } from '../../../web/build/install.mjs';
import { runBattle } from '../../../web/engine/battle.ts';
import { parseScene } from '../../../web/scene/parse.ts';

const fixture = (name) =>
  fileURLToPath(new URL(`../../fixtures/robots/library/${name}`, import.meta.url));
const files = Object.fromEntries(
  ['Probe.java', 'Prober.java'].map((name) => [name, readFileSync(fixture(name), 'utf8')]),
);

/** What the probe robot prints on each of its turns. */
async function turnsOfProbe(seed) {
  const bots = [{ robot: { main: 'Prober', files } }, {}];
  const turns: string[] = [];
  const onPrint = (_, text) => turns.push(text);
  await runBattle(parseScene({ version: 1, seed, bots }), { ticks: 3 }, { onPrint });
  return turns;
}

// The probe links with nearly all of the library.
beforeAll(() => turnsOfProbe(1), 400_000);

test('Java’s classes give a robot what they give on a real JVM', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tanklab-probe-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const settings = [
    'user.timezone=GMT',
    'user.language=en',
    'user.country=US',
    'file.encoding=UTF-8',
  ];
  const real = execFileSync(
    'java',
    [...settings.map((it) => `-D${it}`), fixture('Probe.java'), folder],
    { env: { ...process.env, ...javaEnvironment() }, encoding: 'utf8' },
  );
  const [here] = await turnsOfProbe(1);
  expect(real).toContain('zip: ');
  expect(here.split('\n')).toEqual(real.split(/\r?\n/));
});

test('random numbers, clocks and identity hashes are a function of the seed', async () => {
  const [first, again, other] = [
    await turnsOfProbe(1),
    await turnsOfProbe(1),
    await turnsOfProbe(2),
  ];
  expect(first).toEqual(again);
  const [random, fromClock] = first[1].split(' ');
  expect(other[1]).not.toContain(random);
  expect(other[1]).not.toContain(fromClock);
});

test('a robot can wait for the clock, and paint, within a turn', async () => {
  expect((await turnsOfProbe(1))[1]).toContain('painted');
});
