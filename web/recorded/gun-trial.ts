import type { Bindings, Core } from '../engine/core.ts';
import type { GunView } from '../engine/gun-view.ts';
import type { Gun } from '../scene/gun.ts';
import type { Pairing } from './duel.ts';

/** How many waves broke in each of so many equal slices of GuessFactor, from -1 to 1. */
export type Profiles = Record<Gun['waves'], number[]>;

/** One of our guns in the place of a recorded one. It is worked out a little at a time. */
export class GunTrial {
  readonly pairing: Pairing;
  readonly gun: Gun;
  readonly #trial: Bindings.GunTrial;
  readonly #recorded: Bindings.RecordedBattle;
  #ticks = 0;
  #profiles: Profiles | undefined;

  constructor(core: Core, recorded: Bindings.RecordedBattle, pairing: Pairing, gun: Gun) {
    this.pairing = pairing;
    this.gun = gun;
    this.#recorded = recorded;
    this.#trial = new core.GunTrial(recorded, pairing.shooter, pairing.enemy, gun);
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.#ticks > 0 ? this.#trial.played() / this.#ticks : 1;
  }

  /** Over the shots whose wave passed the enemy before the round ended. */
  get verdict(): Bindings.Verdict {
    return this.#trial.verdict();
  }

  get fired(): number {
    return this.#trial.fired();
  }

  get profiles(): Profiles {
    this.#profiles ??= {
      'every-tick': this.#trial.profile(false),
      'real-shots': this.#trial.profile(true),
    };
    return this.#profiles;
  }

  /** Lets it play as far as that tick. */
  follow(last: number): void {
    this.#trial.follow(this.#recorded, last);
    this.#ticks = last + 1;
  }

  play(ticks: number): void {
    this.#trial.play(ticks);
    this.#profiles = undefined;
  }

  /** Our bullets that left on those ticks, both included, as far as it has played. */
  flights(from: number, to: number): Bindings.Flight[] {
    return this.#trial.flights(from, to);
  }

  /** Empty until it has played that far. */
  view(tick: number): GunView {
    return tick < this.#trial.played() ? this.#trial.view(tick) : { waves: [] };
  }

  /** A gun that has seen nothing, until it has played that far. */
  gunAt(tick: number): Bindings.GunSnapshot {
    return this.#trial.gunAt(tick < this.#trial.played() ? tick : -1);
  }

  dispose(): void {
    this.#trial.delete();
  }
}
