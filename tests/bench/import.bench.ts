// How long a recorded duel takes to open: from the gzipped file to the first frame.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { readBattleFile } from '../../web/recorded/read-file.ts';
import { RecordedView } from '../../web/recorded/view.ts';
import { presetGunSchema } from '../../web/scene/gun.ts';
import { quietRecord } from '../web/java-writer.ts';
import { pipeOf, repeated, zippedBinary } from '../web/records.ts';
import { packedReplay } from '../web/replays.ts';
import { report, secondsFor, whole } from './report.ts';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

const tuned = presetGunSchema.parse({ type: 'clustering', preset: 'tuned' });

async function open(rounds: number) {
  const text = repeated('spinbot-vs-walls', rounds);
  const file = new Blob([gzipSync(text, { level: 1 })]);
  const start = performance.now();
  const view = await RecordedView.create(await readBattleFile(file, () => {}), tuned);
  view.triesGun = true;
  view.choose(1);
  const { round } = view.frame;
  const seconds = (performance.now() - start) / 1000;
  if (round !== 0 || view.totalsOf(1).wins !== rounds) throw new Error('It was read wrongly.');
  return { view, seconds, megabytes: text.length / 1e6, held: view.battle.table.byteLength };
}

const usual = await open(35);
const size = `${whole(usual.megabytes)} MB, ${whole(usual.view.battle.ticks)} ticks`;
report(`Open a 35-round duel (${size})`, `${usual.seconds.toFixed(1)} s`, 'target: under 10 s');
const aiming = secondsFor(() => [...usual.view.work()]);
report('Then its profile, and its shots aimed again by the tuned gun', `${aiming.toFixed(1)} s`);
usual.view.dispose();

const long = await open(140);
report(
  'Four times the rounds: time',
  `${(long.seconds / usual.seconds).toFixed(1)} ×`,
  'target: 4 ×',
);
report(
  'Four times the rounds: battle held',
  `${(long.held / usual.held).toFixed(1)} ×`,
  'target: 4 ×',
);
long.view.dispose();

async function reportRate(what: string, contents, times: number) {
  const start = performance.now();
  let ticks = 0;
  for (let time = 0; time < times; time++)
    ticks += (await readBattleFile(new Blob([contents]))).ticks;
  report(what, `${whole((1000 * ticks) / (performance.now() - start))} ticks/s`);
}

await reportRate('Read a Tank Royale replay of a duel', packedReplay('duel'), 1);
await reportRate('Read a zipped binary record of three bots', zippedBinary('both/sentry'), 50);

/** What the reader holds at its last turn, apart from the battle's table, which is not in the heap. */
async function heapAfter(turns: number) {
  let used = 0;
  function* measured() {
    yield* quietRecord(turns);
    collectGarbage();
    used = process.memoryUsage().heapUsed;
  }
  await readBattleFile(pipeOf(measured()));
  return used;
}

const heapOfShort = await heapAfter(10_000);
const growth = (await heapAfter(200_000)) - heapOfShort;
report(
  'A binary record of 200,000 ticks against 10,000: more heap',
  `${(growth / 1e6).toFixed(1)} MB`,
  'target: under 1 MB',
);
