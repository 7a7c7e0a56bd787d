// What a worker does for a tournament: it builds a robot, or plays a battle and watches for faults.
import { type HeadlessBattle, withBattle } from '../engine/battle.ts';
import { RobotError } from '../engine/robots.ts';
import { ScriptError } from '../engine/scripts.ts';
import { firstCopies, type SentRobots } from '../experiments/sent-robots.ts';
import { type Job, play } from '../experiments/worker.ts';
import { loadPart, needsReload } from '../files/own-parts.ts';
import type { BuiltRobot, RobotCode } from '../robots/built.ts';
import type { Scene } from '../scene/schema.ts';

export interface Fault {
  bot: number;
  /** Such as "It had an error in Dart.java, line 9: …". It names no entry. */
  reason: string;
  /** It was thrown as the robot ran, so the real game would have played on. */
  excusable?: boolean;
  /** A worker failed or ran out of time, which may be the computer's doing. */
  mayNotRecur?: boolean;
}

export interface Scores {
  hash: string;
  ticks: number;
  /** By bot, for each of up to ten equal parts of the battle. They show how much was luck. */
  parts: number[][];
  /** Rounds, by bot. */
  wins: number[];
}

/** A battle stops at its first fault. */
export type Result = Scores | { fault: Fault; ticks: number };

export interface BattleRequest {
  refereed: Scene;
  /** How many of the scene's rounds to play. */
  rounds: number;
  built: SentRobots;
  /** By bot. */
  excused: boolean[];
}

export interface BuildRequest {
  build: Scene;
}

/** It makes those robots' own requests quick. */
export interface LinkRequest {
  link: RobotCode[];
}

export type BuildReply = { built: BuiltRobot } | { reason: string };

const mostParts = 10;

/** A step is about one instruction. The real game would skip the turns of a robot that takes more. */
const mostSteps = { atOnce: 2e9, eachTick: 2e7 };
const ticksBetweenLooks = 16;

/** A robot that stays just within its limit for one turn would hold up the class for hours. */
function tooSlowIn(battle: HeadlessBattle, { bots }: Scene): Fault | undefined {
  const most = mostSteps.atOnce + mostSteps.eachTick * battle.core.tick();
  const bot = bots.findIndex((_, it) => battle.stepsOf(it) > most);
  const reason =
    'It takes far too long over its turns. Look for a long loop that runs on every turn.';
  return bot < 0 ? undefined : { bot, reason };
}

/** A message begins with the bot's name, and a reason must suit any entry that has this code. */
const aboutIt = (message: string, name = ''): string =>
  `It${message.slice(name.length).replace(/^’s/, 's')}`;

async function build({ build: scene }: BuildRequest): Promise<BuildReply> {
  const { buildRobot, RobotBuildError } = await loadPart(import('../robots/build.ts'));
  const { name, robot = { main: '' } } = scene.bots[0] ?? {};
  try {
    return { built: await buildRobot(robot) };
  } catch (error) {
    if (!(error instanceof RobotBuildError)) throw error;
    return { reason: aboutIt(new RobotError(scene, 0, error).message, name) };
  }
}

async function link({ link: robots }: LinkRequest): Promise<object> {
  const { linkTogether } = await loadPart(import('../robots/link-together.ts'));
  await linkTogether(robots);
  return {};
}

async function referee({
  refereed: scene,
  rounds,
  built,
  excused,
}: BattleRequest): Promise<Result> {
  let fault: Fault | undefined;
  const faultOf = (bot: number, message: string): Fault => ({
    bot,
    reason: aboutIt(message, scene.bots[bot]?.name),
  });

  function playOut(battle: HeadlessBattle): Result {
    const { core } = battle;
    const parts = Array.from({ length: Math.min(rounds, mostParts) }, () =>
      scene.bots.map(() => 0),
    );
    let ticksPlayed = 0;
    let before = scene.bots.map(() => 0);
    for (let round = 0; round < rounds && !fault; round++) {
      do {
        battle.step(1);
        if (++ticksPlayed % ticksBetweenLooks === 0) fault ??= tooSlowIn(battle, scene);
      } while (!fault && !core.roundEnded());
      const now = core.summary().tallies.map(({ score }) => score);
      const index = Math.floor((round * parts.length) / rounds);
      parts[index] = now.map(
        (score, bot) => (parts[index]?.[bot] ?? 0) + score - (before[bot] ?? 0),
      );
      before = now;
    }
    const { hash, ticks, tallies } = core.summary();
    if (fault) return { fault, ticks };
    return { hash: String(hash), ticks, parts, wins: tallies.map(({ wins }) => wins) };
  }

  try {
    return await withBattle(scene, playOut, {
      built: firstCopies(built),
      onFault({ bot, description }) {
        if (!excused[bot]) fault ??= { ...faultOf(bot, description), excusable: true };
      },
    });
  } catch (error) {
    const isEntrys = error instanceof ScriptError || error instanceof RobotError;
    if (!isEntrys || needsReload(error.message)) throw error;
    return { fault: faultOf(error.place.bot, error.message), ticks: error.tick };
  }
}

export type Request = Job | BattleRequest | BuildRequest | LinkRequest;

/** Experiments and tournaments share their workers. */
export function answer(request: Request): Promise<unknown> {
  if ('link' in request) return link(request);
  if ('build' in request) return build(request);
  return 'refereed' in request ? referee(request) : play(request);
}
