// An author's text stands where it was put, whatever it covers, and is never cut short.
import type { Point } from '../../scene/schema.ts';
import { along, bearing } from '../geometry.ts';
import type { Label } from './drawing.ts';
import { type Box, fontSize, keptInside, lineHeight, padding } from './label-layout.ts';

/** As in the style sheet, in CSS pixels. */
export const annotationFontSize = 13;
const longestLine = 220;

/** Breaks at spaces, and inside a word that is too long by itself. */
function wrapped(text: string, fits: (line: string) => boolean): string[] {
  return text.split(/\r\n?|\n/).flatMap((paragraph) => {
    const words = paragraph.split(/(?<=\s)/).flatMap((it) => (fits(it) ? it : [...it]));
    const lines = [''];
    for (const word of words) {
      if (fits((lines.at(-1) + word).trim())) lines.push(lines.pop() + word);
      else lines.push(word);
    }
    return lines.map((line) => line.trim()).filter(Boolean);
  });
}

/**
 * A box for each of its lines, and with the first, the whole text. At the picture's edge they move in just enough to stay whole.
 * @param measure gives the width of a text, in the font of other labels
 */
export function layOutAnnotation(
  { text, at, side }: Label,
  toScreen: (point: Point) => Point,
  picture: { width: number; height: number },
  measure: (text: string) => number,
): (Box & { text: string; whole?: string })[] {
  const widthOf = (line: string): number => (measure(line) * annotationFontSize) / fontSize;
  const room = Math.min(longestLine, picture.width - padding);
  const lines = wrapped(text, (line) => widthOf(line) <= room).map((line) => ({
    text: line,
    width: Math.ceil(widthOf(line)) + padding,
    height: lineHeight,
  }));
  const width = Math.max(0, ...lines.map((line) => line.width));
  const height = lines.length * lineHeight;
  let centre = toScreen(at);
  if (side !== undefined) {
    const heading = bearing(centre, toScreen(along(at, side, 1)));
    const toEdge = (Math.abs(width * Math.cos(heading)) + Math.abs(height * Math.sin(heading))) / 2;
    centre = along(centre, heading, toEdge + 3);
  }
  const { x, y } = keptInside({ ...centre, width, height }, picture);
  return lines.map((line, row) => ({
    ...line,
    ...(row === 0 && { whole: text }),
    x,
    y: y - height / 2 + (row + 0.5) * lineHeight,
  }));
}
