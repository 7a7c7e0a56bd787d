import type { BattleEvent } from '../../engine/frame.ts';
import type { Point, Scene } from '../../scene/schema.ts';
import type { Desk } from '../desk.ts';
import { bearing, distance, turnBetween } from '../geometry.ts';

/** How near a wave a click must be, in pixels. */
const reach = 9;

export const isArmed = ({ gun }: Scene['bots'][number]): boolean => gun.type !== 'none';

/** Whose gun is explained: the chosen bot's, or the first there is. */
export function shooterOf({ scene: { bots }, selected }: Desk): number {
  const first = bots.findIndex(isArmed);
  return first < 0 || bots[selected]?.gun.type !== 'none' ? selected : first;
}

/** A figure has nothing to show of a picked shot unless its author put the density in it. */
export const canPickShots = (desk: Desk): boolean => !desk.guest || desk.overlays.has('density');

/** The shots fired between two ticks. A gun on trial takes only those that were meant for its enemy. */
export function shotsToPick(desk: Desk, from: number, to: number): BattleEvent[] {
  const { session } = desk.player;
  if (!session) return [];
  const shooter = shooterOf(desk);
  const untried = ({ bot, fireTick }: BattleEvent): boolean =>
    desk.study !== undefined && bot === shooter && !session.bulletOf(bot, fireTick, -1);
  return session
    .events(Math.max(0, Math.floor(from)), Math.ceil(to))
    .filter(
      (event) => event.kind === 'shot' && event.fireTick > session.earliest && !untried(event),
    );
}

/** What a click on that point would do. A bullet rides on its wave, so this finds either. */
export function waveUnder(desk: Desk, point: Point, pixel: number): (() => void) | undefined {
  if (!canPickShots(desk)) return undefined;
  // While the battle plays, a click is more likely meant for the floor that a wave is sweeping.
  if (desk.player.playing && !desk.overlays.has('density')) return undefined;
  let nearest: { gap: number; pick(): void } | undefined;
  desk.player.session?.frame.bots.forEach(({ gun }, bot) => {
    for (const wave of gun.waves) {
      const gap = Math.abs(distance(wave.origin, point) - wave.radius);
      const turn = turnBetween(wave.bearing, bearing(wave.origin, point));
      const within = (turn - wave.onward * 1.1) * (turn - wave.back * 1.1) <= 0;
      if (wave.real && within && gap < (nearest?.gap ?? reach * pixel)) {
        nearest = { gap, pick: () => desk.pickShot(bot, wave.fireTick) };
      }
    }
  });
  return nearest?.pick;
}
