// One of a scene's bots, playing in a real game.
import { forCore } from '../../engine/battle.ts';
import { type Bindings, type Core, loadCore } from '../../engine/core.ts';
import { Programs } from '../../engine/programs.ts';
import { limits } from '../../scene/limits.ts';
import { largestMargin, parseScene } from '../../scene/parse.ts';
import type { Bot, Scene } from '../../scene/schema.ts';
import { checkLimits } from '../battle.ts';
import { type BotTick, Senses } from './bot-messages.ts';

/** The core gives each part's turn against the floor, and aims by itself. */
const ownAim = {
  adjustGunForBodyTurn: true,
  adjustRadarForBodyTurn: true,
  adjustRadarForGunTurn: true,
  fireAssist: false,
};

export type GameSettings = Pick<Scene, 'seed' | 'arena' | 'gunCoolingRate'>;

/** The game decides the arena, how fast guns cool, and where the bot starts. */
export function guestScene(bot: Bot, { seed, arena, gunCoolingRate }: GameSettings): Scene {
  checkLimits(1, arena);
  const walls = { ...bot.walls, margin: Math.min(bot.walls.margin, largestMargin(arena)) };
  const bots = [{ ...bot, walls, start: undefined, ghost: false }];
  // The bot is told its own gun's heat on every turn, so the nearest rate serves.
  const cooling = Math.min(Math.max(gunCoolingRate, limits.slowestCooling), limits.fastestCooling);
  return parseScene({
    version: 1,
    rules: 'tank-royale',
    seed,
    arena,
    gunCoolingRate: cooling,
    bots,
  });
}

/** For one game. What it learns is kept from round to round. */
export class Guest {
  readonly #bot: Bindings.GuestBot;
  readonly #scripts: Programs;
  readonly #myId: number;
  #senses: Senses | undefined;
  #last = { roundNumber: 0, turnNumber: 0 };

  static async create(scene: Scene, myId: number): Promise<Guest> {
    const guest = new Guest(await loadCore(), scene, myId);
    await guest.#scripts.load();
    return guest;
  }

  private constructor(core: Core, scene: Scene, myId: number) {
    this.#bot = new core.GuestBot(forCore(scene));
    this.#scripts = new Programs(core, this.#bot);
    this.#scripts.follow(scene);
    this.#myId = myId;
  }

  /**
   * Its answer to a tick. There is none to one that a later tick has overtaken, or once it is dead.
   * @throws a ScriptError, if a script stops
   */
  intentFor(tick: BotTick): object | undefined {
    const { roundNumber, turnNumber, botState } = tick;
    const later = roundNumber - this.#last.roundNumber || turnNumber - this.#last.turnNumber;
    if (later <= 0 || botState.energy < 0) return undefined;
    this.#last = { roundNumber, turnNumber };
    const { enemyCount } = botState;
    if (!this.#senses || enemyCount > this.#senses.enemies) {
      this.#senses = new Senses(this.#myId, enemyCount);
      this.#bot.meet(enemyCount);
    }
    this.#bot.observe(roundNumber - 1, enemyCount, this.#senses.observationOf(tick));
    this.#scripts.run();
    if (this.#scripts.error) throw this.#scripts.error;
    const { fire: firepower = 0, ...rates } = this.#bot.act();
    return { type: 'BotIntent', ...rates, firepower, ...ownAim };
  }

  dispose(): void {
    this.#scripts.dispose();
    this.#bot.delete();
  }
}
