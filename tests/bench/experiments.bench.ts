// `tanklab compare` as a user runs it, start-up included.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from 'd3-array';
import { readyExperiments } from '../../web/experiments/ready.ts';
import { report, secondsFor } from './report.ts';

const command = join(import.meta.dirname, '../../dist/cli/tanklab.js');
const folder = mkdtempSync(join(tmpdir(), 'tanklab-'));
const { a, b } = readyExperiments.luck.experiment;
const paths = [a, b].map((scene, index) => {
  const path = join(folder, `${index}.json`);
  writeFileSync(path, JSON.stringify(scene));
  return path;
});

function compareOn(jobs: number, seeds: number) {
  const options = ['--seeds', String(seeds), '--rounds', '35', '--jobs', String(jobs)];
  const args = [command, 'compare', ...paths, ...options];
  const time = () => secondsFor(() => execFileSync(process.execPath, args, { stdio: 'pipe' }));
  return median([time(), time(), time()]);
}

// Starting up is a large share of the short one.
for (const seeds of [20, 100]) {
  const [one, two] = [compareOn(1, seeds), compareOn(2, seeds)];
  const title = `${seeds} seeds of 35 rounds, A and B, textbook guns, two workers`;
  report(title, `${two.toFixed(1)} s`, seeds === 20 ? 'target: under 15 s' : '');
  report(
    '  one worker',
    `${one.toFixed(1)} s`,
    `${(one / two).toFixed(2)} × as long; target 1.7 or more`,
  );
}
rmSync(folder, { recursive: true });
