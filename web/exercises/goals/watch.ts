// What every goal is given, and what it answers.
import type { Session } from '../../engine/session.ts';
import type { Moment } from '../moments.ts';

/** The battle that a goal is judged on. */
export interface Judged {
  session: Session;
  /** The reader's bot. */
  bot: number;
  /** How many rounds it has, if it is counted in rounds. */
  rounds: number | undefined;
}

export interface Shortfall {
  reason: string;
  /** The tick that shows why. */
  tick: number;
}

/** Follows one goal through one battle. */
export interface Watch {
  observe(moment: Moment): void;
  /** While it reads the session as it observes, the battle must play a tick at a time. */
  readsSession?(): boolean;
  /** Set once no later tick can change it. */
  settled(): 'met' | 'missed' | undefined;
  /** Why it is missed, if the battle ends here. It may move the session to another tick. */
  shortfall(end: number): Shortfall | undefined;
  /** The numbers that it is judged by, so far. */
  measured(): Record<string, number>;
}

/** A ghost is no enemy, since nothing can see or hit it. */
export const enemiesOf = ({ session, bot }: Judged): number[] =>
  session.scene.bots.flatMap(({ ghost }, other) => (other === bot || ghost ? [] : other));

type Place = { x: number; y: number };
export const between = (a: Place, b: Place): number => Math.hypot(a.x - b.x, a.y - b.y);

export const wallDistance = ({ session }: Judged, { x, y }: Place): number => {
  const { width, height } = session.scene.arena;
  return Math.min(x, y, width - x, height - y);
};

/** Rounded towards the side on which it falls short, so that a miss never reads as a pass. */
export const rounded = (value: number, round = Math.round): number =>
  round(Number((10 * value).toFixed(6))) / 10;

export const percent = (rate: number, round = Math.round): string =>
  `${rounded(100 * rate, round)}%`;
