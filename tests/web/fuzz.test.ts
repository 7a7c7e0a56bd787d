// Every reader, given damaged input, says what is wrong or gives something that plays.
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { runBattle } from '../../web/engine/battle.ts';
import { Session } from '../../web/engine/session.ts';
import { runInSlices } from '../../web/engine/slices.ts';
import { parseExperiment } from '../../web/experiments/experiment.ts';
import { decodeForm, experimentOf } from '../../web/experiments/form.ts';
import { Run } from '../../web/experiments/run.ts';
import { aimShotsAgain } from '../../web/recorded/gun-log/aim-again.ts';
import { readGunLog } from '../../web/recorded/gun-log/read.ts';
import { readBattleFile } from '../../web/recorded/read-file.ts';
import { RecordedView } from '../../web/recorded/view.ts';
import { readSceneFile } from '../../web/scene/file.ts';
import { namedGun, parseGun } from '../../web/scene/gun-file.ts';
import { readJsonFile } from '../../web/scene/json-file.ts';
import { decodeLink } from '../../web/scene/link.ts';
import { parseScene } from '../../web/scene/parse.ts';
import { parseTraceScript } from '../../web/scene/trace-script.ts';
import { fixture } from './command.ts';
import { damagedBytes, damagedJson, damagedText } from './damage.ts';
import { duel } from './experiments/workers.ts';
import { holdsOnlyFiniteNumbers } from './finite.ts';
import { contentsOf, linkHolding } from './links.ts';
import { fileOf, plainBinary, recordText, zippedBinary } from './records.ts';
import { replayLines } from './replays.ts';
import { replayTrace } from './traces.ts';

const textOf = (name) => readFileSync(fixture(name), 'utf8').trim();
const readerOf = (kinds, parse) => (text) =>
  readJsonFile(fileOf(text), { name: 'that', kinds, mostBytes: 1e6 }, parse);
const tuned = namedGun('tuned');

