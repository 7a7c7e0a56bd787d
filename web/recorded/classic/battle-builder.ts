// A record holds only snapshots. This works out from them what happened.
import {
  addEvent,
  addTick,
  bearingOf,
  bulletStep,
  type RecordedBattle,
  type RecordedShot,
} from '../battle.ts';
import { type Bullet, RecordError, type Robot, type Turn } from './elements.ts';

const outcomes: Partial<Record<Bullet['state'], RecordedShot['outcome']>> = {
  HIT_VICTIM: 'hit',
  HIT_WALL: 'miss',
  HIT_BULLET: 'bullet',
};

/**
 * A bullet has no heading in the record, but it first shows one step from its origin. That is
 * surer than the gun's heading, because the engine corrects the aim of a plain `Robot`.
 */
function headingOf(bullet: Bullet, origin: Robot, before: Turn, now: Turn): number {
  // One that hit on its first step has since travelled with its victim.
  const [from, to] = [before.robots[bullet.victim], now.robots[bullet.victim]];
  const tip = from && to ? { x: bullet.x - to.x + from.x, y: bullet.y - to.y + from.y } : bullet;
  const step = Math.hypot(tip.x - origin.x, tip.y - origin.y);
  const flew = Math.abs(step - bulletStep(bullet.power)) < 0.01;
  return flew ? bearingOf(origin, tip) : origin.gunHeading;
}

export class BattleBuilder {
  readonly battle: RecordedBattle;
  #before: Turn | undefined;
  /** The bullets that the last turn showed, spent ones included. */
  #shown = new Map<string, RecordedShot>();
  #decided = false;
  #scoresDue = false;

  constructor(battle: RecordedBattle) {
    this.battle = battle;
  }

  /** Totals change only as a round is decided, and reading them takes a third of the time. */
  get wantsScores(): boolean {
    return this.#scoresDue;
  }

  add(turn: Turn): void {
    const { battle } = this;
    const last = this.#before;
    const before = last?.round === turn.round ? last : undefined;
    if (last && (before ? turn.roundTick !== last.roundTick + 1 : turn.round < last.round)) {
      throw new RecordError(`it cannot follow round ${last.round}, turn ${last.roundTick}`);
    }
    addTick(battle, turn, turn.robots);
    if (this.#scoresDue) battle.scores.push({ tick: battle.ticks - 2, totals: turn.scores });
    this.#scoresDue = false;
    if (before) {
      this.#followBullets(before, turn);
      this.#followRobots(before, turn);
    } else {
      this.#shown.clear();
      this.#decided = false;
    }
    this.#before = turn;
  }

  #followBullets(before: Turn, now: Turn): void {
    const tick = this.battle.ticks - 1;
    const shown = new Map<string, RecordedShot>();
    for (const bullet of now.bullets) {
      const shot = this.#shown.get(bullet.id) ?? this.#fire(bullet, before, now);
      shown.set(bullet.id, shot);
      if (shot.outcome !== 'open') continue;
      shot.outcome = outcomes[bullet.state] ?? 'open';
      shot.victim = bullet.victim;
      shot.endTick = shot.outcome === 'open' ? tick + 1 : tick;
    }
    this.#shown = shown;
  }

  #fire(bullet: Bullet, before: Turn, now: Turn): RecordedShot {
    const { owner, power } = bullet;
    const { shots, ticks } = this.battle;
    const fireTick = ticks - 2;
    const sameTick = shots.slice(-now.robots.length).filter((it) => it.fireTick === fireTick);
    if (sameTick.some((it) => it.owner === owner)) {
      throw new RecordError(`robot ${owner} fires two bullets at once`);
    }
    const heading = headingOf(bullet, before.robots[owner] as Robot, before, now);
    const outcome = 'open';
    const shot = { owner, fireTick, power, heading, outcome, victim: -1, endTick: ticks } as const;
    shots.push(shot);
    return shot;
  }

  #followRobots(before: Turn, now: Turn): void {
    const { battle } = this;
    let died = false;
    for (const [bot, robot] of now.robots.entries()) {
      const { alive, speed } = before.robots[bot] as Robot;
      if (robot.state === 'HIT_WALL') addEvent(battle, 'wall', bot, robot, Math.abs(speed));
      if (robot.state === 'HIT_ROBOT') addEvent(battle, 'ram', bot, robot);
      if (alive && !robot.alive) {
        addEvent(battle, 'death', bot, robot);
        died = true;
      }
    }
    if (!died || this.#decided) return;
    const living = [...now.robots.keys()].filter((bot) => now.robots[bot]?.alive);
    if (new Set(living.map((bot) => battle.bots[bot]?.team)).size > 1) return;
    const { width, height } = battle.arena;
    addEvent(battle, 'round', living[0] ?? -1, { x: width / 2, y: height / 2 });
    this.#decided = true;
    this.#scoresDue = true;
  }
}
