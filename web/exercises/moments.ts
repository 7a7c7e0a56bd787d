// Reads the ticks that a battle has played. Asking the core once for many is several times as fast.
import type { BattleEvent } from '../engine/frame.ts';
import type { Session } from '../engine/session.ts';

export interface Tank {
  x: number;
  y: number;
  speed: number;
}

/** One tick, as the core measured it. */
export interface Moment {
  tick: number;
  events: readonly BattleEvent[];
  /** Absent while that bot is dead. */
  tank(bot: number): Tank | undefined;
}

/** @returns what gives each tick that has been played since it was last called */
export function momentsOf(session: Session): () => Generator<Moment> {
  const dead = new Set<number>();
  let next = 1;
  return function* () {
    const [from, to] = [next, session.tick];
    const all = session.events(from, to);
    const paths: Float32Array[] = [];
    for (const tick of Array.from({ length: to - from + 1 }, (_, at) => from + at)) {
      const events = all.filter((event) => event.tick === tick);
      for (const { kind, bot } of events) if (kind === 'death') dead.add(bot);
      const tank = (bot: number): Tank | undefined => {
        paths[bot] ??= session.path(bot, from, to);
        const [path, at] = [paths[bot], 3 * (tick - from)];
        const place = { x: path[at] ?? 0, y: path[at + 1] ?? 0, speed: path[at + 2] ?? 0 };
        return dead.has(bot) ? undefined : place;
      };
      next = tick + 1;
      yield { tick, events, tank };
      if (events.some(({ kind }) => kind === 'round')) dead.clear();
    }
  };
}
