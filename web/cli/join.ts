import { Command } from 'commander';
import Socket from 'ws';
import { serverUrl, usualServer } from '../recorded/tank-royale/connection.ts';
import { join } from '../recorded/tank-royale/join.ts';
import { limits } from '../scene/limits.ts';
import { loadEntry } from './entry.ts';
import { wholeNumber } from './input.ts';
import { printNote } from './output.ts';

interface Options {
  bot: number;
  server: string;
  secret?: string;
}

async function joinServer(path: string, { bot: index, server, secret }: Options): Promise<void> {
  const url = serverUrl(server);
  const scene = (await loadEntry(path)).scene;
  const bot = scene.bots[index];
  if (!bot) {
    throw new Error(
      `--bot must be from 0 to ${scene.bots.length - 1} for this scene, not ${index}.`,
    );
  }
  if (bot.robot) {
    throw new Error(
      `${bot.name} is a Java robot for classic Robocode, so it cannot join Tank Royale.`,
    );
  }
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  await join(scene, bot, {
    url,
    secret,
    Socket: Socket as unknown as typeof WebSocket,
    signal: stop.signal,
    tell: printNote,
  });
}

export const joinCommand = new Command('join')
  .description('play a scene’s bot in a running Tank Royale server, until it is stopped')
  .argument('<scene.json>', 'a scene file, a bot’s file or link, or a built-in opponent')
  .option('--bot <n>', 'which bot, from 0', wholeNumber(0, limits.bots - 1), 0)
  .option('--server <url>', 'the server', usualServer)
  .option('--secret <text>', 'its bot secret, if it has one')
  .action(joinServer);
