import { Command } from 'commander';
import type { RecordedBattle, RecordedShot } from '../recorded/battle.ts';
import { completedShots } from '../recorded/core-copy.ts';
import { enemiesOf, mainEnemyOf, type Pairing } from '../recorded/duel.ts';
import { gunLogLines } from '../recorded/gun-log/write.ts';
import { readGameFile } from '../recorded/read-file.ts';
import { limits } from '../scene/limits.ts';
import { wholeNumber, withFile } from './input.ts';
import { outOption, printNote, writeText } from './output.ts';

interface Options {
  bot: number;
  enemy?: number;
  out?: string;
}

function listed({ bots }: RecordedBattle, indices: readonly number[]): string {
  return indices.map((bot) => `${bot} (${bots[bot]?.name})`).join(', ');
}

function pair(battle: RecordedBattle, shots: RecordedShot[], { bot, enemy }: Options): Pairing {
  if (bot >= battle.bots.length) {
    throw new Error(`--bot must be one of ${listed(battle, [...battle.bots.keys()])}.`);
  }
  const enemies = enemiesOf(battle, bot);
  const chosen = enemy ?? mainEnemyOf(battle, shots, bot);
  if (chosen === undefined || enemies.length === 0) {
    throw new Error(`Bot ${listed(battle, [bot])} has no enemy in this battle.`);
  }
  if (!enemies.includes(chosen)) {
    throw new Error(`--enemy must be one of ${listed(battle, enemies)}.`);
  }
  if (enemy === undefined && enemies.length > 1) {
    printNote(
      `A gun log has one enemy: here ${listed(battle, [chosen])}, whom ${listed(battle, [bot])} fired at most. --enemy picks another.`,
    );
  }
  return { shooter: bot, enemy: chosen };
}

async function importRecord(path: string, options: Options): Promise<void> {
  const battle = await withFile(path, readGameFile);
  for (const warning of battle.warnings) printNote(`warning: ${path}: ${warning}`);
  const shots = await completedShots(battle);
  await writeText(gunLogLines(battle, shots, pair(battle, shots, options)), options.out);
}

const botNumber = wholeNumber(0, limits.bots - 1);

export const importCommand = new Command('import')
  .description('print the gun log of one bot in a recorded battle, as CSV')
  .argument(
    '<battle>',
    'a classic record (.br or .xml, zipped or gzipped too), or a Tank Royale replay (.battle, .battle.gz)',
  )
  .option('--bot <n>', 'the bot that fires, from 0', botNumber, 0)
  .option('--enemy <n>', 'its enemy, in a melee (default: the one it fired at most)', botNumber)
  .addOption(outOption())
  .action(importRecord);
