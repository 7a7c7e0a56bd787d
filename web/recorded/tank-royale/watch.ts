// Watches the games of a running server, as an observer.
import { whyFull } from '../battle.ts';
import { type Address, connect } from './connection.ts';
import { GameBuilder } from './game-builder.ts';
import { type GameMessage, gameMessages, known, type Typed } from './messages.ts';

/** Each is held in memory, with its replay. Then the oldest goes. */
const mostGames = 5;
/** Lines are moved out of the page's own memory so many at a time. */
const linesInBlob = 500;

export class WatchedGame {
  readonly number: number;
  /** As the game's own recorder names its files. */
  readonly fileName: string;
  /** Whether `replay` has been asked for since its last message. */
  saved = false;
  readonly #builder = new GameBuilder();
  readonly #blobs: Blob[] = [];
  #lines: string[] = [];
  #cutOff = false;

  constructor(number: number, began: Date) {
    const local = new Date(began.getTime() - 60_000 * began.getTimezoneOffset());
    this.number = number;
    this.fileName = `game-${local.toISOString().slice(0, 19).replace(/[T:]/g, '-')}.battle.gz`;
  }

  get battle(): GameBuilder['battle'] {
    return this.#builder.battle;
  }

  get growing(): boolean {
    return !this.#cutOff && !this.#builder.ending;
  }

  add(message: GameMessage, line: string): void {
    if (this.#cutOff) return;
    this.#builder.add(message);
    this.saved = false;
    // Outside text, JSON gives a line break no meaning.
    if (this.#lines.push(`${line.replace(/[\r\n]/g, '')}\n`) >= linesInBlob) {
      this.#blobs.push(new Blob(this.#lines));
      this.#lines = [];
    }
    const full = whyFull(this.battle);
    if (full) this.battle.warnings.push(full);
    this.#cutOff = full !== undefined;
  }

  cutOff(): void {
    this.#cutOff = true;
  }

  /** All that has been seen of it, as a gzipped replay. */
  replay(): Promise<Blob> {
    this.saved = true;
    const text = new Blob([...this.#blobs, ...this.#lines]);
    return new Response(text.stream().pipeThrough(new CompressionStream('gzip'))).blob();
  }
}

export class Watch {
  status: 'connecting' | 'connected' | 'disconnected' = 'disconnected';
  /** Why it is disconnected, unless that was asked for. */
  failure: string | undefined;
  readonly url: string;
  /** The secret is kept here, and nowhere else. */
  readonly #address: Address;
  readonly #changed: () => void;
  #games: WatchedGame[] = [];
  #current: WatchedGame | undefined;
  #connection = new AbortController();
  /** The running game's set-up, for one who joins late. Without it, that game is passed over. */
  #gameSetup: unknown;

  /** @param changed called after every message, so it should do little */
  constructor(address: Address, changed: () => void) {
    this.url = address.url;
    this.#address = address;
    this.#changed = changed;
  }

  /** Those that have something to show, oldest first. */
  get games(): WatchedGame[] {
    return this.#games.filter(({ battle }) => battle.ticks > 1);
  }

  /** Stays connected until `disconnect` or a failure. Either way, the games are kept. */
  async connect(Socket: typeof WebSocket = WebSocket): Promise<void> {
    if (this.status !== 'disconnected') return;
    this.#connection = new AbortController();
    this.failure = undefined;
    this.#show('connecting');
    const observer = {
      role: 'Observer',
      admitted: ({ gameSetup }: { gameSetup?: unknown }): void => {
        this.#gameSetup = gameSetup;
        this.#show('connected');
      },
      receive: (message: Typed, line: string) => this.#receive(message, line),
    } as const;
    try {
      await connect(Socket, this.#address, observer, this.#connection.signal);
    } catch (error) {
      this.failure = (error as Error).message;
    }
    this.#current?.cutOff();
    this.#current = undefined;
    this.#show('disconnected');
  }

  disconnect(): void {
    this.#connection.abort();
  }

  #show(status: Watch['status']): void {
    this.status = status;
    this.#changed();
  }

  #receive(received: Typed, line: string): void {
    const message = known(gameMessages, received);
    if (!message) return;
    if (message.type === 'GameStartedEventForObserver') {
      this.#current?.cutOff();
      this.#current = new WatchedGame((this.games.at(-1)?.number ?? 0) + 1, new Date());
      this.#games = [...this.games, this.#current].slice(-mostGames);
    } else if (!this.#current && this.#gameSetup) {
      // This stands in for the start that was missed, so that the replay has the arena's size too.
      const type = 'GameStartedEventForObserver';
      const start = { type, gameSetup: this.#gameSetup, participants: [] };
      this.#receive(start, JSON.stringify(start));
    }
    this.#current?.add(message, line);
    this.#changed();
  }
}
