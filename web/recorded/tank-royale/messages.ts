// What Tanklab reads of a Tank Royale server's messages. Other types and keys are passed over.
import * as z from 'zod/mini';
import { limits } from '../../scene/limits.ts';
import { parseWith } from '../../scene/parse.ts';
import { mustBe, ranged } from '../../scene/setting.ts';

/** A message that is not as the protocol has it. Its text completes "It is malformed: …". */
export class MessageError extends Error {}

export const object = <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
  z.object(shape, mustBe('an object'));
export const listOf = <Item extends z.ZodMiniType>(item: Item) => z.array(item, mustBe('a list'));
export const number = ranged(-1e9, 1e9);
export const id = ranged(-limits.ticks, limits.ticks, true);
export const count = ranged(1, limits.ticks, true);
export const text = z.string(mustBe('text'));
export const flag = z.optional(z.boolean(mustBe('true or false')));

/** Its other keys are kept, for `known` to read. */
export const typed = z.looseObject({ type: text }, mustBe('an object'));
export type Typed = z.output<typeof typed>;

/** Rounding can leave a speed a hair over the top. */
export const motion = { x: number, y: number, direction: number, speed: ranged(-8.001, 8.001) };
export const botState = {
  ...motion,
  energy: number,
  gunDirection: number,
  radarDirection: number,
  gunHeat: number,
};
export const bullet = object({
  bulletId: id,
  ownerId: id,
  power: ranged(0.1, 3),
  x: number,
  y: number,
  direction: number,
});
export const gameSetup = object({
  arenaWidth: count,
  arenaHeight: count,
  gunCoolingRate: z._default(number, 0.1),
});

type Schemas = Record<string, z.ZodMiniObject>;
export type Known<Table extends Schemas> = {
  [Type in keyof Table]: z.output<Table[Type]> & { type: Type };
}[keyof Table];

/**
 * The message or event, checked, if it is of a type in the table.
 * @throws a MessageError
 */
export function known<Table extends Schemas>(
  table: Table,
  message: Typed,
): Known<Table> | undefined {
  const { type } = message;
  const schema = Object.hasOwn(table, type) ? table[type] : undefined;
  try {
    return schema && ({ ...parseWith(schema, message), type } as Known<Table>);
  } catch (cause) {
    throw new MessageError(`in a ${type}, ${(cause as Error).message}`, { cause });
  }
}

/** @throws a MessageError */
export function parseMessage(line: string): Typed {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch (cause) {
    throw new MessageError('it is not valid JSON.', { cause });
  }
  const message = typed.safeParse(value);
  if (!message.success) throw new MessageError('it has no "type".');
  return message.data;
}

export const tickEvents = {
  BulletFiredEvent: object({ bullet }),
  BulletHitWallEvent: object({ bullet }),
  BulletHitBulletEvent: object({ bullet, hitBullet: bullet }),
  BulletHitBotEvent: object({ bullet, victimId: id }),
  BotHitWallEvent: object({ victimId: id }),
  BotHitBotEvent: object({ botId: id, victimId: id, rammed: flag }),
};
export type TickEvent = Known<typeof tickEvents>;

export const clock = { roundNumber: count, turnNumber: count };
/** What a bot printed is never a reason to refuse its game. */
const printed = z.catch(z.string(), '');
const results = listOf(object({ id, isTeam: flag, totalScore: number, firstPlaces: number }));

/** What an observer is told of a game, which is also what a replay holds. */
export const gameMessages = {
  GameStartedEventForObserver: object({
    gameSetup,
    participants: listOf(object({ id, name: text, teamId: z.nullish(id) })),
  }),
  TickEventForObserver: object({
    ...clock,
    botStates: listOf(
      object({ id, name: z.nullish(text), ...botState, stdOut: printed, stdErr: printed }),
    ),
    bulletStates: listOf(bullet),
    events: listOf(typed),
  }),
  RoundEndedEventForObserver: object({ ...clock, results }),
  GameEndedEventForObserver: object({ results }),
  GameAbortedEvent: object({}),
};
export type GameMessage = Known<typeof gameMessages>;
export type MessageOf<Type> = Extract<GameMessage, { type: Type }>;
