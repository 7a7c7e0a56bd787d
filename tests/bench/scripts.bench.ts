// The script examples, against the first release playing its own.
import { execFileSync } from 'node:child_process';
import { createBattle } from '../../web/engine/battle.ts';
import { examples } from '../../web/scripting/examples.ts';
import { importRelease, releaseCommit } from './release.ts';
import { report, whole } from './report.ts';

const release = await importRelease();
const releasedExamples = execFileSync('git', [
  'show',
  `${releaseCommit}:web/scripting/examples.ts`,
]);
const releasedSource = (name) =>
  new RegExp(`^const ${name}\\w* = \`([^\`]+)`, 'm').exec(String(releasedExamples))[1];

/** In processor time. The battles take turns, so that a busy machine slows them alike. */
function ticksASecond(battles) {
  const [turns, ticks] = [30, 500];
  const seconds = battles.map(() => 0);
  for (const battle of battles) battle.step(10_000);
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, battle] of battles.entries()) {
      const before = process.cpuUsage();
      battle.step(ticks);
      const { user, system } = process.cpuUsage(before);
      seconds[index] += (user + system) / 1e6;
    }
  }
  return seconds.map((it) => (turns * ticks) / it);
}

for (const name of ['orbit', 'clustering']) {
  const { title, role, source } = examples[name];
  const sceneWith = (code) => ({
    version: 1,
    bots: [{ [role]: { type: 'script', source: code } }, { movement: { type: 'orbit' } }],
  });
  const battles = [
    await release.createBattle(sceneWith(releasedSource(name))),
    await createBattle(sceneWith(source)),
    await createBattle(sceneWith(releasedSource(name))),
  ];
  const [released, ...rates] = ticksASecond(battles);
  const titles = [`Ticks a second with a script: ${title}`, '  with the release’s own code'];
  for (const [index, rate] of rates.entries()) {
    report(titles[index], whole(rate), `${(rate / released).toFixed(1)} × the release`);
  }
  for (const battle of battles) battle.dispose();
}
