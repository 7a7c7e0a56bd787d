// Reads classic Robocode's XML battle record as a stream.
import { Parser } from 'saxen';
import { UnpackError } from '../../files/errors.ts';
import { limits } from '../../scene/limits.ts';
import type { Scene } from '../../scene/schema.ts';
import { checkLimits, clockAt, emptyBattle, type RecordedBattle, whyFull } from '../battle.ts';
import { BattleBuilder } from './battle-builder.ts';
import {
  type Names,
  readArena,
  readBullet,
  readNames,
  readRobot,
  readTurn,
  type Turn,
} from './elements.ts';
import { RecordError, Tag } from './tag.ts';

/** Ten chatty robots write far less in a turn. Without this, a parser could be fed for ever. */
const longestTurn = 8_000_000;
const deepest = 20;

/** Ten robots have far fewer in the air. Each is looked for among the last turn's. */
const mostBullets = 2000;

/** Gathers elements into turns. */
class TurnReader {
  builder: BattleBuilder | undefined;
  ended = false;
  /** Characters since the last whole turn. */
  sinceTurn = 0;
  /** The open elements. */
  readonly #path: string[] = [];
  #robots = 0;
  #arena: Scene['arena'] | undefined;
  #turn: Turn | undefined;
  readonly #names: Names[] = [];
  /** Robocode's own table, by team. Only the short form needs it. */
  readonly #results = new Map<string, number>();

  get place(): string {
    const battle = this.builder?.battle;
    const clock = this.#turn ?? (battle && clockAt(battle, battle.ticks - 1));
    if (!clock) return 'before its first turn';
    const round = `round ${clock.round + 1} (numbered ${clock.round} in the file)`;
    return `${this.#turn ? 'in' : 'after'} turn ${clock.roundTick} of ${round}`;
  }

  open(tag: Tag): void {
    if (this.ended) throw new RecordError(`<${tag.element}> follows the end of the record`);
    if (this.#path.push(tag.element) > deepest) {
      throw new RecordError('its elements are nested too deeply');
    }
    if (this.#turn && this.#arena) this.#openInTurn(tag, this.#turn, this.#arena);
    else this.#openOutsideTurn(tag);
  }

  close(): void {
    const element = this.#path.pop();
    this.ended = this.#path.length === 0;
    const [turn, arena, names] = [this.#turn, this.#arena, this.#names];
    if (this.ended) this.#takeResults();
    if (element !== 'turn' || !turn || !arena) return;
    if (!this.builder) {
      const bots = Array.from({ length: this.#robots }, (_, id) => ({
        name: names[id]?.name ?? '',
        team: names.findIndex((other) => other?.team === names[id]?.team),
      }));
      this.builder = new BattleBuilder(
        emptyBattle({ source: 'record', rules: 'classic', arena, bots }),
      );
    }
    this.builder.add(turn);
    if (!turn.short) this.#results.clear();
    this.#turn = undefined;
    this.sinceTurn = 0;
  }

  #openInTurn(tag: Tag, turn: Turn, arena: Scene['arena']): void {
    if (tag.element === 'robot') {
      const id = tag.whole('id', turn.robots.length, this.#robots - 1);
      turn.robots[id] = readRobot(tag, arena);
      if (!this.builder) this.#names[id] = readNames(tag, id);
    } else if (tag.element === 'bullet') {
      const bullet = readBullet(tag, this.#robots);
      if (bullet && turn.bullets.push(bullet) > mostBullets) {
        throw new RecordError(`it has more than ${mostBullets} bullets`);
      }
    } else if (tag.element === 'score' && (tag.short || this.builder?.wantsScores)) {
      const robot = turn.robots.at(-1);
      if (robot) robot.score = tag.number(tag.short ? 'currentScore' : 'totalScore');
    }
  }

  #openOutsideTurn(tag: Tag): void {
    if (tag.element === 'turn') {
      if (!this.#arena || !this.#robots) {
        throw new RecordError('<recordInfo> or its <rules> is missing');
      }
      checkLimits(this.#robots, this.#arena);
      this.#turn = readTurn(tag);
    } else if (!this.builder) {
      this.#openInHeader(tag);
    }
  }

  #openInHeader(tag: Tag): void {
    if (tag.element === 'rules') {
      this.#arena = readArena(tag);
    } else if (tag.element === 'recordInfo') {
      this.#robots = tag.whole('robotCount', 1, limits.ticks);
    } else if (tag.element === 'result') {
      this.#results.set(tag.text('teamLeaderName'), tag.number('score'));
    }
  }

  /** The short form leaves a robot out once it is dead, though its last bullets can still score. */
  #takeResults(): void {
    const { scores = [] } = this.builder?.battle.standings.at(-1) ?? {};
    for (const [bot, score] of scores.entries()) {
      const team = this.#names[bot]?.team ?? '';
      const alone = this.#names.filter((it) => it.team === team).length === 1;
      if (alone) scores[bot] = this.#results.get(team) ?? score;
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

function finish({ builder, ended }: TurnReader, broken: boolean): RecordedBattle {
  if (!builder) {
    throw new Error(
      `The record ${ended ? 'holds no turns' : 'is cut short before its first turn'}.`,
    );
  }
  const { battle } = builder;
  const { round, roundTick } = clockAt(battle, battle.ticks - 1);
  const cutShort = `The record is cut short after turn ${roundTick} of round ${round + 1}. It was read as far as it goes.`;
  if (!ended) battle.warnings.push(whyFull(battle) ?? cutShort);
  else if (broken)
    battle.warnings.push('The file fails its check at its end, so it may be damaged.');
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
    .on('openTag', (name, read) => reader.open(new Tag(name, read)))
    .on('closeTag', () => reader.close())
    .on('error', refuse)
    .on('warn', refuse);
  try {
    for await (const text of wholeTags(chunks)) {
      reader.sinceTurn += text.length;
      if (reader.sinceTurn > longestTurn)
        throw new RecordError('more than 8 MB pass without a turn');
      parser.write(text);
      if (reader.builder && whyFull(reader.builder.battle)) break;
    }
  } catch (error) {
    if (error instanceof UnpackError && reader.builder) return finish(reader, true);
    if (!(error instanceof RecordError)) throw error;
    throw new Error(`The record is damaged ${reader.place}: ${error.message}.`);
  }
  return finish(reader, false);
}
