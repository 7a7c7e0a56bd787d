/** Red, green and blue in sRGB, each from 0 to 1. */
export type Colour = readonly [number, number, number];

export const white: Colour = [1, 1, 1];
export const black: Colour = [0, 0, 0];

/** Each is a CSS custom property of the same name: see `element/theme.css`. */
export const colourNames = [
  'backdrop',
  'floor',
  'wall',
  'shadow',
  'ink',
  'muted',
  'desired',
  'adjusted',
  'fast',
  'slow',
] as const;

export type Palette = Readonly<Record<(typeof colourNames)[number], Colour>> & {
  readonly dark: boolean;
  bot(index: number): Colour;
};

export function mix(from: Colour, to: Colour, share: number): Colour {
  const channel = (index: 0 | 1 | 2): number => from[index] + (to[index] - from[index]) * share;
  return [channel(0), channel(1), channel(2)];
}

export function toCss([red, green, blue]: Colour): string {
  return `rgb(${red * 255} ${green * 255} ${blue * 255})`;
}

/** A bot's colour, for a style sheet. */
export function botColour(index: number): string {
  return `var(--bot-${index + 1})`;
}
