import { valueIn } from '../experiments/axes.ts';
import { experimentLimits, usual } from '../experiments/experiment.ts';
import { Tuning } from '../experiments/tuning.ts';
import { writeSceneFile } from '../scene/file.ts';
import type { Bot } from '../scene/schema.ts';
import { printVerdict, seedsSoFar } from './compare.ts';
import { entryHelp, loadEntry } from './entry.ts';
import {
  commaList,
  designOf,
  type ExperimentOptions,
  experimentCommand,
  playAll,
  printChoices,
  settingName,
} from './experiment.ts';
import { wholeNumber } from './input.ts';

interface Options extends ExperimentOptions {
  settings?: string[];
  weights?: boolean;
  everyFeature?: boolean;
  generations: number;
  searchSeeds: number;
  out?: string;
}

async function tune(path: string, options: Options): Promise<void> {
  const { settings = [], everyFeature = false, generations, searchSeeds, out } = options;
  const weights = options.weights || everyFeature || settings.length === 0;
  const search = { settings, weights, everyFeature, generations, searchSeeds };
  const tuning = new Tuning(
    await designOf({ kind: 'tune', a: (await loadEntry(path)).scene, ...search }, options),
  );
  const files = [
    { path: options.csv, text: () => seedsSoFar(tuning.test) },
    // A search that is interrupted still leaves its best so far.
    { path: out, text: () => (tuning.generation > 0 ? writeSceneFile(tuning.scene) : undefined) },
  ];
  await playAll(tuning, options, files, async () => {
    const bot = tuning.scene.bots[options.bot] as Bot;
    const tuned = tuning.space.settings.map((name) => [name, valueIn(bot, name)]);
    if (tuning.test) await printVerdict(tuning.test, { settings: Object.fromEntries(tuned) });
    printChoices(tuning.experiment, options);
  });
}

export const tuneCommand = experimentCommand('tune')
  .description('search for better settings, and test them on seeds that the search never saw')
  .argument('<entry>', `${entryHelp}. A scene’s seed is the first of the seeds`)
  .option(
    '--settings <names>',
    'the numbers to tune, with commas (default: the gun’s weights)',
    (text) => commaList(text).map(settingName),
  )
  .option('--weights', 'tune the gun’s weights as well as those settings')
  .option('--every-feature', 'let it bring in features that the gun does not use')
  .option(
    '--generations <n>',
    'how long to search',
    wholeNumber(1, experimentLimits.generations),
    usual.generations,
  )
  .option(
    '--search-seeds <n>',
    'seeds in each generation',
    wholeNumber(1, experimentLimits.searchSeeds),
    usual.searchSeeds,
  )
  .option('--out <tuned.json>', 'write the scene with the tuned bot')
  .action(tune);
