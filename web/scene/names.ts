import { limits } from './limits.ts';

/**
 * Those that are repeated are numbered, as the game numbers them: "Walls (1)", "Walls (2)".
 * @param longest a name is cut to keep its number within this length
 */
export function numberRepeats(names: readonly string[], longest = Infinity): string[] {
  return names.map((name, index) => {
    const count = (among: readonly string[]): number => among.filter((it) => it === name).length;
    if (count(names) === 1) return name;
    const number = ` (${count(names.slice(0, index + 1))})`;
    return name.slice(0, longest - number.length) + number;
  });
}

export function namedApart<Named extends { name: string }>(bots: readonly Named[]): Named[] {
  const names = numberRepeats(
    bots.map(({ name }) => name),
    limits.nameLength,
  );
  return bots.map((bot, index) => ({ ...bot, name: names[index] }));
}

/** That name, or else the first of "Name (2)", "Name (3)" and so on that is not taken. */
export function freeName(wanted: string, taken: readonly string[]): string {
  let name = wanted;
  for (let copy = 2; taken.includes(name); copy++) {
    const number = ` (${copy})`;
    name = wanted.replace(/ \(\d+\)$/, '').slice(0, limits.nameLength - number.length) + number;
  }
  return name;
}
