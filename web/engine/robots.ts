// Joins a battle's Java robots to the core. Nothing of Java loads until one of them starts.
import { signal } from '@preact/signals-core';
import { loadPart } from '../files/own-parts.ts';
import type { BuildProgress, BuiltRobot, Problem, RobotBuildError } from '../robots/built.ts';
import type {
  PlayingRobot,
  RobotColors,
  RobotCommand,
  RobotOptions as Setting,
} from '../robots/instance.ts';
import { runsListing } from '../scene/listing.ts';
import type { Robot } from '../scene/robot.ts';
import { roundsOf, type Scene } from '../scene/schema.ts';
import { asSentence } from '../text/sentence.ts';
import type { Core } from './core.ts';
import { RobotHistory, type RobotListener, type RobotOutput } from './robot-output.ts';
import type { RobotFault } from './state.ts';

/** A bot that joins a Tank Royale game can be no robot, and has only `tick`. */
export interface PlayedByRobots {
  tick(): number;
  robotFacts?(bot: number): Float64Array | undefined;
  orderRobot?(bot: number, command: RobotCommand): void;
}

export interface RobotPlace {
  bot: number;
  role: 'robot';
  robot: Robot;
  /** All its code, as one text. */
  source: string;
}

export interface Building {
  bot: number;
  progress: BuildProgress;
}

export interface RobotOptions extends RobotListener {
  /** A battle that nobody watches keeps no drawings and no consoles. */
  watched?: boolean;
  /** How many the battle will have, if that is known. Robots can ask. */
  rounds?: number | undefined;
  /** By bot, the robots that are built already. */
  built?: readonly (BuiltRobot | undefined)[] | undefined;
  /** Hears how a listing was called on the present tick. */
  onListing?: (bot: number, call: number[]) => void;
  /** For the debugger, which starts one bot's robot in its own way. */
  standIn?: { bot: number; start(setting: Setting): Promise<PlayingRobot> };
}

/** So many of the compiler's errors are told in a message. */
const mostListed = 3;

function inWords(cause: Error, problems: readonly Problem[]): string {
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return `could not start: ${asSentence(cause.message)}`;
  const listed = errors
    .slice(0, mostListed)
    .map(({ file, line, message }) => `${file}, line ${line}: ${asSentence(message)}`);
  const more = errors.length > mostListed ? ` And ${errors.length - mostListed} more.` : '';
  return `does not compile. ${listed.join(' ')}${more}`;
}

/** A robot could not be built or started, and so its battle cannot begin. */
export class RobotError extends Error {
  override name = 'RobotError';
  readonly place: Pick<RobotPlace, 'bot' | 'role'>;
  readonly tick = 0;
  /** What the compiler said, if it came to that. */
  readonly problems: readonly Problem[];

  constructor(scene: Scene, bot: number, cause: Error) {
    const { problems = [] } = cause as Partial<RobotBuildError>;
    super(`${scene.bots[bot]?.name} ${inWords(cause, problems)}`, { cause });
    this.place = { bot, role: 'robot' };
    this.problems = problems;
  }
}

export const hasRobots = ({ bots }: Scene): boolean => bots.some(({ robot }) => robot);

/** A link may hold thousands of edits, which share one large robot. */
const sources = new WeakMap<Robot, string>();

function sourceOf(robot: Robot): string {
  const { main, files = {}, jar } = robot;
  const source = sources.get(robot) ?? jar ?? main + Object.values(files).join('');
  sources.set(robot, source);
  return source;
}

export function robotsOf({ bots }: Scene): RobotPlace[] {
  return bots.flatMap(({ robot }, bot) =>
    robot ? { bot, role: 'robot', robot, source: sourceOf(robot) } : [],
  );
}

async function build(
  robot: Robot,
  onProgress?: (progress: BuildProgress) => void,
): Promise<BuiltRobot> {
  const { buildRobot } = await loadPart(import('../robots/build.ts'));
  return buildRobot(robot, onProgress);
}

/**
 * By bot, to be handed to a worker.
 * @throws a RobotError
 */
export async function builtRobots(
  scene: Scene,
  onProgress?: (progress: BuildProgress) => void,
): Promise<(BuiltRobot | undefined)[]> {
  const built: (BuiltRobot | undefined)[] = [];
  for (const { bot, robot } of robotsOf(scene)) {
    built[bot] = await build(robot, onProgress).catch((cause: Error) => {
      throw new RobotError(scene, bot, cause);
    });
  }
  return built;
}

