import { Command } from 'commander';
import { limits } from '../scene/limits.ts';
import { namedApart } from '../scene/names.ts';
import { parseScene } from '../scene/parse.ts';
import { type Bot, roundsOf, type Scene, sceneVersion } from '../scene/schema.ts';
import { isSetupFile, loadSetup } from './battle-setup.ts';
import { botOf, entryHelp, loadEntry } from './entry.ts';
import { wholeNumber } from './input.ts';
import { outOption } from './output.ts';
import { play, usualRounds } from './run.ts';

interface Options {
  rounds?: number;
  seed?: number;
  out?: string;
}

async function sceneOf(entries: string[], seed: number | undefined): Promise<Scene> {
  const areSetups = await Promise.all(entries.map(isSetupFile));
  const [setup, second] = entries.filter((_, index) => areSetups[index]);
  if (second) throw new Error(`${setup} and ${second} are both set-ups. Give one of them.`);
  if (setup)
    return loadSetup(
      setup,
      entries.filter((it) => it !== setup),
      seed,
    );
  const bots: Bot[] = [];
  // One file that is no set-up may be a damaged one, and its reader says more than a count does.
  if (entries.length <= limits.bots)
    for (const it of entries) bots.push(botOf(await loadEntry(it)));
  if (bots.length < 2) {
    throw new Error(`A battle takes 2 to ${limits.bots} entries, not ${entries.length}.`);
  }
  return parseScene({ version: sceneVersion, mode: 'battle', seed, bots: namedApart(bots) });
}

async function battle(entries: string[], options: Options): Promise<void> {
  const scene = await sceneOf(entries, options.seed);
  const rounds = options.rounds ?? roundsOf(scene) ?? usualRounds;
  await play({ ...scene, rounds }, { rounds }, options.out);
}

export const battleCommand = new Command('battle')
  .description('play robots and bots against each other, and print the summary as JSON')
  .argument(
    '<entries...>',
    `two or more, each ${entryHelp}. Or a .battle set-up, and any robots that it needs`,
  )
  .option(
    '--rounds <n>',
    `how many rounds to play (default: the set-up’s, or ${usualRounds})`,
    wholeNumber(1, limits.rounds),
  )
  .option('--seed <n>', 'fixes every random choice (default: 1)', wholeNumber(0, limits.seed))
  .addOption(outOption())
  .action(battle);
