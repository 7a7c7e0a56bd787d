import { type Colour, colourNames, fromHex, type Palette } from '../arena/palette.ts';
import theme from '../element/theme.css?raw';

/** The colours of a page whose author has changed none, read from the page's own style sheet. */
export function standardPalette(dark: boolean): Palette {
  const colourOf = (name: string): Colour => {
    const pair = new RegExp(`--${name}: .*light-dark\\((#\\w{6}), (#\\w{6})\\)`).exec(theme);
    const written = pair?.[dark ? 2 : 1];
    if (!written) throw new Error(`The theme has no colour called ${name}.`);
    return fromHex(written);
  };
  const bots: Colour[] = [];
  const bot = (index: number): Colour => {
    bots[index] ??= colourOf(`bot-${index + 1}`);
    return bots[index];
  };
  const named = Object.fromEntries(colourNames.map((name) => [name, colourOf(name)]));
  return { ...named, dark, bot } as Palette;
}
