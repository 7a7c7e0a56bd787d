/** Red, green and blue in sRGB, each from 0 to 1. */
export type Colour = readonly [number, number, number];

export const white: Colour = [1, 1, 1];
export const black: Colour = [0, 0, 0];

// The parts of a tank that are not in its bot's colour.
export const graphite: Colour = [0.19, 0.21, 0.26];
export const steel: Colour = [0.58, 0.62, 0.69];
export const enamel: Colour = [0.95, 0.96, 0.98];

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

/** Reads #rrggbb. */
export function fromHex(hex: string): Colour {
  const channel = (at: number): number => Number.parseInt(hex.slice(at, at + 2), 16) / 255;
  return [channel(1), channel(3), channel(5)];
}

export function toCss([red, green, blue]: Colour): string {
  return `rgb(${red * 255} ${green * 255} ${blue * 255})`;
}

/** A bot's colour, for a style sheet. */
export function botColour(index: number): string {
  return `var(--bot-${index + 1})`;
}

/** With more bots than this, colour and name are not enough, so each also shows its number. */
export const isCrowded = ({ bots }: { bots: readonly unknown[] }): boolean => bots.length > 10;
