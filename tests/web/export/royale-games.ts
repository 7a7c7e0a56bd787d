// Exported bots, installed as their README says and played in the real Tank Royale.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { royaleBot } from '../../../web/export/tank-royale.ts';
import { bootBots, hasTankRoyale, playGame, royaleHome, startServer } from '../tank-royale.ts';
import { writeFiles } from './write-files.ts';

/** For each form, the folder of the game's that holds its bot API, and the program that runs it. */
const platforms = {
  full: ['bots', 'javac'],
  java: ['bots', 'javac'],
  python: ['python', 'python3'],
  csharp: ['csharp', 'dotnet'],
  typescript: ['typescript', 'node'],
};
const shared = ['lib', 'node_modules', 'NuGet.Config'];

export const royaleForms = Object.keys(platforms);
export const shortForms = royaleForms.filter((form) => form !== 'full');

export const orbiter = { movement: { type: 'orbit' }, gun: { type: 'clustering' } };
export const champion = {
  movement: { type: 'surf', preset: 'champion' },
  gun: { type: 'clustering', preset: 'champion' },
};

export function canRun(form) {
  const [folder, program] = platforms[form];
  const found = existsSync(join(royaleHome, folder)) && !spawnSync(program, ['--version']).error;
  if (hasTankRoyale && !found) {
    console.warn(`Skipping the ${form} bot: it needs ${program}, and its API in ${royaleHome}.`);
  }
  return hasTankRoyale && found;
}

/** Puts a scene's first bot into a new folder beside its API, and gives the bot's own folder. */
export function install(root, scene, form, change = (text) => text) {
  const api = join(royaleHome, platforms[form][0]);
  mkdirSync(root, { recursive: true });
  for (const name of readdirSync(api).filter((it) => shared.includes(it))) {
    symlinkSync(join(api, name), join(root, name));
  }
  const { files, folder } = royaleBot(scene, 0, form);
  const [main, ...others] = files;
  writeFiles(root, [{ ...main, text: change(main.text) }, ...others]);
  return join(root, folder);
}

/** Plays one game, and tells how the bot of this name did. */
export async function fight(name, folders, setup) {
  const server = await startServer();
  const bots = bootBots(server.url, folders);
  const seen = { turns: 0, distance: 0, gunTurn: 0, wallHits: 0, roundsWon: 0, errors: '' };
  let printed = '';
  let id = -1;
  let last = [];
  const onMessage = ({ type, participants, botStates, events }) => {
    id = participants?.find((it) => it.name === name).id ?? id;
    if (type === 'RoundEndedEventForObserver') {
      const alive = last.filter(({ energy }) => energy >= 0);
      if (alive.length === 1 && alive[0].id === id) seen.roundsWon++;
    }
    last = botStates ?? last;
    const own = botStates?.find((it) => it.id === id);
    if (!own) return;
    seen.turns++;
    seen.distance += Math.abs(own.speed);
    seen.gunTurn += own.gunTurnRate;
    printed += own.stdOut ?? '';
    seen.errors += own.stdErr ?? '';
    seen.wallHits += events.filter(
      (it) => it.type === 'BotHitWallEvent' && it.victimId === id,
    ).length;
  };
  try {
    const { results } = await playGame(server.url, { bots: folders.length, setup, onMessage });
    const total = results.reduce((sum, { totalScore }) => sum + totalScore, 0);
    const scoreShare = results.find((it) => it.name === name).totalScore / total;
    const skippedTurns = printed.split('Skipped turn').length - 1;
    return { ...seen, scoreShare, skippedTurns, meanSpeed: seen.distance / seen.turns };
  } finally {
    await bots.stop();
    await server.stop();
  }
}
