import type { Point } from '../../scene/schema.ts';
import { routesOf } from '../input/handles.ts';
import type { InterpolatedFrame } from '../interpolated-frame.ts';
import { type Colour, toCss } from '../palette.ts';
import type { PlacedLabel } from './labels.ts';
import type { Viewpoint } from './viewpoint.ts';

/** Adds what the page lays over the picture: the labels and the destinations. */
export function annotate(
  context: OffscreenCanvasRenderingContext2D,
  shown: InterpolatedFrame,
  labels: readonly PlacedLabel[],
  viewpoint: Viewpoint,
): void {
  const { palette } = shown;
  const write = (text: string, { x, y }: Point, colour: Colour, room?: number): void => {
    context.fillStyle = toCss(colour);
    context.fillText(text, x, y, room);
  };
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineWidth: 2 });
  for (const label of labels) {
    const { text, colour, kind, width } = label;
    write(text, label, kind.startsWith('name') ? palette.ink : colour, width);
  }
  for (const { bot, route } of routesOf(shown)) {
    route.forEach((point, index) => {
      const at = viewpoint.toScreen(point);
      context.fillStyle = toCss(palette.floor);
      context.strokeStyle = toCss(palette.bot(bot));
      context.beginPath();
      context.arc(at.x, at.y, 11, 0, 2 * Math.PI);
      context.fill();
      context.stroke();
      write(String(index + 1), at, palette.ink);
    });
  }
}
