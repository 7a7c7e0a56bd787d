// What the page lays over its picture, for a picture that must hold it all: labels and destinations.
import type { Point } from '../../scene/schema.ts';
import type { InterpolatedFrame } from '../interpolated-frame.ts';
import { type Colour, mix, type Palette } from '../palette.ts';
import { annotationFontSize } from '../render/annotation-labels.ts';
import type { Drawing } from '../render/drawing.ts';
import { type Box, fontSize, padding } from '../render/label-layout.ts';
import { layOutLabels, type PlacedLabel, type Seeing } from '../render/labels.ts';
import type { Picture } from '../render/picture.ts';
import { destinationSize, routesOf } from '../routes.ts';
import { type Attributes, hex, node, type SvgNode, tenths } from './svg.ts';
import { fitted, fontFamily, textWidth } from './text-width.ts';

export const textStyle = { 'font-family': fontFamily, 'font-size': fontSize };

/** Its middle is at that height. Not every program can centre text by itself. */
export function textNode(
  text: string,
  { x, y }: Point,
  colour: Colour,
  more?: Attributes,
): SvgNode {
  const baseline = y + 0.35 * Number(more?.['font-size'] ?? fontSize);
  return node('text', { x: tenths(x), y: tenths(baseline), fill: hex(colour), ...more }, text);
}

function plate({ x, y, width, height }: Box, paint: Attributes): SvgNode {
  const corner = { x: tenths(x - width / 2), y: tenths(y - height / 2) };
  return node('rect', {
    ...corner,
    width: tenths(width),
    height,
    rx: Math.min(6, height / 2),
    ...paint,
  });
}

/** It looks as `.caption` does in the style sheet. */
function labelNodes(label: PlacedLabel, { floor, ink, muted }: Palette): SvgNode[] {
  const { kind, colour, width, height, energy } = label;
  if (kind === 'scale') {
    return [textNode(label.text, label, colour, { 'font-size': 10, 'font-weight': 'normal' })];
  }
  const backing = { fill: hex(floor), 'fill-opacity': 0.88 };
  if (kind === 'annotation') {
    const size = { 'font-size': annotationFontSize };
    const line = [plate(label, backing), textNode(label.text, label, mix(ink, colour, 0.7), size)];
    const { whole = label.text } = label;
    // A text of several lines can still be searched for, and read aloud, in one piece.
    return whole === label.text ? line : [node('g', {}, [node('title', {}, whole), ...line])];
  }
  const text = fitted(label.text, fontSize, width - padding);
  if (kind === 'alarm') return [plate(label, { fill: hex(ink) }), textNode(text, label, floor)];
  const chosen = kind === 'name chosen';
  const outline = chosen ? { stroke: hex(colour), 'stroke-opacity': 0.6 } : {};
  const filled = (width - 6) * Math.max(0, energy ?? 0);
  const bar = {
    x: label.x - (width - 6 - filled) / 2,
    y: label.y + height / 2 - 1,
    width: filled,
    height: 2.5,
  };
  return [
    plate(label, { ...backing, ...outline }),
    ...(filled > 0 ? [plate(bar, { fill: hex(colour) })] : []),
    textNode(text, label, chosen ? ink : kind === 'name' ? muted : mix(ink, colour, 0.7)),
  ];
}

function destinationNodes(shown: InterpolatedFrame, seeing: Seeing): SvgNode[] {
  const { floor, ink, bot: colourOf } = shown.palette;
  return routesOf(shown).flatMap(({ bot, route }) =>
    route.flatMap((point, index) => {
      const at = seeing.toScreen(point);
      const place = { cx: tenths(at.x), cy: tenths(at.y), r: destinationSize / 2 - 2.5 };
      const paint = { fill: hex(floor), stroke: hex(colourOf(bot)), 'stroke-width': 2.5 };
      return [node('circle', { ...place, ...paint }), textNode(`${index + 1}`, at, ink)];
    }),
  );
}

export function letteringNode(
  shown: InterpolatedFrame,
  drawing: Drawing,
  seeing: Seeing,
  picture: Picture,
): SvgNode {
  const measure = (text: string): number => textWidth(text, fontSize);
  const labels = layOutLabels(shown, drawing.labels, seeing, { ...picture, covered: [] }, measure);
  return node('g', { ...textStyle, 'font-weight': 'bold', 'text-anchor': 'middle' }, [
    ...destinationNodes(shown, seeing),
    ...labels.flatMap((label) => labelNodes(label, shown.palette)),
  ]);
}
