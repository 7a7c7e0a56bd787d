import { toState, toSummary } from '../engine/battle.ts';
import type { BattleView } from '../engine/battle-view.ts';
import { type Bindings, type Core, loadCore } from '../engine/core.ts';
import type { Diagnosis } from '../engine/diagnosis.ts';
import type { DodgeReport } from '../engine/dodge-report.ts';
import type { BattleEvent, EventKind, Frame, Tally } from '../engine/frame.ts';
import type { Work } from '../engine/slices.ts';
import type { State, Summary } from '../engine/state.ts';
import { type Gun, presetGunSchema } from '../scene/gun.ts';
import { halfBot } from '../scene/limits.ts';
import { parseScene } from '../scene/parse.ts';
import type { Scene } from '../scene/schema.ts';
import type { RecordedBattle } from './battle.ts';
import { CoreCopy } from './core-copy.ts';
import { mainEnemyOf, type Pairing } from './duel.ts';
import { GunTrial } from './gun-trial.ts';

/** It sends a wave on every tick, and has little else to do. */
const profilingGun = presetGunSchema.parse({ type: 'guess-factor' });

/** A trial may pause after so many ticks. */
const stride = 25;

/** Stands in for the battle's scene. Every bot has the gun that is on trial. */
function sceneOf({ rules, arena, bots }: RecordedBattle, gun: Gun): Scene {
  const standIn = { movement: { type: 'still' }, walls: { margin: halfBot, guard: false }, gun };
  return parseScene({
    version: 1,
    rules,
    mode: bots.length > 1 ? 'battle' : 'practice',
    arena: { width: Math.ceil(arena.width), height: Math.ceil(arena.height) },
    bots: bots.map(({ name }) => ({ name, ...standIn })),
  });
}

/** A recorded or a watched battle. One of our guns can be put on trial in a bot's place. */
export class RecordedView implements BattleView {
  readonly battle: RecordedBattle;
  readonly earliest = 0;
  latest = 0;
  growing = false;
  scene: Scene;
  tick = 0;
  /** The chosen bot and its enemy. It and both trials are absent for a bot that had none. */
  pairing: Pairing | undefined;
  /** Our gun in the chosen bot's place, while `triesGun`. */
  aiming: GunTrial | undefined;
  /** The chosen bot as its enemy's waves found it. */
  dodging: GunTrial | undefined;
  readonly #core: Core;
  #copy: CoreCopy;
  #gun: Gun;
  #triesGun = false;
  #frame: Frame | undefined;

  static async create(battle: RecordedBattle, gun: Gun): Promise<RecordedView> {
    return new RecordedView(await loadCore(), battle, gun);
  }

  constructor(core: Core, battle: RecordedBattle, gun: Gun, growing = false) {
    this.battle = battle;
    this.scene = sceneOf(battle, gun);
    this.#core = core;
    this.#copy = new CoreCopy(core, battle);
    this.#gun = gun;
    this.catchUp(growing);
  }

  get end(): number {
    return this.latest;
  }

  get gun(): Gun {
    return this.#gun;
  }

  /** The trial starts again. */
  set gun(gun: Gun) {
    this.#gun = gun;
    this.scene = sceneOf(this.battle, gun);
    this.aiming?.dispose();
    this.aiming &&= this.#trial(this.aiming.pairing, gun);
  }

  get triesGun(): boolean {
    return this.#triesGun;
  }

