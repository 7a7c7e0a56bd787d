// Runs one robot for one battle, a turn at a time.
import { numberRepeats } from '../scene/names.ts';
import { streamSeed } from '../scene/stream-seed.ts';
import { createBudget, isOutOfMemory, withAdvice } from './budget.ts';
import type { BuiltRobot } from './built.ts';
import { instantiate, type Loaded, type ModuleHost } from './module.ts';
import { bytesOf } from './pack.ts';
import { memberOf } from './shared-module.ts';

/** For the core's `orderRobot`, as it is. cpp/physics/robot.hpp says what the numbers are. */
export type RobotCommand = [number, number, number, number, number, number, number, number, number];

export interface RobotFault {
  message: string;
  file?: string;
  line?: number;
  /** The robot is out of this round. An exception in an event handler costs only that event. */
  stopped: boolean;
}

const parts = ['body', 'gun', 'radar', 'bullet', 'scan'] as const;

/** Each is `#rrggbb`. A part that has the game's default colour is left out. */
export type RobotColors = Partial<Record<(typeof parts)[number], string>>;

export interface RobotTurn {
  /** Absent once the robot has stopped for the round. */
  command?: RobotCommand;
  /** What it printed, and what the game would have printed for it, such as stack traces. */
  console: string;
  /** The first of this turn, or the one that stopped it. */
  fault?: RobotFault;
  /** Only on a turn that changes them. */
  colors?: RobotColors;
}

/** All that a battle needs of a robot. */
export interface PlayingRobot {
  /**
   * Call it once for each tick on which the core's `robotFacts` gives any. It starts a new robot
   * object for each round, and never throws.
   */
  turn(facts: Float64Array): RobotTurn;
  /** Since the battle began. */
  stepsSpent(): number;
  dispose(): void;
}

export interface RunningRobot extends PlayingRobot {
  /** For the debugger: calls an export that runs none of the robot's code. */
  call(name: string, argument?: number): number | undefined;
  /** For the debugger: runs an export between turns, with steps and random numbers of its own. */
  runAside(name: string): RobotTurn;
}

type MathName = Exclude<keyof ModuleHost['math'], 'random'>;

export interface RobotOptions {
  /** Its mathematics gives the same bits in every browser. */
  core: { [Name in MathName as `_robot_${Name}`]: ModuleHost['math'][Name] };
  /** The scene's */
  seed: number;
  /** The robot's place in `names` */
  bot: number;
  /** From `robotNames` */
  names: readonly string[];
  /** What `getNumRounds()` gives. The last of them ends with `onBattleEnded`. */
  rounds?: number | undefined;
  /** For a module that was linked for the debugger. */
  imports?: WebAssembly.Imports;
}

/** A battle on a page has no last round, but robots size their arrays by the number. */
const roundsOfAnOpenBattle = 1000;

/** The game's own limit for one turn. */
const mostPrinted = 50_000;
const printedTooMuch = '\nSYSTEM: This robot prints too much in one turn. The rest is left out.\n';

/** Of an exception's message and its file's name, since the page shows them. */
const longestFault = 1000;

const drained = 128;
const disabled: RobotCommand = [0, 0, 0, 0, 0, 0, 0, 0, drained];

/** What robots call each bot. As in the game, that is its class, numbered if several share it. */
export function robotNames(
  bots: readonly { name: string; robot?: { main: string } | undefined }[],
): string[] {
  return numberRepeats(bots.map(({ name, robot }) => robot?.main ?? name));
}

