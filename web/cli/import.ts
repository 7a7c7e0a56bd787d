import { Command } from 'commander';
import type { RecordedBattle } from '../recorded/battle.ts';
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

function pair(battle: RecordedBattle, { bot, enemy }: Options): Pairing {
  if (bot >= battle.bots.length) {
    throw new Error(`--bot must be one of ${listed(battle, [...battle.bots.keys()])}.`);
  }
  const enemies = enemiesOf(battle, bot);
  const chosen = enemy ?? mainEnemyOf(battle, bot);
  if (chosen === undefined || enemies.length === 0) {
    throw new Error(`Bot ${listed(battle, [bot])} has no enemy in this record.`);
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
  if (battle.cutShort) printNote(`warning: ${path}: ${battle.cutShort}`);
  await writeText(gunLogLines(battle, pair(battle, options)), options.out);
}

const botNumber = wholeNumber(0, limits.bots - 1);

export const importCommand = new Command('import')
  .description('print the gun log of one bot in a classic Robocode battle record, as CSV')
  .argument(
    '<record.xml>',
    'the record, plain, gzipped or zipped, as robocode -recordXML writes it',
  )
  .option('--bot <n>', 'the bot that fires, from 0', botNumber, 0)
  .option('--enemy <n>', 'its enemy, in a melee (default: the one it fired at most)', botNumber)
  .addOption(outOption())
  .action(importRecord);
