import type { BattleView } from '../engine/battle-view.ts';
import { type Bindings, type Core, loadCore } from '../engine/core.ts';
import type {
  BattleEvent,
  BotFrame,
  BulletFrame,
  EventKind,
  Frame,
  Tally,
} from '../engine/frame.ts';
import type { State, Summary } from '../engine/state.ts';
import { gameDegrees } from '../scene/angles.ts';
import { type Gun, presetGunSchema } from '../scene/gun.ts';
import { halfBot, longestFlight } from '../scene/limits.ts';
import { parseScene } from '../scene/parse.ts';
import { isSame } from '../scene/recording.ts';
import type { Scene } from '../scene/schema.ts';
import { bulletAt, clockAt, mathHeading, poseAt, type RecordedBattle } from './battle.ts';
import { mainEnemyOf, type Pairing } from './duel.ts';
import { firstFrom, RecordedEvents } from './events.ts';
import { GunTrial, idleGun } from './gun-trial.ts';

/** It sends a wave on every tick, and has little else to do. */
const profilingGun = presetGunSchema.parse({ type: 'guess-factor' });

/** Stands in for the battle's scene. Every bot has the gun that is on trial. */
function sceneOf({ arena, bots }: RecordedBattle, gun: Gun): Scene {
  const standIn = { movement: { type: 'still' }, walls: { margin: halfBot, guard: false }, gun };
  return parseScene({
    version: 1,
    mode: bots.length > 1 ? 'battle' : 'practice',
    arena: { width: Math.ceil(arena.width), height: Math.ceil(arena.height) },
    bots: bots.map(({ name }) => ({ name, ...standIn })),
  });
}

/** A gun log says where a bullet set off, but not where it stopped. */
function landShots(core: Core, battle: RecordedBattle): void {
  const trial = new GunTrial(core, battle, { shooter: 0, enemy: 1 }, profilingGun);
  for (const shot of battle.shots) {
    const flight = trial.flightOf(shot);
    shot.endTick = flight?.endTick;
    if (shot.outcome === undefined && flight?.hit) shot.victim = 1;
  }
  trial.dispose();
}

/** A recorded battle, shown as a session is. Only the gun on trial can be changed. */
export class RecordedView implements BattleView {
  readonly battle: RecordedBattle;
  readonly earliest = 0;
  readonly latest: number;
  readonly end: number;
  scene: Scene;
  tick = 0;
  /** Our gun in the chosen bot's place. Both are absent for a bot that had no enemy. */
  aiming: GunTrial | undefined;
  /** The chosen bot as its enemy's waves found it. */
  dodging: GunTrial | undefined;
  readonly #core: Core;
  readonly #events: RecordedEvents;
  #gun: Gun;
  #frame: Frame | undefined;

  static async create(battle: RecordedBattle, gun: Gun): Promise<RecordedView> {
    return new RecordedView(await loadCore(), battle, gun);
  }

  private constructor(core: Core, battle: RecordedBattle, gun: Gun) {
    if (battle.source === 'log') landShots(core, battle);
    this.battle = battle;
    this.latest = battle.ticks - 1;
    this.end = this.latest;
    this.scene = sceneOf(battle, gun);
    this.#core = core;
    this.#events = new RecordedEvents(battle);
    this.#gun = gun;
  }

  get frame(): Frame {
    const { tick, battle } = this;
    this.#frame ??= {
      tick,
      ...clockAt(battle, tick),
      bots: battle.bots.map((_, bot) => this.#botFrame(bot)),
      bullets: this.#bullets(),
    };
    return this.#frame;
  }

  /** A record holds no scans. */
  get state(): State {
    const { tick, round, bots, bullets } = this.frame;
    return {
      tick,
      round,
      bots: bots.map((_, bot) => ({ ...poseAt(this.battle, tick, bot), scanned: [] })),
      bullets: bullets.map(({ owner, position, heading, power }) => ({
        owner,
        ...position,
        heading: gameDegrees('classic', heading),
        power,
      })),
    };
  }

  get summary(): Summary {
    const { tick, battle } = this;
    const rounds = this.events(0, tick).filter(({ kind }) => kind === 'round').length;
    const bots = battle.bots.map(({ name }, bot) => ({
      name,
      ...this.#events.tally(bot, tick),
    }));
    return { ticks: tick, rounds, hash: '', bots };
  }

  /** Whether `work` has more to do. */
  get busy(): boolean {
    return [this.aiming, this.dodging].some((trial) => trial && trial.progress < 1);
  }

  /** Over the whole battle. */
  totalsOf(bot: number): Tally {
    return this.#events.tally(bot, this.end);
  }

