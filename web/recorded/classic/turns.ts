// Gathers the parts of a record, XML or binary, into turns, and the turns into a battle.
import { UnpackError } from '../../files/errors.ts';
import { limits } from '../../scene/limits.ts';
import type { Scene } from '../../scene/schema.ts';
import { checkLimits, clockAt, emptyBattle, type RecordedBattle, whyFull } from '../battle.ts';
import { BattleBuilder } from './battle-builder.ts';
import {
  type Identity,
  readArena,
  readBullet,
  readIdentity,
  readRobot,
  readTurn,
  type Turn,
} from './elements.ts';
import { type Fields, RecordError } from './fields.ts';

/** Forty chatty robots write less in a turn. Without this, a parser could be fed for ever. */
export const longestTurn = 8_000_000;

/** Forty robots have fewer in the air. Each is looked for among the last turn's. */
const mostBullets = 2000;

export function checkTurnSize(bytes: number): void {
  if (bytes > longestTurn) throw new RecordError('more than 8 MB pass without a turn');
}

export class Turns {
  /** Whether the record's own end has been reached. */
  ended = false;
  #builder: BattleBuilder | undefined;
  #robots = 0;
  #arena: Scene['arena'] = { width: 0, height: 0 };
  #turn: Turn | undefined;
  readonly #identities: Identity[] = [];

  /**
   * The battle whose parts `fill` adds. A record that is cut short is read as far as it goes.
   * @throws an error for the user, which says what is wrong and where
   */
  static async read(fill: (turns: Turns) => Promise<void>): Promise<RecordedBattle> {
    const turns = new Turns();
    try {
      await fill(turns);
    } catch (error) {
      if (error instanceof UnpackError && turns.started) return turns.#finish(true);
      if (!(error instanceof RecordError)) throw error;
      throw new Error(`The record is damaged ${turns.#place}: ${error.message}.`);
    }
    return turns.#finish(false);
  }

  get hasHeader(): boolean {
    return this.#robots > 0 && this.#arena.width > 0;
  }

  /** Whether it has a whole turn. */
  get started(): boolean {
    return this.#builder !== undefined;
  }

  get inTurn(): boolean {
    return this.#turn !== undefined;
  }

  get full(): boolean {
    return this.#builder !== undefined && whyFull(this.#builder.battle) !== undefined;
  }

  takeInfo(info: Fields): void {
    this.#robots = info.whole('robotCount', 1, limits.ticks);
  }

  takeRules(rules: Fields): void {
    this.#arena = readArena(rules);
  }

  beginTurn(turn: Fields): void {
    checkLimits(this.#robots, this.#arena);
    this.#turn = readTurn(turn);
  }

  addRobot(robot: Fields): void {
    const robots = this.#turn?.robots ?? [];
    const id = robot.whole('id', robots.length, this.#robots - 1);
    robots[id] = readRobot(robot, this.#arena);
    if (!this.started) this.#identities[id] = readIdentity(robot, id);
  }

  /** That of the robot that was added last. */
  addScore(score: Fields): void {
    const robot = this.#turn?.robots.at(-1);
    if (robot && (score.short || this.#builder?.wantsScores)) {
      robot.score = score.number(score.short ? 'currentScore' : 'totalScore');
    }
  }

  /** Of the robot that was added last. The game leaves out the value of one that is removed. */
  addProperty(property: Fields): void {
    const key = property.text('key');
    if (key) this.#turn?.robots.at(-1)?.properties.push([key, property.text('value')]);
  }

  addBullet(fields: Fields): void {
    const bullet = readBullet(fields, this.#robots);
    if (bullet && this.#turn && this.#turn.bullets.push(bullet) > mostBullets) {
      throw new RecordError(`it has more than ${mostBullets} bullets`);
    }
  }

  endTurn(): void {
    this.#builder ??= this.#newBuilder();
    if (this.#turn) this.#builder.add(this.#turn);
    this.#turn = undefined;
  }

  /** The short form leaves a robot out once it is dead, though its last bullets can still score. */
  takeResults(scoresByTeam: ReadonlyMap<string, number>): void {
    const { scores = [] } = this.#builder?.battle.standings.at(-1) ?? {};
    for (const [bot, score] of scores.entries()) {
      const team = this.#identities[bot]?.team ?? '';
      const alone = this.#identities.filter((it) => it.team === team).length === 1;
      if (alone) scores[bot] = scoresByTeam.get(team) ?? score;
    }
  }

  #newBuilder(): BattleBuilder {
    const all = Array.from({ length: this.#robots }, (_, id) => this.#identities[id]);
    const bots = all.map((bot) => ({
      name: bot?.name ?? '',
      team: all.findIndex((other) => other?.team === bot?.team),
    }));
    return new BattleBuilder(
      emptyBattle({ source: 'record', rules: 'classic', arena: this.#arena, bots }),
      all.map((bot) => bot?.sentry ?? false),
    );
  }

  get #place(): string {
    const battle = this.#builder?.battle;
    const clock = this.#turn ?? (battle && clockAt(battle, battle.ticks - 1));
    if (!clock) return 'before its first turn';
    const round = `round ${clock.round + 1} (numbered ${clock.round} in the file)`;
    return `${this.#turn ? 'in' : 'after'} turn ${clock.roundTick} of ${round}`;
  }

  #finish(failsCheck: boolean): RecordedBattle {
    if (!this.#builder) {
      const fault = this.ended ? 'holds no turns' : 'is cut short before its first turn';
      throw new Error(`The record ${fault}.`);
    }
    const { battle } = this.#builder;
    const { round, roundTick } = clockAt(battle, battle.ticks - 1);
    const cutShort = `The record is cut short after turn ${roundTick} of round ${round + 1}. It was read as far as it goes.`;
    if (!this.ended) battle.warnings.push(whyFull(battle) ?? cutShort);
    else if (failsCheck) {
      battle.warnings.push('The file fails its check at its end, so it may be damaged.');
    }
    return battle;
  }
}
