// What a server tells a bot, and how the core wants to hear it.
import type * as z from 'zod/mini';
import type { Bindings } from '../../engine/core.ts';
import { ranged } from '../../scene/setting.ts';
import {
  botState,
  bullet,
  clock,
  flag,
  gameSetup,
  id,
  type Known,
  known,
  listOf,
  motion,
  number,
  object,
  typed,
} from './messages.ts';

/** The largest arena has no room for more. */
const mostEnemies = 20_000;

export const botMessages = {
  GameStartedEventForBot: object({ myId: id, gameSetup }),
  TickEventForBot: object({
    ...clock,
    botState: object({ ...botState, enemyCount: ranged(0, mostEnemies, true) }),
    events: listOf(typed),
  }),
  SkippedTurnEvent: object({}),
  GameEndedEventForBot: object({ results: object({ rank: number, totalScore: number }) }),
  GameAbortedEvent: object({}),
};
export type GameStart = z.output<typeof botMessages.GameStartedEventForBot>;
export type BotTick = z.output<typeof botMessages.TickEventForBot>;

const botEvents = {
  ScannedBotEvent: object({ scannedBotId: id, energy: number, ...motion }),
  BulletHitBotEvent: object({ bullet, victimId: id, energy: number }),
  HitByBulletEvent: object({ bullet }),
  BulletHitBulletEvent: object({ hitBullet: bullet }),
  BotHitWallEvent: object({}),
  BotHitBotEvent: object({ victimId: id, rammed: flag }),
  BotDeathEvent: object({ victimId: id }),
};

const radians = (degrees: number): number => (degrees * Math.PI) / 180;

function motionOf({
  x,
  y,
  direction,
  speed,
}: z.output<z.ZodMiniObject<typeof motion>>): Bindings.Motion {
  return { position: { x, y }, heading: radians(direction), speed };
}

/** The core calls itself bot 0, and numbers the others as it meets them. */
export class Senses {
  /** As many as the server has counted. The core has room for no others. */
  readonly enemies: number;
  readonly #ids: number[];

  constructor(myId: number, enemies: number) {
    this.enemies = enemies;
    this.#ids = [myId];
  }

  /** @throws a MessageError */
  observationOf({ turnNumber, botState, events }: BotTick): Bindings.Observation {
    const { gunDirection, radarDirection, gunHeat, energy } = botState;
    const seen: Bindings.Observation = {
      roundTick: turnNumber,
      self: {
        motion: motionOf(botState),
        gunHeading: radians(gunDirection),
        radarHeading: radians(radarDirection),
        gunHeat,
        energy,
        hitWall: false,
        rammed: false,
      },
      scans: [],
      bulletEvents: [],
      collisions: [],
      deaths: [],
    };
    for (const event of events.flatMap((it) => known(botEvents, it) ?? [])) this.#tell(event, seen);
    seen.scans = seen.scans.filter(({ bot }) => !seen.deaths.includes(bot));
    return seen;
  }

  #tell(event: Known<typeof botEvents>, seen: Bindings.Observation): void {
    const add = <Item>(list: Item[], botId: number, itemOf: (enemy: number) => Item): void => {
      if (!this.#ids.includes(botId) && this.#ids.length <= this.enemies) this.#ids.push(botId);
      const enemy = this.#ids.indexOf(botId);
      if (enemy > 0) list.push(itemOf(enemy));
    };
    const addBullet = (
      kind: Bindings.BulletEvent['kind'],
      botId: number,
      { x, y, direction, power }: z.output<typeof bullet>,
    ): void =>
      add(seen.bulletEvents, botId, (enemy) => ({
        kind,
        enemy,
        position: { x, y },
        heading: radians(direction),
        power,
      }));
    const addDeath = (botId: number): void => {
      if (!seen.deaths.includes(this.#ids.indexOf(botId))) add(seen.deaths, botId, Number);
    };

    switch (event.type) {
      case 'ScannedBotEvent':
        add(seen.scans, event.scannedBotId, (bot) => ({
          bot,
          motion: motionOf(event),
          energy: event.energy,
        }));
        break;
      case 'HitByBulletEvent':
        addBullet('hit-by-bullet', event.bullet.ownerId, event.bullet);
        break;
      case 'BulletHitBotEvent':
        if (event.victimId === this.#ids[0])
          addBullet('hit-by-bullet', event.bullet.ownerId, event.bullet);
        else addBullet('bullet-hit', event.victimId, event.bullet);
        // Before release 1.2, this is the only word of another bot's death.
        if (event.energy < 0) addDeath(event.victimId);
        break;
      case 'BulletHitBulletEvent':
        addBullet('bullet-hit-bullet', event.hitBullet.ownerId, event.hitBullet);
        break;
      case 'BotHitWallEvent':
        seen.self.hitWall = true;
        break;
      case 'BotHitBotEvent':
        seen.self.rammed ||= event.rammed === true;
        add(seen.collisions, event.victimId, Number);
        break;
      case 'BotDeathEvent':
        addDeath(event.victimId);
    }
  }
}
