import type { Point } from '../../scene/schema.ts';
import { routesOf } from '../input/handles.ts';
import type { InterpolatedFrame } from '../interpolated-frame.ts';
import { type Colour, toCss } from '../palette.ts';
import type { Label } from './drawing.ts';
import type { Viewpoint } from './viewpoint.ts';

/** Adds what the page lays over the picture: the labels, the destinations and the bots' names. */
export function annotate(
  context: OffscreenCanvasRenderingContext2D,
  shown: InterpolatedFrame,
  labels: readonly Label[],
  viewpoint: Viewpoint,
): void {
  const { palette, scene } = shown;
  const write = (text: string, { x, y }: Point, colour: Colour): void => {
    context.fillStyle = toCss(colour);
    context.fillText(text, x, y);
  };
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineWidth: 2 });
  for (const { text, at, colour } of labels) write(text, viewpoint.toScreen(at), colour);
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
  for (const { index, position, alive } of shown.bots) {
    const { x, y } = viewpoint.toScreen(position);
    const below = { x, y: y + 25 / viewpoint.pixel + 6 };
    if (alive) write(scene.bots[index]?.name ?? '', below, palette.ink);
  }
}
