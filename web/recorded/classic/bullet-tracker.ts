import { addShot, type RecordedBattle, type RecordedShot } from '../battle.ts';
import type { Bullet } from './elements.ts';
import { RecordError } from './fields.ts';

const outcomes: Partial<Record<Bullet['state'], RecordedShot['outcome']>> = {
  HIT_VICTIM: 'hit',
  HIT_WALL: 'miss',
  HIT_BULLET: 'bullet',
};

interface Tracked {
  bullet: Bullet;
  shot: RecordedShot;
}

/** A spent bullet stays in the record while it explodes, and its id may meanwhile be used again. */
function isSame({ bullet: before, shot }: Tracked, now: Bullet): boolean {
  if (before.id !== now.id) return false;
  return shot.outcome === 'open' || (before.state === now.state && before.frame <= now.frame);
}

/** Follows each bullet of a round from one turn's list to the next, which is in order of firing. */
export class BulletTracker {
  readonly #battle: RecordedBattle;
  #tracked: Tracked[] = [];

  constructor(battle: RecordedBattle) {
    this.#battle = battle;
  }

  /** Takes the bullets of the battle's newest tick. */
  follow(bullets: readonly Bullet[]): void {
    const tick = this.#battle.ticks - 1;
    const unmatched = this.#tracked;
    const fired = new Set<number>();
    this.#tracked = bullets.map((bullet) => {
      const place = unmatched.findIndex((it) => isSame(it, bullet));
      const shot = (place >= 0 && unmatched.splice(place, 1)[0]?.shot) || this.#fire(bullet, fired);
      if (shot.outcome === 'open') {
        shot.power = bullet.power;
        shot.outcome = outcomes[bullet.state] ?? 'open';
        shot.victim = bullet.victim;
        shot.endTick = shot.outcome === 'open' ? tick + 1 : tick;
      }
      return { bullet, shot };
    });
    // Of two bullets that meet, the short form may show the end of only one.
    for (const { shot } of unmatched) if (shot.outcome === 'open') shot.outcome = 'bullet';
  }

  #fire({ owner, x, y }: Bullet, fired: Set<number>): RecordedShot {
    if (fired.has(owner)) throw new RecordError(`robot ${owner} fires two bullets at once`);
    fired.add(owner);
    const fireTick = this.#battle.ticks - 2;
    return addShot(this.#battle, { owner, fireTick, firstPosition: { x, y } });
  }
}
