import type { BulletFrame } from '../../engine/frame.ts';
import type { Point, Scene } from '../../scene/schema.ts';
import type { Uses } from '../../state/reader-state.ts';
import type { InterpolatedFrame, ShownBot } from '../interpolated-frame.ts';
import { isCrowded } from '../palette.ts';
import type { Drawing } from '../render/drawing.ts';

/** One entry of the legend. */
export interface LegendKey {
  label: string;
  /** An SVG path in a box of 20 by 12, which is stroked. */
  shape: string;
  /** A CSS colour. */
  colour: string;
  dashed?: boolean;
}

export type OverlayState = Uses<'battle' | 'player' | 'view' | 'shot' | 'notices'>;

/** Something drawn over the arena that a reader can switch on and off. List it in `overlays/`. */
export interface Overlay {
  /** As written in the `overlays` attribute. */
  name: string;
  label: string;
  keys: readonly LegendKey[];
  /** It shows what the studied bot plans or believes, which cannot be seen in a robot. */
  ofDecisions?: boolean;
  /** Its keys are left out of the legend while this is false. */
  relevant?(scene: Scene, branched: boolean): boolean;
  draw(drawing: Drawing, shown: InterpolatedFrame, state: OverlayState): void;
  /** Whether that bullet is left out of the picture while this is on show. */
  hidesBullet?(bullet: BulletFrame, state: OverlayState): boolean;
  /** The pointer is over that point of the floor, or has left it. Returns what a click would do. */
  under?(state: OverlayState, point: Point | undefined): (() => void) | undefined;
}

export const straightKey = 'M1 6H19';

/** Every bot, unless so many are alive that their lines would hide the tanks. */
export function uncrowdedBots({ bots, subjects }: InterpolatedFrame): ShownBot[] {
  return isCrowded({ bots: bots.filter(({ alive }) => alive) }) ? subjects : bots;
}
