// How long a recorded duel takes to open: from the gzipped file to the first frame.
import { gzipSync } from 'node:zlib';
import { readBattleFile } from '../../web/recorded/read-file.ts';
import { RecordedView } from '../../web/recorded/view.ts';
import { presetGunSchema } from '../../web/scene/gun.ts';
import { repeated } from '../web/records.ts';
import { packedReplay } from '../web/replays.ts';
import { report, secondsFor, whole } from './report.ts';

const tuned = presetGunSchema.parse({ type: 'clustering', preset: 'tuned' });

async function open(rounds: number) {
  const text = repeated('spinbot-vs-walls', rounds);
  const file = new Blob([gzipSync(text, { level: 1 })]);
  const start = performance.now();
  const view = await RecordedView.create(await readBattleFile(file, () => {}), tuned);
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

const start = performance.now();
const { ticks } = await readBattleFile(new Blob([packedReplay('duel')]));
const rate = (1000 * ticks) / (performance.now() - start);
report('Read a Tank Royale replay of a duel', `${whole(rate)} ticks/s`);
