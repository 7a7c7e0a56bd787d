// What the commands that play many battles share: their options, threads and progress.
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { isatty } from 'node:tty';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { Command, InvalidArgumentError, Option } from 'commander';
import {
  type Experiment,
  type ExperimentInput,
  experimentLimits,
  parseExperiment,
  usual,
} from '../experiments/experiment.ts';
import { ticksInPracticeRound } from '../experiments/grid.ts';
import {
  type Choice,
  choices,
  likelyMetric,
  neededOpponent,
  withLikelyChoices,
} from '../experiments/likely-choices.ts';
import { type MetricName, metricNames } from '../experiments/metrics.ts';
import {
  against,
  type Entries,
  type OpponentName,
  opponentLabel,
  opponentNames,
  rosterNames,
} from '../experiments/opponents.ts';
import { Pool, type Spawn } from '../experiments/pool.ts';
import { inSentence, timeLeft } from '../experiments/report.ts';
import { isSweepable } from '../scene/bot-settings.ts';
import { limits } from '../scene/limits.ts';
import { parseScene } from '../scene/parse.ts';
import { botOf, loadEntry } from './entry.ts';
import { wholeNumber } from './input.ts';
import { printNote, writeText } from './output.ts';
import { reasonOf } from './system-errors.ts';
import { checkWritable } from './whole-files.ts';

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

export interface Work {
  readonly done: number;
  readonly total: number;
  run(pool: Pool, options: WorkOptions): Promise<void>;
}

interface WorkOptions {
  signal: AbortSignal;
  /** After each battle. */
  played(): void;
  /** Shows this in place of the count of battles, which have not begun. */
  preparing(progress: string): void;
  warn(message: string): void;
}

const mostJobs = 256;
const anyOpponent = `all, any of ${opponentNames.join(', ')}, or entries such as sample.Walls and Rival.java`;

export const commaList = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

