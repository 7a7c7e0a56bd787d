// A stage's picture as pixels, with all that the page would lay over it.
import { battleNodes } from '../flat/battle.ts';
import { letteringNode } from '../flat/lettering.ts';
import { hex, type SvgNode, svgRoot, svgText } from '../flat/svg.ts';
import type { InterpolatedFrame } from '../interpolated-frame.ts';
import type { Picture } from '../render/picture.ts';
import type { Stage } from '../render/stage.ts';

export type Canvas2d = OffscreenCanvasRenderingContext2D;

export function blankCanvas(width: number, height: number): Canvas2d {
  const canvas = new OffscreenCanvas(Math.ceil(width), Math.ceil(height));
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser could not make a picture of that size.');
  return context;
}

async function paintSvg(context: Canvas2d, root: SvgNode): Promise<void> {
  const { width, height } = context.canvas;
  const text = svgText({ ...root, attributes: { ...root.attributes, width, height } });
  const image = new Image();
  // `decode` would wait for a frame, and a tab in the background has none.
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error('The browser could not draw the picture.'));
    image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  });
  context.drawImage(image, 0, 0);
}

/**
 * Fills the canvas with the stage's present drawing, at that many pixels to a CSS pixel.
 * @param below what goes in the rest of a canvas that is taller than the picture
 */
export function paintStage(
  context: Canvas2d,
  { renderer, drawing, viewpoint }: Stage,
  shown: InterpolatedFrame,
  picture: Picture,
  pixelRatio: number,
  below: readonly SvgNode[] = [],
): Promise<void> {
  const { width, height } = context.canvas;
  context.fillStyle = hex(shown.palette.backdrop);
  context.fillRect(0, 0, width, height);
  const canvas =
    !renderer.flat && renderer.draw(shown, drawing, picture, { shadows: true, pixelRatio });
  if (canvas) context.drawImage(canvas, 0, 0);
  const view = svgRoot(picture.width, picture.height, [
    ...(canvas ? [] : battleNodes(shown, drawing, viewpoint)),
    letteringNode(shown, drawing, viewpoint, picture),
  ]);
  return paintSvg(context, svgRoot(width / pixelRatio, height / pixelRatio, [view, ...below]));
}

/** At twice its size on the page. */
export async function stagePng(
  stage: Stage,
  shown: InterpolatedFrame,
  picture: Picture,
): Promise<Blob> {
  const context = blankCanvas(2 * picture.width, 2 * picture.height);
  await paintStage(context, stage, shown, picture, 2);
  return context.canvas.convertToBlob();
}
