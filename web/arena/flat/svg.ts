// SVG as plain data, which becomes either a file's text or elements of a page.
import type { Point } from '../../scene/schema.ts';
import type { Colour } from '../palette.ts';

/** One that is undefined is left out. */
export type Attributes = Readonly<Record<string, string | number | undefined>>;

export interface SvgNode {
  name: string;
  attributes: Attributes;
  content: readonly SvgNode[] | string;
}

export const svgNamespace = 'http://www.w3.org/2000/svg';

export function node(
  name: string,
  attributes: Attributes,
  content: SvgNode['content'] = [],
): SvgNode {
  return { name, attributes, content };
}

export function svgRoot(width: number, height: number, content: readonly SvgNode[]): SvgNode {
  return node('svg', { width, height, viewBox: `0 0 ${width} ${height}` }, content);
}

/** A tenth of a pixel is finer than any screen or printer shows. */
export const tenths = (value: number): number => Math.round(10 * value) / 10;

/** SVG has no other way to write a colour that every program reads. */
export function hex(colour: Colour): string {
  const byte = (channel: number): string =>
    Math.round(255 * Math.min(1, Math.max(0, channel)))
      .toString(16)
      .padStart(2, '0');
  return `#${colour.map(byte).join('')}`;
}

/** How far a point may lie from a straight line and still be left out of it, in pixels. */
const tolerance = 0.12;

/** Drops the points that lie on the way from the one before to the one after. */
function simplified(points: readonly Point[]): Point[] {
  const kept = points.slice(0, 1);
  let skipped: Point[] = [];
  for (let at = 1; at < points.length; at++) {
    const [from, point, to] = [kept.at(-1) as Point, points[at] as Point, points[at + 1]];
    const isOnTheWay = ({ x, y }: Point): boolean => {
      const [east, south] = [(to?.x ?? x) - from.x, (to?.y ?? y) - from.y];
      const along = (x - from.x) * east + (y - from.y) * south;
      const aside = (x - from.x) * south - (y - from.y) * east;
      const squared = east ** 2 + south ** 2;
      return along >= 0 && along <= squared && aside ** 2 < tolerance ** 2 * squared;
    };
    skipped.push(point);
    if (to && skipped.length < 40 && skipped.every(isOnTheWay)) continue;
    kept.push(point);
    skipped = [];
  }
  return kept;
}

/** The data of a path through those points. Each step is from the last, which is shorter to write. */
export function pathThrough(points: readonly Point[]): string {
  const rounded = simplified(points).map(({ x, y }) => ({ x: tenths(x), y: tenths(y) }));
  const steps = rounded.map(({ x, y }, at) => {
    const last = rounded[at - 1];
    if (!last) return `M${x} ${y}`;
    return `${at === 1 ? 'l' : ' '}${tenths(x - last.x)} ${tenths(y - last.y)}`;
  });
  return steps.join('').replaceAll(' -', '-');
}

/** XML cannot hold most control characters, even escaped. So each shows as its own symbol. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, (character) => {
    if ('\t\n\r'.includes(character)) return ' ';
    const code = character.charCodeAt(0);
    return code < 32 ? String.fromCharCode(0x2400 + code) : code === 127 ? '␡' : '\ufffd';
  });
}

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escaped = (text: string): string =>
  printable(text).replace(/[&<>"]/g, (it) => entities[it] ?? it);

function markup({ name, attributes, content }: SvgNode): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escaped(String(value))}"`,
  );
  const inside = typeof content === 'string' ? escaped(content) : content.map(markup).join('');
  return `<${name}${written.join('')}${inside ? `>${inside}</${name}>` : '/>'}`;
}

/** The text of a whole file. */
export function svgText(root: SvgNode): string {
  return `${markup({ ...root, attributes: { xmlns: svgNamespace, ...root.attributes } })}\n`;
}
