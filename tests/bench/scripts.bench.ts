// How fast the script examples play, against an orbiter.
import { createBattle } from '../../web/engine/battle.ts';
import { examples } from '../../web/scripting/examples.ts';
import { report, whole } from './report.ts';

const ticks = 15_000;

for (const name of ['orbit', 'clustering']) {
  const { title, role, source } = examples[name];
  const bots = [{ [role]: { type: 'script', source } }, { movement: { type: 'orbit' } }];
  const battle = await createBattle({ version: 1, bots });
  battle.step(10_000);
  // In processor time, which a busy machine does not add to.
  const before = process.cpuUsage();
  battle.step(ticks);
  const { user, system } = process.cpuUsage(before);
  report(`Ticks a second with a script: ${title}`, whole(ticks / ((user + system) / 1e6)));
  battle.dispose();
}
