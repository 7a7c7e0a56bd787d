// Reads a Tank Royale replay as a stream: one of the server's messages on each line.
import { UnpackError } from '../../files/errors.ts';
import { checkLimits, clockAt, type RecordedBattle, whyFull } from '../battle.ts';
import { GameBuilder } from './game-builder.ts';
import { gameMessages, known, MessageError, parseMessage } from './messages.ts';

/** Forty bots that draw and print write less in a turn. */
const longestLine = 8_000_000;

class LineReader {
  readonly game = new GameBuilder();
  line = 0;
  /** Why the rest is not read. */
  stopped: string | undefined;
  #started = false;

  read(line: string): void {
    this.line++;
    const message = line.trim() && !this.stopped && known(gameMessages, parseMessage(line));
    if (!message) return;
    if (message.type === 'GameStartedEventForObserver' && this.#started) {
      this.stopped = 'The file holds more than one game. This is the first.';
      return;
    }
    this.#started = true;
    this.game.add(message);
    this.stopped = whyFull(this.game.battle);
  }

  async readAll(chunks: AsyncIterable<string>): Promise<void> {
    let rest = '';
    try {
      for await (const text of chunks) {
        const [first, ...others] = text.split('\n');
        const lines = [rest + first, ...others];
        rest = lines.pop() ?? '';
        for (const line of lines) this.read(line);
        if (this.stopped) return;
        if (rest.length > longestLine) throw new Error(`Line ${this.line + 1} is over 8 MB long.`);
      }
    } catch (error) {
      if (!(error instanceof UnpackError) || this.game.battle.ticks === 0) throw error;
    }
    // The last line is cut short, unless it is whole JSON.
    if (isWhole(rest)) this.read(rest);
  }
}

function isWhole(line: string): boolean {
  try {
    JSON.parse(line);
    return true;
  } catch {
    return false;
  }
}

/**
 * A replay that is cut short is read as far as it goes.
 * @throws an error for the user, which says what is wrong and where
 */
export async function readReplay(chunks: AsyncIterable<string>): Promise<RecordedBattle> {
  const reader = new LineReader();
  const { game } = reader;
  const { battle } = game;
  try {
    await reader.readAll(chunks);
    game.finish();
  } catch (cause) {
    if (!(cause instanceof MessageError)) throw cause;
    throw new Error(`The replay is damaged, as line ${reader.line} shows: ${cause.message}`, {
      cause,
    });
  }
  if (battle.ticks === 0) throw new Error('The replay holds no turns, each on a line of its own.');
  checkLimits(battle.bots.length, battle.arena);
  const { round, roundTick } = clockAt(battle, battle.ticks - 1);
  const cutShort = `The replay is cut short after turn ${roundTick} of round ${round + 1}. It was read as far as it goes.`;
  if (reader.stopped || !game.ending) battle.warnings.unshift(reader.stopped ?? cutShort);
  return battle;
}