/** Mulberry32, with a stream for each bot. */
function randomOf(seed: number, bot: number): () => number {
  let state = streamSeed(seed, bot);
  const next = (): number => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return (bits ^ (bits >>> 14)) >>> 0;
  };
  return () => ((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53;
}

/** Compiled once, so that many battles share the browser's optimised code. */
const modules = new WeakMap<Uint8Array, Promise<WebAssembly.Module>>();

function moduleOf({ wasm }: BuiltRobot): Promise<WebAssembly.Module> {
  const module =
    modules.get(wasm) ?? WebAssembly.compile(memberOf(wasm).code as Uint8Array<ArrayBuffer>);
  modules.set(wasm, module);
  return module;
}

const decoder = new TextDecoder();

export async function startRobot(
  built: BuiltRobot,
  { core, seed, bot, names, rounds = roundsOfAnOpenBattle, imports }: RobotOptions,
): Promise<RunningRobot> {
  let result: RobotTurn = { console: '' };
  const lacking = built.missing.map(
    (name) => `SYSTEM: Tanklab lacks ${name}. The robot gets an error if it uses it.\n`,
  );
  let printed = [...bytesOf(lacking.join(''))];
  let text = '';
  // Robots seed their own generators from the clock, so it follows the seed too.
  let now = Date.UTC(2020, 0) + 1000 * seed + bot;

  const data = Object.entries(built.data ?? {}).flatMap(([name, bytes]) => [bytesOf(name), bytes]);

  const print = (byte: number): void => {
    if (printed.length <= mostPrinted) printed.push(byte);
  };
  const report = (fault: RobotFault): void => {
    if (!result.fault || (fault.stopped && !result.fault.stopped)) result.fault = fault;
  };

  // web/java/peer/tanklab/peer/Host.java declares these.
  const peer = {
    bot: () => bot,
    bots: () => names.length,
    rounds: () => rounds,
    member: () => memberOf(built.wasm).member,
    nameCharacter: (of: number, index: number) => names[of]?.charCodeAt(index) || 0,
    dataLength: (part: number) => data[part]?.length ?? -1,
    dataByte: (part: number, index: number) => data[part]?.[index],
    command(...command: RobotCommand) {
      result.command = command;
    },
    colors(...colors: number[]) {
      const set = parts.map((part, index) => [part, colors[index] ?? -1] as const);
      result.colors = Object.fromEntries(
        set
          .filter(([, rgb]) => rgb >= 0)
          .map(([part, rgb]) => [part, `#${rgb.toString(16).padStart(6, '0')}`]),
      );
    },
    character(code: number) {
      if (text.length <= longestFault) {
        text += text.length < longestFault ? String.fromCharCode(code) : '…';
      }
    },
    fault(fileLength: number, line: number, stopped: number) {
      const place = fileLength > 0 && {
        file: text.slice(0, fileLength),
        ...(line > 0 && { line }),
      };
      report({ message: withAdvice(text.slice(fileLength)), ...place, stopped: stopped !== 0 });
      text = '';
    },
  };

  const randomOfTurns = randomOf(seed, bot);
  const randomAside = randomOf(~seed, bot);
  let random = randomOfTurns;
  const budget = createBudget();
  let loaded: Loaded | undefined = await instantiate(await moduleOf(built), {
    math: {
      sin: core._robot_sin,
      cos: core._robot_cos,
      tan: core._robot_tan,
      asin: core._robot_asin,
      acos: core._robot_acos,
      atan: core._robot_atan,
      atan2: core._robot_atan2,
      exp: core._robot_exp,
      log: core._robot_log,
      pow: core._robot_pow,
      random: () => random(),
    },
    now: () => now,
    print,
    imports: { peer, sample: { number: peer.member }, ...budget.imports, ...imports },
  });

  const call = (name: string, argument = 0): number | undefined =>
    loaded && (loaded.exports[name] as (argument: number) => number | undefined)(argument);

  function run(exported: unknown, argument = 0): RobotTurn {
    result = { console: '' };
    try {
      if (loaded) (exported as (argument: number) => void)(argument);
    } catch (error) {
      // A spent budget and the browser's own faults pass through Java's handlers.
      if (loaded) report({ ...budget.stopOf(error, loaded.exports), stopped: true });
      if (isOutOfMemory(error)) loaded = undefined;
      result.command = disabled;
    }
    if (!loaded) result.command = disabled;
    if (printed.length > 0) {
      result.console = decoder.decode(Uint8Array.from(printed));
      if (printed.length > mostPrinted) result.console += printedTooMuch;
      printed = [];
    }
    return result;
  }

  let steps = 0;
  return {
    turn(facts) {
      // The game shows 30 turns a second.
      now += 33;
      loaded?.inbox.set(facts);
      return run(loaded?.exports.turn, loaded?.inbox.byteOffset);
    },
    stepsSpent() {
      steps = call('stepsSpent') ?? steps;
      return steps;
    },
    call,
    runAside(name) {
      random = randomAside;
      const aside = run(loaded?.exports[name]);
      call('restore');
      random = randomOfTurns;
      return aside;
    },
    dispose() {
      loaded = undefined;
    },
  };
}
