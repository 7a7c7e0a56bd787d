// Plays an answer's battles as the page plays them, so that a failure can be opened at its tick.
import type { RobotOptions } from '../engine/robots.ts';
import { Session } from '../engine/session.ts';
import { runInSlices, type Work } from '../engine/slices.ts';
import type { Playthrough } from '../scene/playthrough.ts';
import { plural } from '../text/numbers.ts';
import { type Answer, battleOf, refusalOf } from './answer.ts';
import type { Exercise } from './exercise.ts';
import { watchGoal } from './goals/all.ts';
import type { Shortfall, Watch } from './goals/watch.ts';
import { momentsOf } from './moments.ts';

export interface BattleResult {
  passed: boolean;
  /** Empty if it passed. */
  reason: string;
  /** What went wrong: the place of a goal in the list, or the code itself. */
  missed?: number | 'code';
  /** Its `tick` is the one that shows why it failed, or else the last. */
  playthrough: Playthrough;
  /** How many were played. */
  ticks: number;
  /** For each goal, the numbers that it was judged by. */
  measured: Record<string, number>[];
}

export interface Verdict {
  passed: boolean;
  reason: string;
  /** Those that were played. Judging stops at the first failure. */
  battles: BattleResult[];
}

export interface JudgeOptions extends Pick<RobotOptions, 'built'> {
  signal?: AbortSignal | undefined;
  /** Told the results so far, before each battle. */
  onProgress?: (results: readonly BattleResult[]) => void;
  /** Plays every battle to its end, so that `measured` shows by how much it passed or failed. */
  whole?: boolean;
}

/** An opponent's code does not work, which is no answer's fault. */
export class ExerciseFault extends Error {}

/** Each turn has a counted budget. This clock stops a robot that nearly spends it on every turn. */
const allowedMilliseconds = (ticks: number): number => 15_000 + 10 * ticks;

/** Goals are told in their order, so a later one's failure waits for those before it. */
function isDecided({ goals }: Exercise, watches: readonly Watch[]): boolean {
  const open = watches.findIndex((watch) => watch.settled() !== 'met');
  if (open < 0 || watches[open]?.settled() === 'missed') return true;
  // The last point of a route ends the battle, unless there is still something to achieve.
  return (
    goals.some(({ type }) => type === 'reach') &&
    goals.every(
      ({ type }, at) => !['reach', 'hit', 'win'].includes(type) || watches[at]?.settled() === 'met',
    )
  );
}

/** @throws if the code at fault is the exercise's own */
function faultInCode(session: Session, bot: number): Shortfall | undefined {
  const { fault, robotFaults } = session;
  if (fault && fault.place.bot !== bot) {
    throw new ExerciseFault(`The exercise cannot be played. ${fault.message}`, { cause: fault });
  }
  if (fault) return { reason: fault.message, tick: fault.tick };
  const thrown = robotFaults.find((it) => it.bot === bot);
  return thrown && { reason: thrown.description, tick: thrown.tick };
}

function tooSlow({ scene, tick }: Session, bot: number, milliseconds: number): Shortfall {
  const { name, robot } = scene.bots[bot] ?? {};
  const file = robot ? ` in ${robot.main.split('.').at(-1)}.java` : '';
  const taken = `${plural(milliseconds / 1000, 'second')} for ${plural(tick, 'tick')}`;
  return { reason: `${name} thinks too long${file}: it took ${taken}, and was stopped.`, tick };
}

/** Ticks are played many at a time, for as long as that takes only so many milliseconds. */
const stride = { most: 64, milliseconds: 10 };

interface Length {
  ticks: number;
  whole: boolean | undefined;
}

/** Leaves the session on the last tick that counts. @returns what went wrong in the code, if anything did */
function* playOut(
  exercise: Exercise,
  session: Session,
  watches: readonly Watch[],
  { ticks, whole }: Length,
): Work<Shortfall | undefined> {
  const { bot } = exercise;
  const newMoments = momentsOf(session);
  let [atOnce, milliseconds] = [1, 0];
  for (;;) {
    yield session.pending;
    const fault = faultInCode(session, bot);
    for (const moment of newMoments()) {
      for (const watch of watches) watch.observe(moment);
      if (moment.tick === fault?.tick) break;
      if (whole || !isDecided(exercise, watches)) continue;
      session.seek(moment.tick);
      return undefined;
    }
    if (fault) {
      session.seek(fault.tick);
      return fault;
    }
    if (session.tick >= Math.min(ticks, session.end)) return undefined;
    if (milliseconds > allowedMilliseconds(session.tick))
      return tooSlow(session, bot, milliseconds);
    const began = performance.now();
    const isRead = watches.some((watch) => watch.readsSession?.());
    session.step(isRead ? 1 : Math.min(atOnce, ticks - session.tick));
    const taken = performance.now() - began;
    milliseconds += taken;
    atOnce = taken < stride.milliseconds ? Math.min(2 * atOnce, stride.most) : 1;
  }
}

function* play(
  exercise: Exercise,
  session: Session,
  length: Length,
): Work<Omit<BattleResult, 'playthrough'> & Shortfall> {
  const { bot, rounds, goals } = exercise;
  const watches = goals.map((goal) => watchGoal(goal, { session, bot, rounds }));
  const fault = yield* playOut(exercise, session, watches, length);
  const end = session.tick;
  const played = { ticks: end, measured: watches.map((watch) => watch.measured()) };
  if (fault) return { ...played, ...fault, passed: false, missed: 'code' };
  for (const [missed, watch] of watches.entries()) {
    const shortfall = watch.shortfall(end);
    if (!shortfall) continue;
    const reason = [shortfall.reason, goals[missed]?.advice].filter(Boolean).join(' ');
    return { ...played, reason, tick: shortfall.tick, passed: false, missed };
  }
  return { ...played, reason: '', tick: end, passed: true };
}

function verdictOf({ battles: { length } }: Exercise, battles: BattleResult[]): Verdict {
  const at = battles.findIndex(({ passed }) => !passed);
  const failed = battles[at];
  if (!failed) {
    const reason = `It met the goal${length > 1 ? ` in all ${length} battles` : ''}.`;
    return { passed: true, reason, battles };
  }
  const isNumbered = length > 1 && failed.ticks > 0;
  const reason = isNumbered ? `Battle ${at + 1} of ${length}: ${failed.reason}` : failed.reason;
  return { passed: false, reason, battles };
}

/**
 * Whatever is wrong with the answer is a verdict. It runs in slices, so a page stays alive.
 * @throws if the exercise itself cannot be played, or the signal is aborted
 */
export async function judge(
  exercise: Exercise,
  answer: Answer,
  { signal, onProgress, whole, built }: JudgeOptions = {},
): Promise<Verdict> {
  const refusal = refusalOf(exercise, answer);
  if (refusal) return { passed: false, reason: refusal, battles: [] };
  const results: BattleResult[] = [];
  for (const [battle, { ticks = exercise.ticks }] of exercise.battles.entries()) {
    onProgress?.([...results]);
    const playthrough = battleOf(exercise, battle, answer);
    const session = await Session.create(playthrough.scene, { built });
    try {
      if (playthrough.inputs.length > 0) {
        session.load(playthrough);
        session.seek(0);
      }
      const work = play(exercise, session, { ticks, whole });
      const { tick, ...result } = await runInSlices(work, { signal, milliseconds: 40 });
      results.push({ ...result, playthrough: { ...playthrough, tick } });
      if (!result.passed && !whole) break;
    } finally {
      session.dispose();
    }
  }
  return verdictOf(exercise, results);
}
