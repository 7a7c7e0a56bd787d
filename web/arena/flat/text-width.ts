// A file cannot measure its own text. So it asks for fonts that all have the same widths, which are known.
import { printable } from './svg.ts';

export const fontFamily = "Helvetica, Arial, 'Liberation Sans', sans-serif";

/** In the bold face, as shares of the font's size. */
const widths = new Map(
  Object.entries({
    " ijlI.,'’‘/\\|·": 0.28,
    'ft!:;-()[]`': 0.34,
    'rz*{}°"“”': 0.45,
    '0123456789aceksvxyJ#$_–': 0.56,
    'bdghnopquFLTZ+−=<>^~?×': 0.61,
    EPSVXY: 0.67,
    'ABCDHKNRU&': 0.73,
    wGOQ: 0.78,
    'mM%': 0.89,
    'W@…—': 1,
  }).flatMap(([letters, width]) => [...letters].map((letter) => [letter, width] as const)),
);

function widthOfLetter(letter: string): number {
  if (/[\p{M}\p{Cf}]/u.test(letter)) return 0;
  if (/\p{Extended_Pictographic}/u.test(letter)) return 1.3;
  // East Asian letters and most symbols are square.
  return widths.get(letter) ?? (letter >= '\u2100' ? 1 : /\p{Lu}/u.test(letter) ? 0.8 : 0.66);
}

export function textWidth(text: string, fontSize: number): number {
  const letters = [...printable(text).normalize('NFD')];
  return fontSize * letters.reduce((sum, letter) => sum + widthOfLetter(letter), 0);
}

/** Cut short with an ellipsis, as the page does it. */
export function fitted(text: string, fontSize: number, room: number): string {
  if (textWidth(text, fontSize) <= room) return text;
  let kept = '';
  for (const letter of text) {
    if (textWidth(`${kept}${letter}…`, fontSize) > room) break;
    kept += letter;
  }
  return `${kept}…`;
}
