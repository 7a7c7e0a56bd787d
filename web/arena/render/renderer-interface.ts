import type { InterpolatedFrame } from '../interpolated-frame.ts';
import type { Projection } from './camera-pose.ts';
import type { Drawing } from './drawing.ts';
import type { Picture } from './picture.ts';
import type { Quality } from './quality.ts';

/** Shows the ground, the tanks and a drawing in an element: through Three.js, or as a flat picture. */
export interface Renderer {
  readonly projection: Projection;
  /** Whether it shows no heights. */
  readonly flat: boolean;
  /** Whether the browser has taken its graphics context away. */
  readonly lost: boolean;
  /** @returns its canvas, if it has one, which can be read until the next `await` */
  draw(
    shown: InterpolatedFrame,
    drawing: Drawing,
    picture: Picture,
    quality: Quality,
  ): HTMLCanvasElement | undefined;
  dispose(): void;
}
