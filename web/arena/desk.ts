import type { Player } from '../engine/player.ts';
import type { Scene } from '../scene/schema.ts';
import type { Overlay } from './overlays/overlay.ts';
import type { View } from './render/viewpoint.ts';

/** What the arena needs of whoever shows it. */
export interface Desk {
  readonly player: Player;
  readonly scene: Scene;
  readonly selected: number;
  readonly view: View;
  readonly overlays: ReadonlySet<string>;
  /** On someone else's page, where the wheel and swipes are not ours. */
  readonly guest: boolean;
  /** How far through the chosen bot's smoothing loop to draw. */
  readonly probesShown: number;
  /** While a recorded battle is on show. Its bots cannot be moved. */
  readonly study: Pick<Overlay, 'draw'> | undefined;
  /** The wave that the reader has picked to follow. */
  shot: { bot: number; fireTick: number } | undefined;
  /** Opens "Why this shot?" on the wave that left that bot on that tick. */
  pickShot(bot: number, fireTick: number): void;
  show(viewing?: Partial<Pick<Desk, 'shot'>>): void;
  refuse(error: unknown): void;
  select(bot: number): void;
  /** Edits with the same `gesture`, one after another, are undone together. */
  edit(scene: Scene, gesture?: unknown): void;
}
