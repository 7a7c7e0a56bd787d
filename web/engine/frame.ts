// What the core shows of one tick, for drawing. Angles are radians, 0 along +x, counter-clockwise.
// The compiler checks these against the generated bindings, in session.ts.
import type { Point } from '../scene/schema.ts';
import type { GunView } from './gun-view.ts';
import type { ShieldReport } from './shield-report.ts';

export interface Motion {
  position: Point;
  heading: number;
  /** Negative when backing. */
  speed: number;
}

/** An order to the tracks for one tick. */
export interface Drive {
  speed: number;
  turn: number;
}

export type Wall = 'east' | 'north' | 'west' | 'south';

export interface Probe {
  heading: number;
  /** Where it ends, `lookahead` from the bot. */
  tip: Point;
  legal: boolean;
}

/** Why a bot gave the order that it did, on seeing this tick. */
export interface Steering {
  /** What it was trying to do. `search` roams until the radar finds an enemy; `collision` backs off from a bot; `freeing` drives a pinned bot to open floor. */
  purpose:
    | 'destination'
    | 'arrived'
    | 'orbit'
    | 'waiting'
    | 'surf'
    | 'shield'
    | 'pattern'
    | 'search'
    | 'hand'
    | 'collision'
    | 'freeing'
    | 'pushed'
    | 'least-risk'
    | 'melee'
    | 'script';
  /** The point that it drives to, after avoidance. */
  destination?: Point | undefined;
  /** Which of the scene's waypoints that is, or -1. */
  waypoint: number;
  /** Directions of travel, before and after smoothing. A backing bot faces the other way. */
  desired: number;
  adjusted: number;
  /** Why it was `skipped` follows from the purpose. */
  smoothing: 'off' | 'skipped' | 'clear' | 'turned' | 'no-legal-heading';
  /** In the order tried. Exact smoothing has just the desired heading and its answer. */
  probes: Probe[];
  /** The sides of the safe rectangle that ruled a probe out. */
  walls: Wall[];
  /** The order before and after the guard. They differ only if `guarded`. */
  wanted: Drive;
  ordered: Drive;
  guarded: boolean;
  /** At the present speed. */
  turningRadius: number;
  /** The centre of the tightest circle, on the side that the bot is turning to. */
  turningCentre: Point;
  brakingDistance: number;
  /** The coming ticks, if the enemy stood still. It ends early at a wall hit. */
  predictedPath: Point[];
  predictedWallHit: boolean;
}

/** Totals since the battle began. */
export interface Tally {
  score: number;
  wins: number;
  shots: number;
  hits: number;
  wallHits: number;
  meanSpeed: number;
  /** The score, by category. A recorded battle may not have it. */
  points?: Points;
}

export interface Points {
  bulletDamage: number;
  bulletKillBonus: number;
  ramDamage: number;
  ramKillBonus: number;
  survival: number;
  lastSurvivorBonus: number;
}

/** An enemy as a bot last saw it, on that tick. */
export interface Contact {
  bot: number;
  motion: Motion;
  energy: number;
  tick: number;
}

export interface RadarView {
  /** The turn that brought it to its heading. The beam covered that sector. */
  sweep: number;
  /** The living enemies that it has seen in this round. */
  contacts: Contact[];
  /** Those that the beam touched on this tick, unless either bot has since been moved by hand. */
  swept: number[];
}

/** What a melee movement makes of the whole floor. */
export interface FieldView {
  /** Of `anti-gravity`. `bot` is -1 for a wall. An enemy 100 units away has a force of 1. */
  pushes: { bot: number; source: Point; force: Point }[];
  /** Of `minimum-risk`: the safe points of its ring. */
  candidates: { position: Point; risk: number }[];
  /** At evenly spaced points from wall to wall, in rows from the south-west corner. */
  danger: Float32Array;
  columns: number;
}

export interface BotFrame {
  motion: Motion;
  gunHeading: number;
  radarHeading: number;
  gunHeat: number;
  energy: number;
  alive: boolean;
  /** The enemy that its radar is locked on, or -1. */
  target: number;
  /** The arena less this bot's margin. */
  safe: { low: Point; high: Point };
  /** Where avoidance puts each of the scene's waypoints. */
  safeWaypoints: Point[];
  /** Absent for a bot that is dead or stands still. */
  steering?: Steering | undefined;
  gun: GunView;
  tally: Tally;
  /** Absent in a recorded battle, which does not say what a bot saw. */
  radar?: RadarView;
  field?: FieldView | undefined;
  /** While the bot stands behind one. */
  shield?: ShieldReport | undefined;
}

export interface BulletFrame {
  owner: number;
  /** With `owner`, this names the bullet, and the wave that left with it. */
  fireTick: number;
  position: Point;
  heading: number;
  power: number;
}

export interface Frame {
  /** From the start of the battle. */
  tick: number;
  /** From 0. Bots jump to new places when it changes. */
  round: number;
  roundTick: number;
  /** The first tick of this round. A record may not count a round's turns from 0. */
  roundStart: number;
  bots: BotFrame[];
  bullets: BulletFrame[];
}

export const eventKinds = ['shot', 'hit', 'wall', 'guard', 'ram', 'death', 'round'] as const;
export type EventKind = (typeof eventKinds)[number];

export interface BattleEvent {
  /** The first tick that shows it. `guard` marks the first tick of each run of changed orders. */
  tick: number;
  kind: EventKind;
  /** Who did it: the shooter of a shot or hit, and the winner of a round (or -1). */
  bot: number;
  /** The victim of a hit or ram, or -1. */
  other: number;
  position: Point;
  /** The power of a shot or hit, or the speed of a wall hit. */
  amount: number;
  /** For a shot or hit, the bullet's `fireTick`. */
  fireTick: number;
}
