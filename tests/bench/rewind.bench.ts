import { median } from 'd3-array';
import fc from 'fast-check';
import { Session } from '../../web/engine/session.ts';
import { parseScene } from '../../web/scene/parse.ts';
import { keepCoreMemory } from '../browser/probes.ts';
import { surfingChampion } from './champion-bots.ts';
import { report, secondsFor, whole } from './report.ts';

keepCoreMemory();

const length = 100_000;
const bot = (type, gun) => ({ movement: { type }, gun });
const textbook = { type: 'clustering' };
const tuned = { type: 'clustering', preset: 'tuned' };

const scenes = {
  'two textbook guns': [bot('orbit', textbook), bot('random', textbook)],
  'a surfer and an orbiter, with tuned guns': [bot('surf', tuned), bot('orbit', tuned)],
  'two champions': [surfingChampion, surfingChampion],
  'ten bots with textbook guns': Array(10).fill(bot('random', textbook)),
};

for (const [name, bots] of Object.entries(scenes)) {
  const session = await Session.create(parseScene({ version: 1, bots }));
  session.step(length);
  // Each lands just before a checkpoint, which leaves the most to replay.
  const ticks = fc.sample(
    fc.integer({ min: 1, max: length / 1000 }).map((it) => it * 1000 - 1),
    { seed: 1, numRuns: 60 },
  );
  const times = ticks.map((tick) => 1000 * secondsFor(() => [session.seek(tick), session.frame]));
  report(
    `Slowest seek, ${name}`,
    `${Math.max(...times).toFixed(1)} ms`,
    `median ${median(times).toFixed(1)} ms; memory so far ${whole(coreMemory.buffer.byteLength / 1e6)} MB`,
  );
  session.dispose();
}