type Thrown = Pick<RobotFault, 'message' | 'file' | 'line'>;

function faultOf(scene: Scene, bot: number, tick: number, thrown: Thrown): RobotFault {
  const { message, file, line } = thrown;
  const place =
    file === undefined ? '' : ` in ${file}${line === undefined ? '' : `, line ${line}`}`;
  const description = `${scene.bots[bot]?.name} had an error${place}, on tick ${tick}: ${asSentence(message)}`;
  return { bot, tick, message, file, line, description };
}

/** A message often holds a number that changes, such as an index, so a fault is known by its line. */
export const faultKey = ({ bot, file, line, message }: RobotFault): string =>
  `${bot} ${line === undefined ? message.replace(/\d+/g, '') : `${file} ${line}`}`;

/** Of each robot. Its console still shows the rest. */
const mostFaults = 20;

export class Robots {
  /** The robot that is being downloaded or compiled. */
  readonly building = signal<Building>();
  readonly #core: Core;
  readonly #played: PlayedByRobots;
  readonly #options: RobotOptions;
  readonly #histories: (RobotHistory | undefined)[] = [];
  readonly #running: (PlayingRobot | undefined)[] = [];
  #faults: readonly RobotFault[] = [];

  constructor(core: Core, played: PlayedByRobots, options: RobotOptions) {
    this.#core = core;
    this.#played = played;
    this.#options = options;
  }

  /** The first time that each went wrong, oldest first. */
  get faults(): readonly RobotFault[] {
    return this.#faults;
  }

  /** What that bot's robot has spent since the battle began. A step is about one instruction. */
  stepsOf(bot: number): number {
    return this.#running[bot]?.stepsSpent() ?? 0;
  }

  outputOf(bot: number, tick: number): RobotOutput | undefined {
    return this.#histories[bot]?.upTo(tick);
  }

  colorsOf(bot: number, tick: number): RobotColors | undefined {
    return this.#histories[bot]?.colorsAt(tick);
  }

  async start({ bot, robot }: RobotPlace, scene: Scene) {
    const { watched, rounds = roundsOf(scene), onPrint, standIn } = this.#options;
    const built = this.#options.built?.[bot] ?? (await this.#build(bot, robot));
    const { robotNames, startRobot } = await loadPart(import('../robots/instance.ts'));
    const battle = { seed: scene.seed, names: robotNames(scene.bots), rounds };
    const setting = { core: this.#core, bot, ...battle };
    const running = await (standIn?.bot === bot
      ? standIn.start(setting)
      : startRobot(built, setting));
    this.#running[bot] = running;
    const history = watched ? new RobotHistory() : undefined;
    this.#histories[bot] = history;
    this.#faults = this.#faults.filter((fault) => fault.bot !== bot);
    const isListing = runsListing(scene.bots[bot]);
    const withoutCalls = (text: string): string =>
      text.replace(/@listing (.*)\r?\n?/g, (_, numbers: string) => {
        this.#options.onListing?.(bot, numbers.split(' ').map(Number));
        return '';
      });
    return {
      turn: (): void => {
        const played = this.#played;
        const facts = played.robotFacts?.(bot);
        if (!facts) return;
        const { command, console: text, colors, fault } = running.turn(facts);
        const printed = isListing && text ? withoutCalls(text) : text;
        if (command) played.orderRobot?.(bot, command);
        if (colors) history?.paint(played.tick(), colors);
        if (printed) {
          history?.print(played.tick(), printed);
          onPrint?.(bot, printed);
        }
        if (fault) this.#tell(faultOf(scene, bot, played.tick(), fault));
      },
      dispose: (): void => running.dispose(),
    };
  }

  async #build(bot: number, robot: Robot): Promise<BuiltRobot> {
    try {
      return await build(robot, (progress) => {
        this.building.value = { bot, progress };
      });
    } finally {
      this.building.value = undefined;
    }
  }

  #tell(fault: RobotFault): void {
    const told = this.#faults.filter(({ bot }) => bot === fault.bot);
    if (told.length >= mostFaults || told.map(faultKey).includes(faultKey(fault))) return;
    this.#faults = [...this.#faults, fault];
    this.#histories[fault.bot]?.print(fault.tick, fault.description, fault);
    this.#options.onFault?.(fault);
  }
}
