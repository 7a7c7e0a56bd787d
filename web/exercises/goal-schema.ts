// The vocabulary of goals. `goals/` has a file for each word, which judges it.
import * as z from 'zod/mini';
import { limits } from '../scene/limits.ts';
import { group, list, mustBe, ranged } from '../scene/setting.ts';

export const mostTicks = 200_000;
export const mostRounds = 100;

const whole = (least = 0) => ranged(least, mostTicks, true);
const fraction = z.optional(ranged(0, 1));
const length = ranged(0, 2 * limits.largestArena);

export const words = (most: number) => {
  const refusal = mustBe(`text of at most ${most} characters`);
  return z.string(refusal).check(z.maxLength(most, refusal));
};

const oneOf = <const Value extends string>(...values: Value[]) =>
  z.enum(values, mustBe(`one of ${values.join(', ')}`));

/** What to try, told after the reason when this goal is missed. */
const advice = z.optional(words(500));
/** The ticks before this one are not held against the bot. */
const from = z._default(whole(), 0);

const reach = group({
  type: z.literal('reach'),
  /** In order. */
  points: list(group({ x: length, y: length }), { min: 1, max: 50, of: 'points' }),
  radius: z._default(ranged(1, 1000), 30),
  /** It must come to rest on the last one. */
  stop: z._default(z.boolean(mustBe('true or false')), false),
  advice,
});

const avoid = group({
  type: z.literal('avoid'),
  /** `margin` is the floor outside a built-in bot's safe rectangle. */
  what: oneOf('walls', 'bullets', 'bots', 'margin'),
  /** Hits, or for `margin` a depth. With no `rate` either, it is 0. */
  atMost: z.optional(whole()),
  /** For `bullets`: the largest part of the enemies' shots that may hit. */
  rate: fraction,
  from,
  advice,
});

const hit = group({
  type: z.literal('hit'),
  atLeast: z._default(whole(1), 1),
  rate: fraction,
  from,
  advice,
});

const win = group({
  type: z.literal('win'),
  /** Rounds. With no `rate` or `share` either, it is all of them. */
  atLeast: z.optional(ranged(1, mostRounds, true)),
  /** Of the rounds that have ended. */
  rate: fraction,
  /** Of all bots' scores. */
  share: fraction,
  advice,
});

const see = group({
  type: z.literal('see'),
  /** The longest that a living enemy may go unseen, in ticks. */
  within: whole(),
  /** In each round, so that the radar has time to look round. */
  from: z._default(whole(), 20),
  until: z.optional(whole(1)),
  advice,
});

const keep = group({
  type: z.literal('keep'),
  /** Each is a mean: over the ticks, or for `power` over the shots. */
  what: oneOf('speed', 'wall-distance', 'enemy-distance', 'power'),
  atLeast: z.optional(length),
  atMost: z.optional(length),
  from,
  advice,
});

export const goalSchema = z.discriminatedUnion('type', [reach, avoid, hit, win, see, keep], {
  error: ({ input }) =>
    mustBe('one of reach, avoid, hit, win, see, keep').error({
      input: input instanceof Object ? (input as { type?: unknown }).type : input,
    }),
});

export type Goal = z.output<typeof goalSchema>;
export type GoalOf<Type extends Goal['type']> = Extract<Goal, { type: Type }>;
