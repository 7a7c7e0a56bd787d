import { existsSync, openAsBlob, statSync } from 'node:fs';
import { Command } from 'commander';
import { headBytes, kindOf } from '../files/kind.ts';
import { decodeJava } from '../robots/source-entry.ts';
import { limits } from '../scene/limits.ts';
import { isSame } from '../scene/playthrough.ts';
import { plural } from '../text/numbers.ts';
import { entryOf } from '../tournaments/entry.ts';
import {
  readTournamentFile,
  replayDiffers,
  type SavedTournament,
  writeTournamentFile,
} from '../tournaments/file.ts';
import {
  closePlaces,
  hashOf,
  inWords,
  leftAlone,
  playedNobody,
  rankingOf,
  tournamentCsv,
} from '../tournaments/report.ts';
import { Runner } from '../tournaments/runner.ts';
import {
  type Settings,
  tournamentLimits,
  usualSeeds,
  usualSettings,
} from '../tournaments/settings.ts';
import { Tournament, withArrivals } from '../tournaments/tournament.ts';
import { entryHelp } from './entry.ts';
import { jobsOption, playAll, type Work } from './experiment.ts';
import { wholeNumber, withFile } from './input.ts';
import { outOption, printNote, writeJson } from './output.ts';
import { loadSubmissions } from './submissions.ts';

interface Options extends Partial<Omit<Settings, 'format'>> {
  melee?: boolean;
  jobs?: number;
  csv?: string;
  save?: string;
  out?: string;
}

async function isTournamentFile(path: string): Promise<boolean> {
  if (!existsSync(path) || !statSync(path).isFile()) return false;
  const head = await (await openAsBlob(path)).slice(0, headBytes).arrayBuffer();
  return kindOf(decodeJava(new Uint8Array(head))) === 'tournament';
}

/** A saved tournament may come first. Any entries after it are late ones. */
async function load(texts: string[], options: Options) {
  const [first = ''] = texts;
  const saved: SavedTournament | undefined = (await isTournamentFile(first))
    ? await withFile(first, readTournamentFile)
    : undefined;
  const arrivals = (await loadSubmissions(texts.slice(saved ? 1 : 0))).map(entryOf);
  const { entries } = saved ? withArrivals(saved.entries, arrivals) : { entries: arrivals };
  const usual = saved?.settings ?? usualSettings;
  const format = options.melee ? 'melee' : usual.format;
  const { rounds = usual.rounds, seed = usual.seed } = options;
  const { seeds = format === usual.format ? usual.seeds : usualSeeds[format] } = options;
  const settings = { format, rounds, seeds, seed };
  const [only, second] = entries;
  if (only?.error && !second) throw new Error(`${first}: ${only.error}`);
  if (!second) {
    throw new Error(`A tournament takes 2 to ${limits.entries} entries, not ${entries.length}.`);
  }
  const isReplay = arrivals.length === 0 && isSame(settings, saved?.settings);
  return {
    tournament: new Tournament(entries, settings),
    hash: isReplay ? saved?.hash : undefined,
  };
}

function workOf(tournament: Tournament): Work {
  return {
    get done() {
      return tournament.done;
    },
    get total() {
      return tournament.total;
    },
    async run(pool, { signal, played, preparing, warn }) {
      const runner = new Runner(tournament, pool);
      const untried = tournament.untried.length;
      if (untried > 0) printNote(`Checking ${plural(untried, 'entry', 'entries')}.`);
      await runner.prepare({
        signal,
        played: () => preparing(`${untried - tournament.untried.length} of ${untried} entries`),
      });
      warn(`Playing ${inWords(tournament)}.`);
      await runner.run({ signal, played });
    },
  };
}

async function report(
  tournament: Tournament,
  hash: string | undefined,
  out?: string,
): Promise<void> {
  const ranking = rankingOf(tournament);
  await writeJson({ ranking: ranking.map(({ reason: _, ...place }) => place) }, out);
  const close = closePlaces(tournament);
  if (close) printNote(`${close} More seeds would help.`);
  const alone = leftAlone(tournament);
  if (alone) printNote(`${alone.name} ${playedNobody} Its share measures nothing.`);
  for (const { name, reason } of ranking) if (reason) printNote(`${name} forfeits. ${reason}`);
  if (hash !== undefined && hash !== hashOf(tournament)) printNote(`warning: ${replayDiffers}`);
}

async function play(texts: string[], options: Options): Promise<void> {
  const { tournament, hash } = await load(texts, options);
  const files = [
    {
      path: options.csv,
      text: () => (tournament.finished ? tournamentCsv(tournament) : undefined),
    },
    {
      path: options.save,
      text: () => (tournament.finished ? writeTournamentFile(tournament) : undefined),
    },
    { path: options.out, text: () => undefined },
  ];
  await playAll(workOf(tournament), options, files, () => report(tournament, hash, options.out));
}

const { rounds, seeds } = tournamentLimits;

export const tournamentCommand = new Command('tournament')
  .description('play a round robin or melees, and print the ranking as JSON')
  .argument('<entries...>', `a class’s folder or zip, a saved tournament, or each ${entryHelp}`)
  .option(
    '--rounds <n>',
    `rounds in each battle (default: ${usualSettings.rounds})`,
    wholeNumber(1, rounds),
  )
  .option(
    '--seeds <n>',
    `battles for each pairing (default: ${usualSeeds['round-robin']}), or melees (${usualSeeds.melee})`,
    wholeNumber(1, seeds),
  )
  .option('--melee', 'put everybody in one arena')
  .option('--seed <n>', 'fixes every random choice (default: 1)', wholeNumber(0, limits.seed))
  .addOption(jobsOption())
  .option('--csv <out>', 'write the table and the grid of pairings')
  .option('--save <out.json>', 'write one file that replays it all, here or on the page')
  .addOption(outOption())
  .action(play);
