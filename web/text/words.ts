// A page may replace the fixed words of its figures, as to translate them.

/** Each text that is replaced, with what takes its place. */
export type Words = ReadonlyMap<string, string>;

/** It is no signal, which would keep every figure that has read it alive. */
export const page: { words: Words } = { words: new Map() };

/** With its sign and its decimals, but not the 3 of "3D". */
const number = String.raw`[+−]?\d+(?:[.,]\d+)*`;
const asPattern = (name: string): string => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/**
 * A text as it is listed: its numbers and bots' names are {1}, {2} and so on.
 * Nothing, if that leaves no word.
 */
export function listedAs(
  text: string,
  names: readonly string[],
): { key: string; values: string[] } | undefined {
  if (!/\p{L}/u.test(text)) return undefined;
  const variable = [...names.toSorted((a, b) => b.length - a.length).map(asPattern), number];
  const pattern = new RegExp(`(?<![\\p{L}\\d])(?:${variable.join('|')})(?![\\p{L}\\d])`, 'gu');
  const values: string[] = [];
  const key = text
    .trim()
    .replace(pattern, (value) => `{${values.push(value)}}`)
    .replace(/\s+/g, ' ');
  return /\p{L}/u.test(key) ? { key, values } : undefined;
}

/** A fixed text in the page's own words, with the same spaces round it. */
export function say(text: string, names: readonly string[] = []): string {
  const { words } = page;
  if (words.size === 0) return text;
  const whole = text.trim();
  const { key = '', values = [] } = listedAs(text, names) ?? {};
  const listed = words.get(key)?.replace(/\{(\d+)\}/g, (it, place) => values[place - 1] ?? it);
  // A tooltip is a button's name and then its key, as in "Reset (R)".
  const tooltip = whole.replace(/^.+(?= \(.+\)$)/, (name) => words.get(name) ?? name);
  return text.replace(whole, () => words.get(whole) ?? listed ?? tooltip);
}

/** @throws an error for the author, unless the JSON is an object of texts */
export function parseWords(json: string): [string, string][] {
  const refusal = (why: string): Error =>
    new Error(`The page’s data-tanklab-words must be JSON such as {"Play": "Abspielen"}. ${why}`);
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    throw refusal((error as Error).message);
  }
  if (!(value instanceof Object) || Array.isArray(value)) throw refusal('It is no object.');
  const entries = Object.entries(value);
  const [wrong] = entries.find(([, text]) => typeof text !== 'string') ?? [];
  if (wrong !== undefined) throw refusal(`The value of "${wrong}" is no text.`);
  // A word that is still to be filled in must not leave a button without a name.
  return entries.filter(([key, text]) => key && text.trim());
}
