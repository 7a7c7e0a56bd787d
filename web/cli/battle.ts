import { Command } from 'commander';
import { limits } from '../scene/limits.ts';
import { namedApart } from '../scene/names.ts';
import { parseScene } from '../scene/parse.ts';
import { type Bot, sceneVersion } from '../scene/schema.ts';
import { botOf, entryHelp, loadEntry } from './entry.ts';
import { wholeNumber } from './input.ts';
import { outOption } from './output.ts';
import { play, usualRounds } from './run.ts';

interface Options {
  rounds: number;
  seed?: number;
  out?: string;
}

async function battle(entries: string[], { rounds, seed, out }: Options): Promise<void> {
  if (entries.length < 2 || entries.length > limits.bots) {
    throw new Error(`A battle takes 2 to ${limits.bots} entries, not ${entries.length}.`);
  }
  const bots: Bot[] = [];
  for (const entry of entries) bots.push(botOf(await loadEntry(entry)));
  const scene = parseScene({ version: sceneVersion, mode: 'battle', seed, bots: namedApart(bots) });
  await play(scene, { rounds }, out);
}

export const battleCommand = new Command('battle')
  .description('play robots and bots against each other, and print the summary as JSON')
  .argument('<entries...>', `two or more, each ${entryHelp}`)
  .option('--rounds <n>', 'how many rounds to play', wholeNumber(1, limits.rounds), usualRounds)
  .option('--seed <n>', 'fixes every random choice (default: 1)', wholeNumber(0, limits.seed))
  .addOption(outOption())
  .action(battle);
