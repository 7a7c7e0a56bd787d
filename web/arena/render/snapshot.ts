import type { Point } from '../../scene/schema.ts';
import { routesOf } from '../input/handles.ts';
import type { InterpolatedFrame } from '../interpolated-frame.ts';
import { type Colour, toCss } from '../palette.ts';
import type { PlacedLabel } from './labels.ts';
import type { Viewpoint } from './viewpoint.ts';

/** Cut short with an ellipsis, as the page does it. */
function fitted(context: CanvasText, text: string, room: number): string {
  const fits = (it: string): boolean => context.measureText(it).width <= room;
  if (fits(text)) return text;
  const kept = [...text];
  while (kept.length > 0 && !fits(`${kept.join('')}…`)) kept.pop();
  return `${kept.join('')}…`;
}

/** Adds what the page lays over the picture: the labels and the destinations. */
export function annotate(
  context: OffscreenCanvasRenderingContext2D,
  shown: InterpolatedFrame,
  labels: readonly PlacedLabel[],
  viewpoint: Viewpoint,
): void {
  const { palette } = shown;
  const write = (text: string, { x, y }: Point, colour: Colour): void => {
    context.fillStyle = toCss(colour);
    context.fillText(text, x, y);
  };
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineWidth: 2 });
  for (const label of labels) {
    const { text, colour, kind, width } = label;
    write(fitted(context, text, width), label, kind.startsWith('name') ? palette.ink : colour);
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
