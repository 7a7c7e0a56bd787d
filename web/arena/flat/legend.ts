import { say } from '../../text/words.ts';
import type { LegendKey } from '../overlays/overlay.ts';
import { type Colour, colourNames, type Palette } from '../palette.ts';
import { fontSize } from '../render/label-layout.ts';
import { textNode, textStyle } from './lettering.ts';
import { hex, node, type SvgNode, tenths } from './svg.ts';
import { fitted, textWidth } from './text-width.ts';

/** In pixels: a swatch with the space after it, between two entries, of a row, and round the legend. */
const [swatchWidth, gap, rowHeight, margin] = [25, 10, 19, 8];

/** A key names its colour as a style sheet does. */
function colourOf({ colour }: LegendKey, palette: Palette): Colour {
  const [, bot] = /--bot-(\d+)/.exec(colour) ?? [];
  if (bot) return palette.bot(Number(bot) - 1);
  return palette[colourNames.find((name) => colour === `var(--${name})`) ?? 'muted'];
}

interface Entry {
  key: LegendKey;
  text: string;
  width: number;
}

const widthOf = (row: readonly Entry[]): number =>
  row.reduce((sum, it) => sum + it.width + gap, -gap);

function rowsOf(entries: readonly Entry[], room: number): Entry[][] {
  const rows: Entry[][] = [];
  for (const entry of entries) {
    const last = rows.at(-1);
    if (last && widthOf([...last, entry]) <= room) last.push(entry);
    else rows.push([entry]);
  }
  return rows;
}

/** The legend in centred rows, under a picture of that size. `height` is that of the two together. */
export function legendUnder(
  picture: { width: number; height: number },
  keys: readonly LegendKey[],
  palette: Palette,
): { nodes: SvgNode[]; height: number } {
  if (keys.length === 0) return { nodes: [], height: picture.height };
  let room = picture.width - 2 * margin;
  const entries = keys.map((key) => {
    const text = fitted(say(key.label), fontSize, room - swatchWidth);
    return { key, text, width: swatchWidth + textWidth(text, fontSize) };
  });
  // The rows are evened out, so that the last is not one lone entry.
  const count = rowsOf(entries, room).length;
  while (room > 100 && rowsOf(entries, room - gap).length === count) room -= gap;
  const drawn = rowsOf(entries, room).flatMap((row, index) => {
    const y = picture.height + (index + 0.5) * rowHeight;
    return row.flatMap(({ key, text }, at) => {
      const x = (picture.width - widthOf(row)) / 2 + widthOf(row.slice(0, at)) + gap;
      const swatch = node('path', {
        d: key.shape,
        transform: `translate(${tenths(x)} ${tenths(y - 6)})`,
        stroke: hex(colourOf(key, palette)),
        'stroke-dasharray': key.dashed ? '3 3.5' : undefined,
      });
      return [swatch, textNode(text, { x: x + swatchWidth, y }, palette.muted)];
    });
  });
  const lines = {
    fill: 'none',
    'stroke-width': 1.6,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  const nodes = [node('g', { ...textStyle, ...lines }, drawn)];
  return { nodes, height: picture.height + count * rowHeight + margin };
}