/** `use` must take whatever `read` accepts, and give only finite numbers. */
async function fuzz(inputs, numRuns, read, use) {
  const outcomes = new Set();
  const property = fc.asyncProperty(inputs, async (input) => {
    const result = await read(input).catch((error) => error);
    outcomes.add(result instanceof Error);
    if (!(result instanceof Error))
      return void expect(await use(result)).toSatisfy(holdsOnlyFiniteNumbers);
    // One line of our own, not a fault of the program's or a library's wording.
    expect(result.message).toMatch(/^\P{Cc}{10,600}\.$/u);
    expect(result.message).not.toMatch(/undefined|\[object|Invalid input/);
    expect(result.name).not.toMatch(/Type|Syntax|Runtime/);
  });
  await fc.assert(property, { seed: 1, numRuns, unbiased: true, endOnFailure: true });
  expect(outcomes.size, 'some are refused, and some accepted').toBe(2);
}

const hashOfADuel = async () => (await runBattle(parseScene(duel()), { ticks: 200 })).hash;
const healthyHash = await hashOfADuel();
afterEach(async () => expect(await hashOfADuel(), 'the module is unharmed').toBe(healthyHash));

async function played({ scene, inputs = [] }) {
  const session = await Session.create(scene);
  for (const input of inputs) {
    session.step(5);
    session.apply(input);
  }
  session.step(60);
  const seen = [session.frame, session.state, session.summary];
  session.dispose();
  return seen;
}

test('a scene file', () => {
  const armed = parseScene(duel({ gun: { ...tuned, minRecords: 1 } }));
  const files = fc.oneof(damagedJson(JSON.parse(textOf('v1/scene.json'))), damagedJson(armed));
  const read = (text) => readSceneFile(new Blob([text]));
  return fuzz(files, 800, read, (scene) => played({ scene }));
});

test('a link to a scene', () => {
  const link = textOf('v1/link.txt');
  const contents = contentsOf(link);
  const withInputs = (inputs) => JSON.stringify({ ...contents, inputs: JSON.parse(inputs || 0) });
  const links = fc.oneof(
    damagedBytes(Buffer.from(link)).map((bytes) => Buffer.from(bytes).toString()),
    damagedJson(contents).map((json) => linkHolding(json)),
    damagedJson(contents.inputs).map((json) => linkHolding(withInputs(json))),
  );
  return fuzz(links, 500, decodeLink, played);
});

test.each(['compare', 'sweep', 'tune'])('a link to an experiment: %s', (kind) => {
  const axes = [{ setting: 'gun.k', from: 1, to: 9, steps: 2 }];
  const small = { kind, a: duel(), b: duel(), axes, opponents: ['scene', 'circle'], seeds: 2 };
  const design = { ...parseExperiment(small), a: duel(), b: duel() };
  const links = damagedJson(design).map((json) => linkHolding(json, 'experiment'));
  const read = async (link) => new Run(experimentOf(await decodeForm(link)));
  return fuzz(links, 300, read, async ({ work }) => {
    const jobs = [];
    const stopAtFirst = (tasks) => Promise.reject(jobs.push(tasks.at(-1).job()));
    await work.run({ run: stopAtFirst }).catch(() => {});
    return [work.total, await played({ scene: parseScene(jobs[0].scene) })];
  });
});

test('a trace’s script', () => {
  const scripts = ['classic/ramming', 'tank-royale/ramming'].map((name) => {
    const { ticks: _, scores: __, bots, ...head } = JSON.parse(textOf(`traces/${name}.json`));
    const short = bots.map((bot) => ({ ...bot, commands: bot.commands.slice(0, 4) }));
    return damagedJson({ ...head, bots: short });
  });
  const read = readerOf(['trace'], parseTraceScript);
  return fuzz(fc.oneof(...scripts), 600, read, (script) => replayTrace(script, 40));
});

const log = String(gunzipSync(readFileSync(fixture('gun-logs/spinbot-1.csv.gz'))))
  .split('\n', 120)
  .join('\n');

test('a gun file', () => {
  const read = readerOf([], parseGun);
  const guns = damagedJson({ ...tuned, minRecords: 1 });
  return fuzz(guns, 300, read, (gun) => aimShotsAgain(readGunLog(fileOf(log)), gun));
});

async function studied(battle) {
  const view = await RecordedView.create(battle, tuned);
  view.triesGun = true;
  view.choose(0);
  await runInSlices(view.work());
  view.seek(view.end);
  const seen = [
    view.frame,
    view.summary,
    view.aiming?.verdict,
    view.aiming?.flights(0, view.end),
    view.dodgeAt(view.end, 0),
  ];
  view.dispose();
  return seen;
}

const record = recordText('small-arena-console').split('</turn>', 70).join('</turn>');

test.each([
  ['a gun log', log, /[^,\n]+/g],
  [
    'a battle record',
    record,
    /(?<= (?:[xy]|id|state|round|turn|power|velocity|\w+Heading)=")[^"]*/g,
  ],
  ['a replay', replayLines('aborted').slice(0, 70).join('\n'), /(?<=":)[\d.-]+/g],
])('%s', (_, text, values) => {
  const files = fc.oneof(
    { arbitrary: damagedText(text, values), weight: 2 },
    damagedBytes(Buffer.from(text)),
    damagedBytes(gzipSync(text)),
  );
  return fuzz(files, 200, (contents) => readBattleFile(new Blob([contents]), () => {}), studied);
});

test('a binary battle record', () => {
  const plain = plainBinary('both/melee');
  const files = fc.oneof(
    // Its classes are described in its first few turns.
    { arbitrary: damagedBytes(plain.subarray(0, 12_000)), weight: 4 },
    { arbitrary: damagedBytes(plain.subarray(0, 60_000)), weight: 4 },
    damagedBytes(zippedBinary('both/melee')),
  );
  return fuzz(files, 200, (contents) => readBattleFile(new Blob([contents]), () => {}), studied);
});
