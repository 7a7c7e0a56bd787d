import type { Scene } from '../../scene/schema.ts';
import { mix, type Palette } from '../palette.ts';
import { tileSizeOf, wallSizeOf } from '../render/dimensions.ts';
import type { Seeing } from '../render/labels.ts';
import { hex, node, type SvgNode, tenths } from './svg.ts';

/** In pixels. A finer grid would be a grey wash. */
const closestLines = 9;

/** The walls, and the floor with its grid. */
export function groundNodes(arena: Scene['arena'], palette: Palette, seeing: Seeing): SvgNode[] {
  const northWest = { x: 0, y: arena.height };
  const pixel = seeing.pixelAt(northWest);
  const { x, y } = seeing.toScreen(northWest);
  const [width, height] = [arena.width / pixel, arena.height / pixel];
  const rect = (margin: number, fill: string): SvgNode =>
    node('rect', {
      x: tenths(x - margin),
      y: tenths(y - margin),
      width: tenths(width + 2 * margin),
      height: tenths(height + 2 * margin),
      rx: tenths(0.7 * margin) || undefined,
      fill,
    });
  const grid = (spacing: number, strength: number): SvgNode[] => {
    if (spacing < closestLines) return [];
    const steps = (length: number): number[] =>
      Array.from({ length: Math.ceil(length / spacing - 1.001) }, (_, at) => (at + 1) * spacing);
    const d = [
      ...steps(width).map((at) => `M${tenths(x + at)} ${tenths(y)}v${tenths(height)}`),
      ...steps(height).map((at) => `M${tenths(x)} ${tenths(y + height - at)}h${tenths(width)}`),
    ].join('');
    return [
      node('path', { d, fill: 'none', stroke: hex(mix(palette.floor, palette.ink, strength)) }),
    ];
  };
  const tile = tileSizeOf(arena) / pixel;
  return [
    rect(wallSizeOf(arena).thickness / pixel, hex(palette.wall)),
    rect(0, hex(palette.floor)),
    ...grid(tile / 4, 0.035),
    ...grid(tile, 0.1),
  ];
}
