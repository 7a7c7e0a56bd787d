// What the commands that play many battles share: their options, threads and progress.
import { appendFile, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { Command, InvalidArgumentError, Option } from 'commander';
import { isSweepable } from '../experiments/axes.ts';
import {
  type Experiment,
  type ExperimentInput,
  experimentLimits,
  parseExperiment,
  usual,
} from '../experiments/experiment.ts';
import { type Grid, ticksInPracticeRound } from '../experiments/grid.ts';
import { likelyMetric, likelyOpponents } from '../experiments/likely-choices.ts';
import { type MetricName, metricNames } from '../experiments/metrics.ts';
import { type OpponentName, opponentNames, rosterNames } from '../experiments/opponents.ts';
import { Pool, type Spawn } from '../experiments/pool.ts';
import { timeLeft } from '../experiments/report.ts';
import { limits } from '../scene/limits.ts';
import { wholeNumber, withFile } from './input.ts';
import { printNote } from './output.ts';

export interface ExperimentOptions {
  bot: number;
  opponents?: OpponentName[];
  seeds: number;
  rounds: number;
  metric?: MetricName;
  randomStarts?: boolean;
  jobs?: number;
  csv?: string;
}

type Work = Pick<Grid, 'done' | 'total' | 'run'>;

const mostJobs = 256;

export const commaList = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

function opponentList(text: string): OpponentName[] {
  const names = commaList(text.toLowerCase()).flatMap((it) => (it === 'all' ? rosterNames : it));
  const known = opponentNames.filter((name) => names.includes(name));
  if (known.length > 0 && known.length === new Set(names).size) return known;
  throw new InvalidArgumentError(`It takes all, or any of ${opponentNames.join(', ')}.`);
}

export function settingName(text: string): string {
  if (isSweepable(text)) return text;
  throw new InvalidArgumentError(`${text} is not a bot’s setting that is a number, such as gun.k.`);
}

/** With the options that every experiment takes. A default that is left out follows the bot. */
export function experimentCommand(
  name: string,
  defaults: { metric?: MetricName; opponents?: OpponentName[] } = {},
): Command {
  const rounds = `rounds in each battle; in practice, a round is ${ticksInPracticeRound} ticks`;
  const opponents = `whom it meets, with commas: all, or any of ${opponentNames.join(', ')}`;
  return new Command(name)
    .option('--bot <n>', 'which bot to measure, from 0', wholeNumber(0, limits.bots - 1), 0)
    .option('--opponents <names>', opponents, opponentList, defaults.opponents)
    .option('--seeds <n>', 'how many seeds', wholeNumber(2, experimentLimits.seeds), usual.seeds)
    .option('--rounds <n>', rounds, wholeNumber(1, experimentLimits.rounds), usual.rounds)
    .addOption(
      new Option('--metric <name>', 'what to measure')
        .choices(metricNames)
        .default(defaults.metric),
    )
    .option('--random-starts', 'let each seed place the bots, whatever starts the scene gives')
    .option('--jobs <n>', 'how many threads (default: one a core)', wholeNumber(1, mostJobs))
    .option('--csv <out>', 'write each seed’s results');
}

export function designOf(own: ExperimentInput, options: ExperimentOptions): Experiment {
  const { bot, seeds, rounds, randomStarts } = options;
  const design = parseExperiment({ ...own, bot, seeds, rounds, randomStarts });
  const { metric = likelyMetric(design), opponents = likelyOpponents(design) } = options;
  return { ...design, metric, opponents };
}

const spawn: Spawn = ({ reply, failure }) =>
  new Worker(join(dirname(fileURLToPath(import.meta.url)), 'worker.js'))
    .on('message', reply)
    .on('error', (error) => failure(error.message))
    .on('exit', () => failure('it stopped'));

/** A terminal has one line rewritten. A log gets a new one now and then. */
function progressOf(work: Work): { show(): void; clear(): void } {
  const { stderr } = process;
  const started = performance.now();
  let shown = started;
  const clear = (): void => void (stderr.isTTY && stderr.write('\r\x1b[K'));
  const show = (): void => {
    const now = performance.now();
    if (now - shown < (stderr.isTTY ? 100 : 5000)) return;
    shown = now;
    clear();
    stderr.write(`${work.done} of ${work.total} battles, ${timeLeft(work, now - started)}`);
    if (!stderr.isTTY) stderr.write('\n');
  };
  return { show, clear };
}

/** @param table gives the results so far, if any, which are written even if the run stops short */
export async function playAll(
  work: Work,
  { jobs = availableParallelism(), csv }: ExperimentOptions,
  table: () => string | undefined,
): Promise<void> {
  // A path that cannot be written is better found before the battles than after them.
  if (csv !== undefined) await withFile(csv, () => appendFile(csv, ''));
  const progress = progressOf(work);
  const pool = new Pool(spawn, jobs);
  const interrupt = new AbortController();
  process.once('SIGINT', () => interrupt.abort(new Error('The experiment was cancelled.')));
  try {
    await work.run(pool, { signal: interrupt.signal, played: progress.show, warn: printNote });
  } finally {
    pool.close();
    progress.clear();
    const text = table();
    if (csv !== undefined && text) await withFile(csv, () => writeFile(csv, text));
  }
}
