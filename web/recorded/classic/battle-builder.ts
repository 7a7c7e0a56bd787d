// A record holds only snapshots. This reads from them what happened.
import { addEvent, addTick, type RecordedBattle } from '../battle.ts';
import { addPrinted, setProperty } from '../bot-output.ts';
import { BulletTracker } from './bullet-tracker.ts';
import type { Robot, Turn } from './elements.ts';
import { RecordError } from './fields.ts';

export class BattleBuilder {
  readonly battle: RecordedBattle;
  #before: (Turn & { robots: Robot[] }) | undefined;
  #bullets: BulletTracker;
  readonly #sentries: readonly boolean[];
  #round: 'playing' | 'just-decided' | 'scored' = 'playing';

  constructor(battle: RecordedBattle, sentries: readonly boolean[]) {
    this.battle = battle;
    this.#sentries = sentries;
    this.#bullets = new BulletTracker(battle);
  }

  /** Totals change only as a round is decided, and reading them takes a third of the time. */
  get wantsScores(): boolean {
    return this.#round === 'just-decided';
  }

  add(turn: Turn): void {
    const last = this.#before;
    const before = last?.round === turn.round ? last.robots : undefined;
    if (last && (before ? turn.roundTick !== last.roundTick + 1 : turn.round < last.round)) {
      throw new RecordError(`it cannot follow turn ${last.roundTick} of round ${last.round + 1}`);
    }
    const robots = this.#everyRobot(turn, before);
    addTick(this.battle, turn, robots);
    this.#takeOutput(turn);
    if (before) {
      if (this.wantsScores) this.#score(robots, turn.short);
      this.#bullets.follow(turn.bullets);
      this.#followRobots(before, robots);
      if (this.#round === 'playing') this.#decide(before, robots);
    } else {
      this.#bullets = new BulletTracker(this.battle);
      this.#round = 'playing';
    }
    this.#before = { ...turn, robots };
  }

  #everyRobot({ robots, short }: Turn, before: Robot[] | undefined): Robot[] {
    return this.battle.bots.map((_, id, { length }) => {
      const last = short ? before?.[id] : undefined;
      const robot = robots[id] ?? (last && { ...last, state: 'DEAD' as const, alive: false });
      if (robot) return robot;
      const found = robots.filter(Boolean).length;
      throw new RecordError(`robotCount is ${length}, but the turn has ${found}`);
    });
  }

  #takeOutput({ robots }: Turn): void {
    for (const [bot, robot] of robots.entries()) {
      addPrinted(this.battle, bot, robot?.printed ?? '');
      // Of several values for one key, the last counts.
      for (const [key, value] of new Map(robot?.properties))
        setProperty(this.battle, bot, key, value);
    }
  }

  #followRobots(before: Robot[], now: Robot[]): void {
    for (const [bot, { state, alive }] of now.entries()) {
      if (state === 'HIT_WALL') addEvent(this.battle, 'wall', bot);
      if (state === 'HIT_ROBOT') addEvent(this.battle, 'ram', bot);
      if (before[bot]?.alive && !alive) addEvent(this.battle, 'death', bot);
    }
  }

  /** As the engine does: a sentry never wins, and the last to die share the round if nobody lives. */
  #decide(before: Robot[], now: Robot[]): void {
    const { bots, standings, ticks } = this.battle;
    const livingIn = (robots: Robot[]): number[] =>
      [...robots.keys()].filter((bot) => robots[bot]?.alive);
    const isContestant = (bot: number): boolean => !this.#sentries[bot];
    const teamsOf = (some: number[]) => new Set(some.map((bot) => bots[bot]?.team));
    const contestants = livingIn(now).filter(isContestant);
    if (contestants.length > 1 && teamsOf(livingIn(now)).size > 1) return;

    addEvent(this.battle, 'round', contestants[0] ?? -1);
    const first = teamsOf(
      contestants.length > 0 ? contestants : livingIn(before).filter(isContestant),
    );
    const { scores = [], wins = [] } = standings.at(-1) ?? {};
    standings.push({
      tick: ticks - 1,
      scores: bots.map((_, bot) => scores[bot] ?? 0),
      wins: bots.map(({ team }, bot) => (wins[bot] ?? 0) + Number(first.has(team))),
    });
    this.#round = 'just-decided';
  }

  /** The engine adds the last bonus a turn after it knows the winner. */
  #score(robots: Robot[], short: boolean): void {
    const { scores = [] } = this.battle.standings.at(-1) ?? {};
    for (const [bot, { score = 0 }] of robots.entries()) {
      if (!this.#sentries[bot]) scores[bot] = score + (short ? (scores[bot] ?? 0) : 0);
    }
    this.#round = 'scored';
  }
}
