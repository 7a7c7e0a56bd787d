import { runBattle } from '../../engine/battle.ts';
import { parseScene } from '../../scene/parse.ts';
import type { Bot, Scene } from '../../scene/schema.ts';
import { botMessages, type GameStart } from './bot-messages.ts';
import { type Address, type Client, connect, type Greeting } from './connection.ts';
import { type GameSettings, Guest, guestScene } from './guest.ts';
import { known } from './messages.ts';

/** The server counts up whenever its physics changes. */
const knownBehavior = 1;

/** Its code is compiled and optimised by playing, which would otherwise cost it its first turns. */
export async function warmUp(bot: Bot, settings: GameSettings): Promise<void> {
  const scene = guestScene(bot, settings);
  const partner = { movement: { type: 'random' }, gun: { type: 'linear' } };
  await runBattle(parseScene({ ...scene, bots: [...scene.bots, partner] }), { ticks: 500 });
}

/** Plays one game after another. */
class SparringPartner implements Client {
  readonly role = 'Bot';
  readonly identity: object;
  readonly #bot: Bot;
  readonly #seed: number;
  readonly #tell: (news: string) => void;
  #guest: Guest | undefined;
  #games = 0;
  #skipped = 0;

  constructor(bot: Bot, seed: number, tell: (news: string) => void) {
    // The protocol allows a name of 30 characters. Release 1.4 added the last key.
    const name = bot.name.slice(0, 30);
    this.identity = { name, authors: ['Tanklab'], isDroid: false, teamMessageBatchVersion: 1 };
    this.#bot = bot;
    this.#seed = seed;
    this.#tell = tell;
  }

  admitted({ version, behaviorVersion }: Greeting): void {
    this.#tell(
      `${this.#bot.name} has joined Tank Royale ${version}. Add it to a battle in the game.`,
    );
    if ((behaviorVersion ?? 0) > knownBehavior) {
      this.#tell(
        'warning: this server’s physics is newer than Tanklab’s, so the bot may misjudge walls.',
      );
    }
  }

  readonly receive: Client['receive'] = async (received, _, send) => {
    const message = known(botMessages, received);
    if (message?.type === 'TickEventForBot') {
      const intent = this.#guest?.intentFor(message);
      if (intent) send(intent);
      this.#skipped += message.events.filter(({ type }) => type === 'SkippedTurnEvent').length;
    } else if (message?.type === 'SkippedTurnEvent') {
      this.#skipped++;
    } else if (message?.type === 'GameStartedEventForBot') {
      if (await this.#enter(message)) send({ type: 'BotReady' });
    } else if (message && this.#guest) {
      const { rank, totalScore } = 'results' in message ? message.results : {};
      const result =
        rank === undefined ? 'was aborted' : `ended: rank ${rank}, score ${totalScore}`;
      this.#tell(
        `Game ${this.#games} ${result}. Turns skipped: ${this.#skipped}. Waiting for the next.`,
      );
      this.leaveGame();
    }
  };

  leaveGame(): void {
    this.#guest?.dispose();
    this.#guest = undefined;
  }

  async #enter({ myId, gameSetup }: GameStart): Promise<boolean> {
    this.leaveGame();
    this.#skipped = 0;
    // Each game has dice of its own.
    const seed = (this.#seed + this.#games++) >>> 0;
    const { arenaWidth: width, arenaHeight: height, gunCoolingRate } = gameSetup;
    let scene: Scene;
    try {
      scene = guestScene(this.#bot, { seed, arena: { width, height }, gunCoolingRate });
    } catch (error) {
      this.#tell(`Game ${this.#games} is left out. ${(error as Error).message}`);
      return false;
    }
    this.#guest = await Guest.create(scene, myId);
    this.#tell(`Game ${this.#games} has begun.`);
    return true;
  }
}

export interface Joining extends Address {
  Socket: typeof WebSocket;
  signal: AbortSignal;
  tell(news: string): void;
}

/**
 * Enters a bot of the scene into a server's games, until the signal is aborted.
 * @throws an error for the user, if the connection fails or a script stops
 */
export async function join(
  scene: Scene,
  bot: Bot,
  { Socket, signal, tell, ...address }: Joining,
): Promise<void> {
  await warmUp(bot, scene);
  const player = new SparringPartner(bot, scene.seed, tell);
  try {
    if (!signal.aborted) await connect(Socket, address, player, signal);
  } finally {
    player.leaveGame();
  }
}
