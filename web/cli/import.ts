import { once } from 'node:events';
import { Command } from 'commander';
import type { RecordedBattle } from '../recorded/battle.ts';
import { readRecord } from '../recorded/classic/read.ts';
import { enemiesOf, mainEnemyOf, type Pairing } from '../recorded/duel.ts';
import { readWithinLimit } from '../recorded/file/size-limit.ts';
import { gunLogLines } from '../recorded/gun-log/write.ts';
import { limits } from '../scene/limits.ts';
import { wholeNumber, withFile } from './input.ts';

interface Options {
  bot: number;
  enemy?: number;
}

/** A robot's name comes from the file, and must not drive the terminal. */
function listed({ bots }: RecordedBattle, indices: readonly number[]): string {
  return indices.map((bot) => `${bot} (${bots[bot]?.name.replace(/\p{Cc}/gu, '?')})`).join(', ');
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
    console.error(
      `A gun log has one enemy: here ${listed(battle, [chosen])}, whom ${listed(battle, [bot])} fired at most. --enemy picks another.`,
    );
  }
  return { shooter: bot, enemy: chosen };
}

async function importRecord(path: string, options: Options): Promise<void> {
  const battle = await withFile(path, (file) => readWithinLimit(file, readRecord));
  if (battle.cutShort) console.error(`warning: ${path}: ${battle.cutShort}`);
  let text = '';
  for (const line of gunLogLines(battle, pair(battle, options))) {
    text += line;
    if (text.length < 65_536) continue;
    if (!process.stdout.write(text)) await once(process.stdout, 'drain');
    text = '';
  }
  process.stdout.write(text);
}

const botNumber = wholeNumber(0, limits.bots - 1);

export const importCommand = new Command('import')
  .description('print the gun log of one bot in a classic Robocode battle record, as CSV')
  .argument('<record.xml>', 'the record, plain or gzipped, as robocode -recordXML writes it')
  .option('--bot <n>', 'the bot that fires, from 0', botNumber, 0)
  .option('--enemy <n>', 'its enemy, in a melee (default: the one it fired at most)', botNumber)
  .action(importRecord);