  /** Studies that bot against one enemy: left out, the one that it fired at most. */
  choose(shooter: number, enemy = mainEnemyOf(this.battle, shooter)): void {
    this.dispose();
    if (enemy === undefined) return;
    this.aiming = this.#trial({ shooter, enemy }, this.#gun);
    this.dodging = this.#trial({ shooter: enemy, enemy: shooter }, profilingGun);
  }

  /** Works on the trials for about so many milliseconds. */
  work(milliseconds: number): void {
    const deadline = performance.now() + milliseconds;
    this.dodging?.work(deadline);
    this.aiming?.work(deadline);
    this.#frame = undefined;
  }

  step(ticks = 1): void {
    this.seek(this.tick + ticks);
  }

  seek(tick: number): void {
    this.tick = Math.max(0, Math.min(tick, this.end));
    this.#frame = undefined;
  }

  /** Takes the gun that was changed, on whichever bot, and ignores the rest. */
  edit({ bots }: Scene): void {
    const gun = bots.find((bot) => !isSame(bot.gun, this.#gun))?.gun;
    if (!gun) return;
    this.#gun = gun;
    this.scene = sceneOf(this.battle, gun);
    this.aiming?.dispose();
    this.aiming &&= this.#trial(this.aiming.pairing, gun);
  }

  path(bot: number, from: number, to: number): Float32Array {
    const samples: number[] = [];
    for (let tick = Math.max(0, from); tick <= Math.min(to, this.end); tick++) {
      const { x, y, speed } = poseAt(this.battle, tick, bot);
      samples.push(x, y, speed);
    }
    return Float32Array.from(samples);
  }

  energies(bot: number, from: number, to: number): Float32Array {
    const length = Math.min(to, this.end) - from + 1;
    return Float32Array.from({ length }, (_, at) => poseAt(this.battle, from + at, bot).energy);
  }

  gunAt(tick: number, bot: number): Bindings.GunMoment {
    const trial = this.aiming?.pairing.shooter === bot ? this.aiming : undefined;
    return trial?.gunAt(tick) ?? idleGun(this.#core, this.battle, this.#gun);
  }

  /** The bullet is that of the gun on trial. */
  bulletOf(bot: number, fireTick: number): 'fired' | 'hit' | undefined {
    const { tried = [], pairing } = this.aiming ?? {};
    const shot = tried[firstFrom(tried, fireTick, (it) => it.recorded.fireTick)];
    if (pairing?.shooter !== bot || shot?.recorded.fireTick !== fireTick) return undefined;
    return shot.hit && shot.endTick <= this.tick ? 'hit' : 'fired';
  }

  events(from: number, to: number): BattleEvent[] {
    return this.#events.events(from, to);
  }

  marks(from: number, to: number, slices: number): number[] {
    return this.#events.marks(from, to, slices);
  }

  findEvent(direction: -1 | 1, kinds: readonly EventKind[]): BattleEvent | undefined {
    return this.#events.find(this.tick, direction, kinds);
  }

  dispose(): void {
    this.aiming?.dispose();
    this.dodging?.dispose();
    this.aiming = undefined;
    this.dodging = undefined;
    this.#frame = undefined;
  }

  #trial(pairing: Pairing, gun: Gun): GunTrial {
    this.#frame = undefined;
    return new GunTrial(this.#core, this.battle, pairing, gun);
  }

  #botFrame(bot: number): BotFrame {
    const { tick, battle, aiming } = this;
    const { x, y, heading, speed, gunHeading, radarHeading, ...rest } = poseAt(battle, tick, bot);
    const { width, height } = battle.arena;
    const trial = aiming?.pairing.shooter === bot ? aiming : undefined;
    return {
      ...rest,
      motion: { position: { x, y }, heading: mathHeading(heading), speed },
      gunHeading: mathHeading(gunHeading),
      radarHeading: mathHeading(radarHeading),
      target: trial?.pairing.enemy ?? -1,
      safe: { low: { x: halfBot, y: halfBot }, high: { x: width - halfBot, y: height - halfBot } },
      safeWaypoints: [],
      gun: trial?.view(tick) ?? { waves: [] },
      tally: this.#events.tally(bot, tick),
    };
  }

  #bullets(): BulletFrame[] {
    const { tick, battle } = this;
    const from = (since: number): number => firstFrom(battle.shots, since, (it) => it.fireTick);
    return battle.shots.slice(from(tick - longestFlight), from(tick)).flatMap((shot) => {
      const { owner, fireTick, power, endTick = 0 } = shot;
      if (endTick <= tick || shot.heading === undefined) return [];
      const heading = mathHeading(shot.heading);
      return { owner, fireTick, power, heading, position: bulletAt(battle, shot, heading, tick) };
    });
  }
}
