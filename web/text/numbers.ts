// Numbers in sentences, for the page and the command alike.
const wholeNumbers = new Intl.NumberFormat('en');

/** With thousands marked: 1,204. */
export const count = (value: number): string => wholeNumbers.format(Math.round(value));

/** The form of a word that goes with that number, as `count` writes it. */
export const wordFor = (number: number, one: string, several = `${one}s`): string =>
  Math.round(number) === 1 ? one : several;

/** Such as "1 round" and "1,204 ticks". */
export const plural = (number: number, one: string, several?: string): string =>
  `${count(number)} ${wordFor(number, one, several)}`;

/** "once", "twice", "3 times" and so on. */
export const times = (number: number): string =>
  ({ 1: 'once', 2: 'twice' })[number] ?? plural(number, 'time');
