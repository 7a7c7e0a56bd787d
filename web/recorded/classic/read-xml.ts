// Reads classic Robocode's XML battle record as a stream.
import { Parser } from 'saxen';
import { UnpackError } from '../../files/errors.ts';
import type { RecordedBattle } from '../battle.ts';
import { RecordError } from './fields.ts';
import { Tag } from './tag.ts';
import { checkTurnSize, longestTurn, Turns } from './turns.ts';

const deepest = 20;

/** Hands each element to the turn that it is in. */
class ElementReader {
  /** Characters since the last whole turn. */
  sinceTurn = 0;
  readonly #turns: Turns;
  /** The open elements. */
  readonly #path: string[] = [];
  /** Robocode's own table, by team. Only the short form needs it. */
  readonly #results = new Map<string, number>();

  constructor(turns: Turns) {
    this.#turns = turns;
  }

  open(tag: Tag): void {
    const turns = this.#turns;
    if (turns.ended) throw new RecordError(`<${tag.element}> follows the end of the record`);
    if (this.#path.push(tag.element) > deepest) {
      throw new RecordError('its elements are nested too deeply');
    }
    if (turns.inTurn) this.#openInTurn(tag);
    else if (tag.element === 'turn') this.#openTurn(tag);
    else if (!turns.started) this.#openInHeader(tag);
  }

  close(): void {
    const turns = this.#turns;
    const element = this.#path.pop();
    turns.ended = this.#path.length === 0;
    if (turns.ended) turns.takeResults(this.#results);
    if (element !== 'turn' || !turns.inTurn) return;
    turns.endTurn();
    this.sinceTurn = 0;
  }

  #openTurn(tag: Tag): void {
    if (!this.#turns.hasHeader) throw new RecordError('<recordInfo> or its <rules> is missing');
    this.#turns.beginTurn(tag);
    if (!tag.short) this.#results.clear();
  }

  #openInTurn(tag: Tag): void {
    if (tag.element === 'robot') this.#turns.addRobot(tag);
    else if (tag.element === 'bullet') this.#turns.addBullet(tag);
    else if (tag.element === 'score') this.#turns.addScore(tag);
    else if (tag.element === 'debug') this.#turns.addProperty(tag);
  }

  #openInHeader(tag: Tag): void {
    if (tag.element === 'rules') this.#turns.takeRules(tag);
    else if (tag.element === 'recordInfo') this.#turns.takeInfo(tag);
    else if (tag.element === 'result') {
      this.#results.set(tag.text('teamLeaderName'), tag.number('score'));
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

/** @throws an error for the user, which says what is wrong and where */
export function readXmlRecord(chunks: AsyncIterable<string>): Promise<RecordedBattle> {
  return Turns.read(async (turns) => {
    const reader = new ElementReader(turns);
    const refuse = ({ message }: Error): never => {
      throw new RecordError(`it is not well-formed XML (${message.slice(0, 80)})`);
    };
    const parser = new Parser()
      .on('openTag', (name, read) => reader.open(new Tag(name, read)))
      .on('closeTag', () => reader.close())
      .on('error', refuse)
      .on('warn', refuse);
    for await (const text of wholeTags(chunks)) {
      reader.sinceTurn += text.length;
      checkTurnSize(reader.sinceTurn);
      parser.write(text);
      if (turns.full) break;
    }
  });
}
