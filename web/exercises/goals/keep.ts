import type { GoalOf } from '../goal-schema.ts';
import type { Moment, Tank } from '../moments.ts';
import { between, enemiesOf, type Judged, rounded, type Watch, wallDistance } from './watch.ts';

type Keep = GoalOf<'keep'>;

interface Quantity {
  name: string;
  /** Nothing on a tick that has no such value. */
  read(own: Tank, moment: Moment, judged: Judged): number | undefined;
}

const quantities: Record<Keep['what'], Quantity> = {
  speed: {
    name: 'speed',
    read: ({ speed }) => Math.abs(speed),
  },
  'wall-distance': {
    name: 'distance from the nearest wall',
    read: (own, _moment, judged) => wallDistance(judged, own),
  },
  'enemy-distance': {
    name: 'distance from the enemy',
    read(own, { tank }, judged) {
      const enemies = enemiesOf(judged).flatMap((enemy) => tank(enemy) ?? []);
      return enemies.length > 0 ? Math.min(...enemies.map((it) => between(it, own))) : undefined;
    },
  },
  power: {
    name: 'fire power',
    read: (_own, { events }, { bot }) =>
      events.find((event) => event.kind === 'shot' && event.bot === bot)?.amount,
  },
};

export const quantityName = (what: Keep['what']): string => quantities[what].name;

function rangeOf({ atLeast, atMost }: Keep): string {
  if (atLeast === undefined) return `at most ${atMost}`;
  return atMost === undefined ? `at least ${atLeast}` : `from ${atLeast} to ${atMost}`;
}

export const describeKeep = (goal: Keep): string =>
  `keep your average ${quantities[goal.what].name} ${rangeOf(goal)}`;

/** A battle's history is kept in single precision. */
const roundingError = 1e-5;

export function watchKeep(goal: Keep, judged: Judged): Watch {
  const { what, atLeast = -Infinity, atMost = Infinity, from } = goal;
  const { name, read } = quantities[what];
  const samples: { tick: number; value: number }[] = [];
  const mean = (): number =>
    samples.reduce((sum, { value }) => sum + value, 0) / Math.max(1, samples.length);

  /** The middle of the longest run of samples that are amiss. */
  function worstTick(isAmiss: (value: number) => boolean): number | undefined {
    let [run, longest, middle] = [0, 0, 0];
    samples.forEach(({ value }, at) => {
      run = isAmiss(value) ? run + 1 : 0;
      if (run > longest) [longest, middle] = [run, at - Math.floor(run / 2)];
    });
    return samples[middle]?.tick;
  }

  return {
    observe(moment) {
      const own = moment.tick >= from ? moment.tank(judged.bot) : undefined;
      const value = own && read(own, moment, judged);
      if (value !== undefined) samples.push({ tick: moment.tick, value });
    },
    settled: () => undefined,
    shortfall(end) {
      if (samples.length === 0)
        return {
          reason: `It had no ${name} to measure, and it must be ${rangeOf(goal)}.`,
          tick: end,
        };
      const isLow = mean() < atLeast - roundingError;
      if (!isLow && mean() <= atMost + roundingError) return undefined;
      const shown = rounded(mean(), isLow ? Math.floor : Math.ceil);
      return {
        reason: `Its average ${name} was ${shown}, and must be ${rangeOf(goal)}.`,
        tick: worstTick((value) => (isLow ? value < atLeast : value > atMost)) ?? end,
      };
    },
    measured: () => ({ mean: mean() }),
  };
}
