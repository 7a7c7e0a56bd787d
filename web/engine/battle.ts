import { asPlayed } from '../scene/as-played.ts';
import { limits } from '../scene/limits.ts';
import { parseScene } from '../scene/parse.ts';
import type { Scene, SceneInput } from '../scene/schema.ts';
import { type Bindings, type Core, loadCore } from './core.ts';
import { Programs } from './programs.ts';
import type { RobotOptions } from './robots.ts';
import type { Battle, RobotFault, State, Summary } from './state.ts';

export function checkTicks(name: string, ticks: number, most: number = limits.ticks): number {
  if (Number.isInteger(ticks) && ticks >= 0 && ticks <= most) return ticks;
  throw new RangeError(`${name} must be a whole number from 0 to ${most}, not ${ticks}.`);
}

/** The generated types want an absent start or robot spelled out. */
export function forCore(scene: Scene): Bindings.Scene {
  const bots = asPlayed(scene).bots.map((bot) => ({ ...bot, start: bot.start, robot: bot.robot }));
  return { ...scene, bots };
}

/** The public state leaves `steering` out where embind would give it as undefined. */
export function toState(state: Bindings.State): State {
  const bots = state.bots.map(({ steering, ...bot }) => (steering ? { ...bot, steering } : bot));
  return { ...state, bots };
}

export function toSummary(scene: Scene, { tallies, ...totals }: Bindings.Summary): Summary {
  const bots = tallies.map(({ points: _, ...tally }, index) => ({
    name: scene.bots[index]?.name ?? '',
    ...tally,
  }));
  return { ...totals, hash: String(totals.hash), bots };
}

/** A battle that nobody watches. With scripts or robots it plays a tick at a time, to run them in between. */
export class HeadlessBattle {
  /** For reading. Stepping it directly would skip the scripts and robots. */
  readonly core: Bindings.Battle;
  readonly #scene: Scene;
  readonly #programs: Programs;

  /** @throws if a script stops as it starts, or a robot cannot be built */
  static async create(scene: Scene, options?: RobotOptions): Promise<HeadlessBattle> {
    const battle = new HeadlessBattle(await loadCore(), scene, options);
    await battle.#programs.load();
    battle.#programs.run();
    const { error } = battle.#programs;
    if (!error) return battle;
    battle.dispose();
    throw error;
  }

  private constructor(core: Core, scene: Scene, options?: RobotOptions) {
    this.core = new core.Battle(forCore(scene));
    this.#scene = scene;
    this.#programs = new Programs(core, this.core, options);
    this.#programs.follow(scene);
  }

  get robotFaults(): readonly RobotFault[] {
    return this.#programs.robots.faults;
  }

  stepsOf(bot: number): number {
    return this.#programs.robots.stepsOf(bot);
  }

  /** @throws a script's error, if one stops */
  step(ticks: number): void {
    const programs = this.#programs;
    if (!programs.any) this.core.step(ticks);
    for (let played = 0; programs.any && played < ticks && !programs.error; played++) {
      this.core.step(1);
      programs.run();
    }
    if (programs.error) throw programs.error;
  }

  playRounds(rounds: number): void {
    if (!this.#programs.any) {
      this.core.playRounds(rounds);
      return;
    }
    for (let ended = 0; this.#scene.mode === 'battle' && ended < rounds; ) {
      this.step(1);
      if (this.core.roundEnded()) ended++;
    }
  }

  dispose(): void {
    this.#programs.dispose();
    if (!this.core.isDeleted()) this.core.delete();
  }
}

/** Hands a battle to `use`, and frees it afterwards. */
export async function withBattle<Result>(
  scene: Scene,
  use: (battle: HeadlessBattle) => Result,
  options?: RobotOptions,
): Promise<Result> {
  const battle = await HeadlessBattle.create(scene, options);
  try {
    return use(battle);
  } finally {
    battle.dispose();
  }
}

/** Plays a scene to its end, which is after so many ticks or so many rounds. */
export function runBattle(
  scene: Scene,
  length: { ticks: number } | { rounds: number },
  options?: RobotOptions,
): Promise<Summary> {
  return withBattle(
    scene,
    (battle) => {
      if ('ticks' in length) battle.step(checkTicks('ticks', length.ticks));
      else battle.playRounds(length.rounds);
      return toSummary(scene, battle.core.summary());
    },
    { ...options, ...('rounds' in length && length) },
  );
}

/** @throws an error that names the field, if the scene is not valid */
export async function createBattle(input: SceneInput): Promise<Battle> {
  const scene = parseScene(input);
  const battle = await HeadlessBattle.create(scene);
  const live = (): HeadlessBattle => {
    if (battle.core.isDeleted()) throw new Error('This battle has been disposed of.');
    return battle;
  };
  return {
    step(ticks = 1) {
      live().step(checkTicks('The number of ticks', ticks, limits.ticks - live().core.tick()));
    },
    get state() {
      return toState(live().core.state());
    },
    get summary() {
      return toSummary(scene, live().core.summary());
    },
    get robotFaults() {
      return live().robotFaults;
    },
    dispose() {
      battle.dispose();
    },
  };
}
