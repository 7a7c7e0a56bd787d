import type { BattleEvent } from '../../engine/frame.ts';
import type { Point } from '../../scene/schema.ts';
import type { Uses } from '../../state/reader-state.ts';
import { bearing, distance, turnBetween } from '../geometry.ts';

/** How near a wave a click must be, in pixels. */
const reach = 9;

type Picking = Uses<'battle' | 'player' | 'view' | 'shot'>;

/** A figure has nothing to show of a picked shot unless its author put the density in it. */
export const canPickShots = ({ view }: Uses<'view'>): boolean =>
  !view.embedded || view.overlays.has('density');

/** The shots fired between two ticks. A gun on trial takes only those of the studied bot at its enemy. */
export function shotsToPick(state: Picking, from: number, to: number): BattleEvent[] {
  const { session } = state.player;
  if (!session) return [];
  const untried = ({ bot, fireTick }: BattleEvent): boolean =>
    state.battle.open.trial !== undefined && !session.bulletOf(bot, fireTick, -1);
  return session
    .events(Math.max(0, Math.floor(from)), Math.ceil(to))
    .filter(
      (event) => event.kind === 'shot' && event.fireTick > session.earliest && !untried(event),
    );
}

/** What a click on that point would do. A bullet rides on its wave, so this finds either. */
export function waveUnder(state: Picking, point: Point, pixel: number): (() => void) | undefined {
  if (!canPickShots(state)) return undefined;
  // While the battle plays, a click is more likely meant for the floor that a wave is sweeping.
  if (state.player.playing && !state.view.overlays.has('density')) return undefined;
  let nearest: { gap: number; pick(): void } | undefined;
  state.player.session?.frame.bots.forEach(({ gun }, bot) => {
    for (const wave of gun.waves) {
      const gap = Math.abs(distance(wave.origin, point) - wave.radius);
      const turn = turnBetween(wave.bearing, bearing(wave.origin, point));
      const within = (turn - wave.onward * 1.1) * (turn - wave.back * 1.1) <= 0;
      if (wave.real && within && gap < (nearest?.gap ?? reach * pixel)) {
        nearest = { gap, pick: () => state.shot.pick(bot, wave.fireTick) };
      }
    }
  });
  return nearest?.pick;
}