  set triesGun(tries: boolean) {
    if (tries === this.#triesGun) return;
    this.#triesGun = tries;
    this.aiming?.dispose();
    this.aiming = tries && this.pairing ? this.#trial(this.pairing, this.#gun) : undefined;
    this.#frame = undefined;
  }

  get frame(): Frame {
    if (this.#frame) return this.#frame;
    const frame: Frame = this.#copy.recorded.frame(this.tick);
    const { pairing, aiming } = this;
    const shooter = pairing && frame.bots[pairing.shooter];
    if (shooter) {
      Object.assign(shooter, { target: pairing.enemy }, aiming && { gun: aiming.view(this.tick) });
    }
    this.#frame = frame;
    return frame;
  }

  /** A record holds no scans. */
  get state(): State {
    return toState(this.#copy.recorded.state(this.tick));
  }

  get summary(): Summary {
    return toSummary(this.scene, this.#copy.recorded.summary(this.tick));
  }

  /** Whether `work` has more to do. */
  get busy(): boolean {
    return this.#unfinished !== undefined;
  }

  /** Over the whole battle. */
  totalsOf(bot: number): Tally {
    return this.#copy.recorded.tally(this.latest, bot);
  }

  /** Takes in what has been added to the battle. */
  catchUp(growing: boolean): void {
    this.growing = growing;
    // Whether a bot fired on a tick shows only on the next.
    this.latest = Math.max(this.latest, this.battle.ticks - (growing ? 2 : 1));
    this.#frame = undefined;
    if (this.#copy.bots === this.battle.bots.length) {
      this.#copy.catchUp();
      this.aiming?.follow(this.latest);
      this.dodging?.follow(this.latest);
      return;
    }
    const { pairing } = this;
    this.dispose();
    this.#copy = new CoreCopy(this.#core, this.battle);
    this.scene = sceneOf(this.battle, this.#gun);
    if (pairing) this.choose(pairing.shooter, pairing.enemy);
  }

  /** Studies that bot against one enemy: left out, the one that it fired at most. */
  choose(
    shooter: number,
    enemy = mainEnemyOf(this.battle, this.#copy.recorded.shots(), shooter),
  ): void {
    this.#endTrials();
    if (enemy === undefined) return;
    this.pairing = { shooter, enemy };
    if (this.#triesGun) this.aiming = this.#trial(this.pairing, this.#gun);
    this.dodging = this.#trial({ shooter: enemy, enemy: shooter }, profilingGun);
  }

  /** Plays the trials to their ends, even as they are replaced or grow. */
  *work(): Work<void> {
    for (let trial = this.#unfinished; trial; trial = this.#unfinished) {
      trial.play(stride);
      this.#frame = undefined;
      yield;
    }
  }

  step(ticks = 1): void {
    this.seek(this.tick + ticks);
  }

  seek(tick: number): void {
    this.tick = Math.max(0, Math.min(tick, this.end));
    this.#frame = undefined;
  }

  path(bot: number, from: number, to: number): Float32Array {
    return this.#copy.recorded.path(bot, from, Math.min(to, this.latest));
  }

  energies(bot: number, from: number, to: number): Float32Array {
    return this.#copy.recorded.energies(bot, from, Math.min(to, this.latest));
  }

  gunAt(tick: number, bot: number): Bindings.GunSnapshot {
    if (this.aiming?.pairing.shooter === bot) return this.aiming.gunAt(tick);
    const idle = new GunTrial(this.#core, this.#copy.recorded, { shooter: 0, enemy: 0 }, this.#gun);
    const moment = idle.gunAt(tick);
    idle.dispose();
    return moment;
  }

  /** What the chosen bot really did about its enemy's shots. */
  dodgeAt(tick: number, bot: number): DodgeReport | undefined {
    if (this.pairing?.shooter !== bot) return undefined;
    return this.#copy.recorded.dodgeAt(tick, bot, this.pairing.enemy);
  }

  /** The bullet is that of the gun on trial. */
  bulletOf(bot: number, fireTick: number): 'fired' | 'hit' | undefined {
    if (this.aiming?.pairing.shooter !== bot) return undefined;
    const [flight] = this.aiming.flights(fireTick, fireTick);
    return flight && (flight.hit && flight.endTick <= this.tick ? 'hit' : 'fired');
  }

  events(from: number, to: number): BattleEvent[] {
    return this.#copy.recorded.events(from, Math.min(to, this.latest));
  }

  marks(from: number, to: number, slices: number): number[] {
    return this.#copy.recorded.marks(from, to, slices);
  }

  findEvent(direction: -1 | 1, kinds: readonly EventKind[]): BattleEvent | undefined {
    return this.#copy.recorded.findEvent(this.tick, direction, [...kinds]);
  }

  diagnose(bot: number, from = 0): Diagnosis {
    return this.#copy.diagnose(bot, from);
  }

  dispose(): void {
    this.#endTrials();
    this.#copy.dispose();
  }

  get #unfinished(): GunTrial | undefined {
    return [this.dodging, this.aiming].find((trial) => trial && trial.progress < 1);
  }

  #trial(pairing: Pairing, gun: Gun): GunTrial {
    const trial = new GunTrial(this.#core, this.#copy.recorded, pairing, gun);
    trial.follow(this.latest);
    this.#frame = undefined;
    return trial;
  }

  #endTrials(): void {
    this.aiming?.dispose();
    this.dodging?.dispose();
    this.pairing = undefined;
    this.aiming = undefined;
    this.dodging = undefined;
    this.#frame = undefined;
  }
}
