import { Grid } from '../experiments/grid.ts';
import { type OpponentName, opponentLabel, rosterNames } from '../experiments/opponents.ts';
import { battlesCsv, showEstimate } from '../experiments/report.ts';
import { entryHelp, loadEntry } from './entry.ts';
import { designOf, type ExperimentOptions, experimentCommand, playAll } from './experiment.ts';
import { printNote, writeJson } from './output.ts';

async function printFigures(grid: Grid): Promise<void> {
  const { metric, opponents: names } = grid.experiment;
  const figuresAmong = (among: OpponentName[]): object => {
    const { mean, low, high } = grid.estimate(0, among) ?? {};
    return { mean, low, high };
  };
  const each = Object.fromEntries(names.map((name) => [name, figuresAmong([name])]));
  await writeJson({ metric, ...figuresAmong(names), opponents: each });
  for (const name of names) {
    printNote(`${opponentLabel(name)}: ${showEstimate(metric, grid.estimate(0, [name]))}`);
  }
}

async function roster(path: string, options: ExperimentOptions): Promise<void> {
  // It is a sweep of nothing.
  const experiment = await designOf({ kind: 'sweep', a: (await loadEntry(path)).scene }, options);
  const grid = new Grid(experiment, [experiment.a]);
  const csv = { path: options.csv, text: () => (grid.done > 0 ? battlesCsv(grid) : undefined) };
  await playAll(grid, options, [csv], () => printFigures(grid));
}

export const rosterCommand = experimentCommand('roster', {
  metric: 'score-share',
  opponents: rosterNames,
})
  .description('measure a bot against each of the built-in opponents')
  .argument('<entry>', `${entryHelp}. A scene’s seed is the first of the seeds`)
  .action(roster);
