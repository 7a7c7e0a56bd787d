// The public record of a battle. Angles are degrees, in the convention of the scene's rules.

export interface BotState {
  x: number;
  y: number;
  heading: number;
  speed: number;
  gunHeading: number;
  radarHeading: number;
  gunHeat: number;
  energy: number;
  alive: boolean;
  /** The bots that its radar saw in this tick. */
  scanned: number[];
  /** The direction of travel that it chose on seeing this tick, before and after smoothing. */
  steering?: { desired: number; adjusted: number; legal: boolean };
}

export interface BulletState {
  owner: number;
  x: number;
  y: number;
  heading: number;
  power: number;
}

export interface State {
  /** From the start of the battle. */
  tick: number;
  /** From 0. */
  round: number;
  bots: BotState[];
  bullets: BulletState[];
}

export interface Summary {
  ticks: number;
  /** How many have ended. */
  rounds: number;
  /** Covers every tick's state. */
  hash: string;
  bots: {
    name: string;
    score: number;
    wins: number;
    shots: number;
    hits: number;
    wallHits: number;
    meanSpeed: number;
  }[];
}

/** Something that went wrong in a robot as it ran. It costs only that robot. */
export interface RobotFault {
  bot: number;
  tick: number;
  message: string;
  file?: string | undefined;
  /** From 1. */
  line?: number | undefined;
  /** All of these in one sentence. */
  description: string;
}

/** A battle with no display and no rewinding. */
export interface Battle {
  /** Plays that many ticks. If a script stops, it throws the line and the cause. */
  step(ticks?: number): void;
  readonly state: State;
  readonly summary: Summary;
  /** What has gone wrong in its robots so far. Each fault is listed once. */
  readonly robotFaults: readonly RobotFault[];
  /** Frees its memory. It cannot be used afterwards. */
  dispose(): void;
}
