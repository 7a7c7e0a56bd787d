// Reads classic Robocode's XML battle record as a stream.
import { Parser } from 'saxen';
import { UnpackError } from '../../files/errors.ts';
import { limits } from '../../scene/limits.ts';
import { clockAt, emptyBattle, type RecordedBattle } from '../battle.ts';
import { BattleBuilder } from './battle-builder.ts';
import {
  RecordError,
  readArena,
  readBullet,
  readNames,
  readRobot,
  readTurn,
  Tag,
  type Turn,
} from './elements.ts';

/** Ten chatty robots write far less in a turn. Without this, a parser could be fed for ever. */
const longestTurn = 8_000_000;
const deepest = 20;

/** Gathers elements into turns. */
class TurnReader {
  builder: BattleBuilder | undefined;
  ended = false;
  /** Characters since the last whole turn. */
  sinceTurn = 0;
  #depth = 0;
  #robots = 0;
  #arena: RecordedBattle['arena'] | undefined;
  #turn: Turn | undefined;
  readonly #names: ReturnType<typeof readNames>[] = [];

  get place(): string {
    const battle = this.builder?.battle;
    const clock = this.#turn ?? (battle && clockAt(battle, battle.ticks - 1));
    if (!clock) return 'before its first turn';
    return `${this.#turn ? 'in' : 'after'} round ${clock.round}, turn ${clock.roundTick}`;
  }

  open(name: string, read: () => Record<string, string>): void {
    if (this.ended) throw new RecordError(`<${name}> follows the end of the record`);
    if (++this.#depth > deepest) throw new RecordError('its elements are nested too deeply');
    const turn = this.#turn;
    if (!turn || !this.#arena) {
      this.#openOutsideTurn(name, new Tag(name, read()));
    } else if (name === 'robot') {
      const [tag, index] = [new Tag(name, read()), turn.robots.length];
      turn.robots.push(readRobot(tag, index, this.#arena));
      if (!this.builder) this.#names.push(readNames(tag, index));
    } else if (name === 'bullet') {
      const bullet = readBullet(new Tag(name, read()), this.#robots);
      if (bullet) turn.bullets.push(bullet);
    } else if (name === 'score' && this.builder?.wantsScores) {
      turn.scores.push(new Tag(name, read()).number('totalScore'));
    }
  }

  close(name: string): void {
    this.ended = --this.#depth === 0;
    const [turn, arena, names] = [this.#turn, this.#arena, this.#names];
    if (name !== 'turn' || !turn || !arena) return;
    if (turn.robots.length !== this.#robots) {
      throw new RecordError(
        `robotCount is ${this.#robots}, but the turn has ${turn.robots.length}`,
      );
    }
    if (!this.builder) {
      const bots = names.map((it) => ({ ...it, team: names.findIndex((b) => b.team === it.team) }));
      this.builder = new BattleBuilder(emptyBattle({ source: 'record', arena, bots }));
    }
    this.builder.add(turn);
    this.#turn = undefined;
    this.sinceTurn = 0;
  }

  #openOutsideTurn(name: string, tag: Tag): void {
    if (name === 'turn') {
      if (!this.#arena || !this.#robots)
        throw new RecordError('<recordInfo> or its <rules> is missing');
      this.#turn = readTurn(tag);
    } else if (name === 'rules' && !this.builder) {
      this.#arena = readArena(tag);
    } else if (name === 'recordInfo' && !this.builder) {
      this.#robots = tag.whole('robotCount', 1, limits.ticks);
      if (this.#robots > limits.bots) {
        throw new Error(`It has ${this.#robots} robots. Tanklab shows at most ${limits.bots}.`);
      }
    }
  }
}

/** The file in chunks that end between tags, so that the parser never holds half of one. */
async function* wholeTags(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = '';
  try {
    for await (const text of chunks) {
      rest += text;
      if (rest.length > longestTurn + text.length) break;
      if (!text.includes('<')) continue;
      const end = rest.lastIndexOf('<');
      yield rest.slice(0, end);
      rest = rest.slice(end);
    }
  } catch (error) {
    if (error instanceof UnpackError) yield rest;
    throw error;
  }
  yield rest;
}

function finish({ builder, ended, place }: TurnReader, broken: boolean): RecordedBattle {
  if (!builder) {
    throw new Error(
      `The record ${ended ? 'holds no turns' : 'is cut short before its first turn'}.`,
    );
  }
  const { battle } = builder;
  if (!ended) battle.cutShort = `The record is cut short ${place}. It was read as far as it goes.`;
  else if (broken) battle.cutShort = 'The file fails its check at its end, so it may be damaged.';
  return battle;
}

/**
 * A record that is cut short is read as far as it goes.
 * @throws an error for the user, which says what is wrong and where
 */
export async function readRecord(chunks: AsyncIterable<string>): Promise<RecordedBattle> {
  const reader = new TurnReader();
  const refuse = ({ message }: Error): never => {
    throw new RecordError(`it is not well-formed XML (${message.slice(0, 80)})`);
  };
  const parser = new Parser()
    .on('openTag', (name, read) => reader.open(name, read))
    .on('closeTag', (name) => reader.close(name))
    .on('error', refuse)
    .on('warn', refuse);
  try {
    for await (const text of wholeTags(chunks)) {
      reader.sinceTurn += text.length;
      if (reader.sinceTurn > longestTurn)
        throw new RecordError('more than 8 MB pass without a turn');
      parser.write(text);
    }
  } catch (error) {
    if (error instanceof UnpackError && reader.builder) return finish(reader, true);
    if (!(error instanceof RecordError)) throw error;
    throw new Error(`The record is damaged ${reader.place}: ${error.message}.`);
  }
  return finish(reader, false);
}
