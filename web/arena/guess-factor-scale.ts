// How every view writes and colours a GuessFactor.
import { type Colour, mix, type Palette } from './palette.ts';

export function signed(guessFactor: number): string {
  const size = Math.abs(guessFactor).toFixed(2);
  return Number(size) === 0 ? size : `${guessFactor < 0 ? '−' : '+'}${size}`;
}

/** The same scale as the panels' `--back`, `--muted` and `--onward`. */
export function colourOf(guessFactor: number, palette: Palette): Colour {
  const end = palette.bot(guessFactor < 0 ? 3 : 2);
  return mix(palette.muted, end, Math.min(1, Math.abs(guessFactor)));
}

/** That colour, for a style sheet. */
export function cssColourOf(guessFactor: number): string {
  const share = Math.round(100 * Math.min(1, Math.abs(guessFactor)));
  return `color-mix(in srgb, var(--${guessFactor < 0 ? 'back' : 'onward'}) ${share}%, var(--muted))`;
}
