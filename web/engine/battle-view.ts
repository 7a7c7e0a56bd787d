import type { RobotColors } from '../robots/instance.ts';
import type { Branch } from '../scene/playthrough.ts';
import type { Point, Scene } from '../scene/schema.ts';
import type { Bindings } from './core.ts';
import type { Diagnosis } from './diagnosis.ts';
import type { DodgeReport } from './dodge-report.ts';
import type { BattleEvent, EventKind, Frame } from './frame.ts';
import type { ProgramError } from './programs.ts';
import type { RobotOutput } from './robot-output.ts';
import type { Building } from './robots.ts';
import type { ScriptNotes } from './scripts.ts';
import type { RobotFault, State, Summary } from './state.ts';

/** What a bot will do if nothing is changed. */
export interface Forecast {
  /** A place for each tick, from this one on. */
  path: Point[];
  wallHits: BattleEvent[];
  arrives: boolean;
}

/** A battle that can be looked at and moved through, but not changed: live, recorded or watched. */
export interface BattleView {
  readonly tick: number;
  /** The oldest tick that is still kept. */
  readonly earliest: number;
  /** The furthest tick played. It is beyond `tick` while rewound. */
  readonly latest: number;
  /** The last tick that there can be. */
  readonly end: number;
  /** The settings in force on this tick. */
  readonly scene: Scene;
  /** The same object until something changes. */
  readonly frame: Frame;
  readonly state: State;
  readonly summary: Summary;

  /** Whether `end` will move on, as it does in a game that is being watched. */
  readonly growing?: boolean;
  /** The old paths, after a change while rewound. */
  readonly branch?: Branch | undefined;
  /** While scripts and robots load or catch up with a branch, no new tick can be played. */
  readonly pending?: Promise<void> | undefined;
  /** A script that stopped on this tick, or a robot that cannot start. The battle goes no further until it is changed. */
  readonly fault?: ProgramError | undefined;
  /** What the scripts drew and logged on this tick. */
  readonly notes?: readonly ScriptNotes[];
  /** Whether new ticks run users' code, which may make each one slow. */
  readonly runsCode?: boolean;
  /** The robot that the battle is waiting for. It is a signal. */
  readonly building?: Building | undefined;
  /** What has gone wrong in robots, up to this tick. Each fault is listed once. */
  readonly robotFaults?: readonly RobotFault[];

  /** A robot's console, up to this tick. Absent until the robot has started. */
  robotOutput?(bot: number): RobotOutput | undefined;
  /** Those that it had set by this tick. */
  robotColors?(bot: number): RobotColors | undefined;
  /** Goes no further back than `earliest`. Beyond `latest` it plays on, which takes longer. */
  seek(tick: number): void;
  step(ticks?: number): void;
  /** x, y and speed for each tick from `from` to `to`, both included, as far as they are kept. */
  path(bot: number, from: number, to: number): Float32Array;
  /** One for each tick, as with `path`. */
  energies(bot: number, from: number, to: number): Float32Array;
  /**
   * A copy of a bot's gun, on a tick from `earliest` to `latest`. Delete it before any edit.
   * @param tried settings to give the copy, in place of those that it had
   */
  gunAt(tick: number, bot: number, tried?: Scene): Bindings.GunSnapshot;
  /**
   * Why a bot dodges as it does on that tick. Absent unless it surfs, and sees an enemy. A record
   * tells only what the bot did.
   */
  dodgeAt(tick: number, bot: number): DodgeReport | undefined;
  /** Plays a copy of the battle until the bot reaches that waypoint. A record has no such future. */
  forecast?(bot: number, waypoint: number, mostTicks: number): Forecast;
  /** What has become, by this tick, of a bullet that was meant for `enemy`. Absent if none left. */
  bulletOf(bot: number, fireTick: number, enemy: number): 'fired' | 'hit' | undefined;
  /** Oldest first, with both ends included. */
  events(from: number, to: number): BattleEvent[];
  /**
   * For drawing a timeline: cuts `from`..`to` into equal slices. In each, bit n says whether it
   * holds an event of `eventKinds[n]`.
   */
  marks(from: number, to: number, slices: number): number[];
  /** The nearest event of these kinds before (-1) or after (1) this tick, among those played. */
  findEvent(direction: -1 | 1, kinds: readonly EventKind[]): BattleEvent | undefined;
  /** Looks for a bot's mistakes, in all the ticks that have been played since `from`. */
  diagnose(bot: number, from?: number): Diagnosis;
  dispose(): void;
}
