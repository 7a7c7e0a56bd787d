import { type BattleEvent, type EventKind, eventKinds, type Tally } from '../engine/frame.ts';
import { bulletAt, mathHeading, poseAt, type RecordedBattle, type RecordedShot } from './battle.ts';

/** The place of the first item from that tick on, in a list that is in order of time. */
export function firstFrom<Item>(
  items: readonly Item[],
  tick: number,
  tickOf: (item: Item) => number,
): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tickOf(items[middle] as Item) < tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

const countTo = (ticks: readonly number[], tick: number): number =>
  firstFrom(ticks, tick + 1, Number);

function eventsOf(battle: RecordedBattle, shot: RecordedShot): BattleEvent[] {
  const { owner: bot, fireTick, power: amount, heading, victim, endTick } = shot;
  const { x, y } = poseAt(battle, fireTick, bot);
  const common = { bot, amount, fireTick, position: { x, y } };
  const fired: BattleEvent = { ...common, tick: fireTick + 1, kind: 'shot', other: -1 };
  if (victim < 0) return [fired];
  const tick = endTick ?? fired.tick;
  const position =
    heading === undefined ? { x, y } : bulletAt(battle, shot, mathHeading(heading), tick);
  return [fired, { ...common, tick, kind: 'hit', other: victim, position }];
}

function meanSpeedOf(battle: RecordedBattle, bot: number): number {
  let [travelled, lived] = [0, 0];
  for (let tick = 0; tick < battle.ticks; tick++) {
    const { alive, speed } = poseAt(battle, tick, bot);
    travelled += alive ? Math.abs(speed) : 0;
    lived += Number(alive);
  }
  return travelled / Math.max(1, lived);
}

/** All that happened in a recorded battle, by tick. */
export class RecordedEvents {
  readonly #battle: RecordedBattle;
  readonly #events: BattleEvent[];
  /** For each bot, the ticks of what is counted. */
  readonly #counted: Record<'shots' | 'hits' | 'wallHits' | 'wins', number[]>[];
  readonly #meanSpeeds: number[];
  #marks: { key: string; bits: number[] } | undefined;

  constructor(battle: RecordedBattle) {
    const { bots, shots, events, ticks } = battle;
    this.#battle = battle;
    this.#events = shots
      .flatMap((shot) => eventsOf(battle, shot))
      .concat(events)
      .map((event) => (event.tick < ticks ? event : { ...event, tick: ticks - 1 }))
      .sort((a, b) => a.tick - b.tick);
    this.#meanSpeeds = bots.map((_, bot) => meanSpeedOf(battle, bot));
    this.#counted = bots.map(({ team }, bot) => {
      const when = (kind: EventKind, test: (event: BattleEvent) => boolean): number[] =>
        this.#events.filter((it) => it.kind === kind && test(it)).map(({ tick }) => tick);
      const own = (event: BattleEvent): boolean => event.bot === bot;
      return {
        shots: when('shot', own),
        hits: when('hit', (it) => own(it) && bots[it.other]?.team !== team),
        wallHits: when('wall', own),
        wins: when('round', (it) => bots[it.bot]?.team === team),
      };
    });
  }

  /** The score is that of the rounds decided, and the mean speed that of the whole battle. */
  tally(bot: number, tick: number): Tally {
    const { scores } = this.#battle;
    const { shots = [], hits = [], wallHits = [], wins = [] } = this.#counted[bot] ?? {};
    return {
      score: scores[firstFrom(scores, tick + 1, (it) => it.tick) - 1]?.totals[bot] ?? 0,
      wins: countTo(wins, tick),
      shots: countTo(shots, tick),
      hits: countTo(hits, tick),
      wallHits: countTo(wallHits, tick),
      meanSpeed: this.#meanSpeeds[bot] ?? 0,
    };
  }

  events(from: number, to: number): BattleEvent[] {
    return this.#events.slice(this.#firstFrom(from), this.#firstFrom(to + 1));
  }

  marks(from: number, to: number, slices: number): number[] {
    const key = [from, to, slices].join();
    if (this.#marks?.key === key) return this.#marks.bits;
    const bits = new Array<number>(slices).fill(0);
    for (const { tick, kind } of this.events(from, to)) {
      const slice = Math.floor(((tick - from) * slices) / (to - from + 1));
      bits[slice] = (bits[slice] ?? 0) | (1 << eventKinds.indexOf(kind));
    }
    this.#marks = { key, bits };
    return bits;
  }

  find(tick: number, direction: -1 | 1, kinds: readonly EventKind[]): BattleEvent | undefined {
    const wanted = ({ kind }: BattleEvent): boolean => kinds.includes(kind);
    return direction < 0
      ? this.events(0, tick - 1).findLast(wanted)
      : this.events(tick + 1, Infinity).find(wanted);
  }

  #firstFrom(tick: number): number {
    return firstFrom(this.#events, tick, (event) => event.tick);
  }
}