/** The built-in ones come first. Spaces part names too, except in the path of a file. */
function opponentList(text: string): OpponentName[] {
  const typed = text
    .split(',')
    .flatMap((it) => (existsSync(it.trim().replace(/#[^#]*$/, '')) ? it.trim() : commaList(it)));
  const names = typed.flatMap((it) => {
    const lower = it.toLowerCase();
    return lower === 'all' ? rosterNames : opponentNames.includes(lower) ? lower : it;
  });
  if (names.length === 0) throw new InvalidArgumentError(`It takes ${anyOpponent}.`);
  return [...new Set([...opponentNames.filter((name) => names.includes(name)), ...names])];
}

export function settingName(text: string): string {
  if (isSweepable(text)) return text;
  throw new InvalidArgumentError(`${text} is not a bot’s setting that is a number, such as gun.k.`);
}

export const jobsOption = (): Option =>
  new Option('--jobs <n>', 'how many threads (default: one a core)').argParser(
    wholeNumber(1, mostJobs),
  );

/** With the options that every experiment takes. A default that is left out follows what is varied. */
export function experimentCommand(
  name: string,
  defaults: { metric?: MetricName; opponents?: OpponentName[] } = {},
): Command {
  const rounds = `rounds in each battle; in practice, a round is ${ticksInPracticeRound} ticks`;
  const whom = `whom it meets, with commas: ${anyOpponent}`;
  const likely = ' (default: one that suits the change)';
  return new Command(name)
    .option('--bot <n>', 'which bot to measure, from 0', wholeNumber(0, limits.bots - 1), 0)
    .option(
      '--opponents <names>',
      whom + (defaults.opponents ? '' : likely),
      opponentList,
      defaults.opponents,
    )
    .option('--seeds <n>', 'how many seeds', wholeNumber(2, experimentLimits.seeds), usual.seeds)
    .option('--rounds <n>', rounds, wholeNumber(1, experimentLimits.rounds), usual.rounds)
    .addOption(
      new Option('--metric <name>', `what to measure${defaults.metric ? '' : likely}`)
        .choices(metricNames)
        .default(defaults.metric),
    )
    .option('--random-starts', 'let each seed place the bots, whatever starts the scene gives')
    .addOption(jobsOption())
    .option('--csv <out>', 'write each seed’s results');
}

const givenIn = (options: ExperimentOptions): Choice[] =>
  choices.filter((choice) => options[choice] !== undefined);

/** @throws if an opponent cannot play in a scene, as a robot cannot under Tank Royale's rules */
function checkEntries({ a, b = a, bot, entries }: Experiment): void {
  for (const { name } of entries ?? []) {
    try {
      for (const scene of [a, b]) parseScene(against(name, { scene, bot }, entries).scene);
    } catch (cause) {
      throw new Error(`Against ${name}: ${reasonOf(cause)}`, { cause });
    }
  }
}

export async function designOf(
  own: ExperimentInput,
  options: ExperimentOptions,
): Promise<Experiment> {
  const { bot, seeds, rounds, randomStarts, metric, opponents } = options;
  const design = parseExperiment({ ...own, bot, seeds, rounds, randomStarts, metric });
  const entries: Entries[number][] = [];
  for (const name of opponents ?? []) {
    if (!opponentNames.includes(name)) entries.push({ name, bot: botOf(await loadEntry(name)) });
  }
  const experiment = { ...design, opponents: opponents ?? design.opponents, entries };
  checkEntries(experiment);
  return withLikelyChoices(experiment, givenIn(options));
}

/** Says what was chosen for the user, and why. */
export function printChoices(experiment: Experiment, options: ExperimentOptions): void {
  const given = givenIn(options);
  if (!given.includes('metric')) {
    const { name, why } = likelyMetric(experiment, given);
    printNote(`The measure is ${inSentence(name)}, because ${why}. --metric chooses another.`);
  }
  const needed = !given.includes('opponents') && neededOpponent(experiment);
  if (needed) {
    const label = opponentLabel(needed.name);
    printNote(`The opponent is the ${label}, because ${needed.why}. --opponents chooses another.`);
  }
}

const spawn: Spawn = ({ reply, failure }) =>
  new Worker(join(dirname(fileURLToPath(import.meta.url)), 'worker.js'))
    .on('message', reply)
    .on('error', (error) => failure(error.message))
    .on('exit', () => failure('it stopped'));

/** A terminal has one line rewritten. A log gets a new one now and then. */
function progressOf(work: Work): Pick<WorkOptions, 'played' | 'preparing'> & { clear(): void } {
  const { stderr } = process;
  let started = performance.now();
  let shown = started;
  const clear = (): void => void (stderr.isTTY && stderr.write('\r\x1b[K'));
  const show = (text: () => string): void => {
    const now = performance.now();
    if (now - shown < (stderr.isTTY ? 100 : 5000)) return;
    shown = now;
    clear();
    stderr.write(text());
    if (!stderr.isTTY) stderr.write('\n');
  };
  const battles = (): string =>
    `${work.done} of ${work.total} battles, ${timeLeft(work, performance.now() - started)}`;
  const preparing = (progress: string): void => {
    started = performance.now();
    show(() => progress);
  };
  return { played: () => show(battles), preparing, clear };
}

/** A file that an option may ask for. */
export interface ResultFile {
  path: string | undefined;
  /** The results so far. With none, an old file is left as it is. */
  text(): string | undefined;
}

/** Ctrl+C, a request to end, and a terminal that closes. */
const endingSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

async function save({ path, text }: ResultFile): Promise<void> {
  const contents = path === undefined ? undefined : text();
  if (contents !== undefined) await writeText([contents], path);
}

/**
 * Plays the battles, writes the files and then reports. The files are written even if the run stops
 * short, and a finished run is reported even if a file cannot be written.
 */
export async function playAll(
  work: Work,
  { jobs = availableParallelism() }: Pick<ExperimentOptions, 'jobs'>,
  files: readonly ResultFile[],
  report: () => Promise<void>,
): Promise<void> {
  for (const { path } of files) if (path !== undefined) await checkWritable(path);
  const progress = progressOf(work);
  const warn = (message: string): void => {
    progress.clear();
    printNote(message);
  };
  const pool = new Pool(spawn, jobs);
  const interrupt = new AbortController();
  const inTerminal = [0, 1, 2].some(isatty);
  let terminalClosed = false;
  const cancel = (signal: string): void => {
    terminalClosed ||= inTerminal && signal === 'SIGHUP';
    interrupt.abort(new Error('The experiment was cancelled.'));
  };
  for (const signal of endingSignals) process.on(signal, cancel);
  // A terminal that has closed takes no more progress, and that must not stop the writing.
  process.stderr.on('error', () => undefined);

  const [played] = await Promise.allSettled([
    work.run(pool, { signal: interrupt.signal, ...progress, warn }),
  ]);
  pool.close();
  progress.clear();
  const saved = await Promise.allSettled(files.map(save));
  for (const signal of endingSignals) process.off(signal, cancel);
  // Node crashes at a usual exit, as it tries to restore a terminal that is gone.
  if (terminalClosed) process.kill(process.pid, 'SIGHUP');

  if (played.status === 'fulfilled') await report();
  const failures = [played, ...saved].flatMap((it) => (it.status === 'rejected' ? it.reason : []));
  if (failures.length > 0) throw new Error(failures.map(reasonOf).join(' '));
}
