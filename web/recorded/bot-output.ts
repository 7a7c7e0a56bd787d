// What a recorded bot printed, and its debug properties. Like the battle, it is plain data.
import { bisector, bisectRight } from 'd3-array';
import { linesOf } from '../engine/robot-output.ts';

export interface PrintedLine {
  tick: number;
  text: string;
  /** Tank Royale keeps standard error apart. */
  isError: boolean;
}

interface Allowance {
  used: number;
  /** The tick from which nothing more was kept. */
  cutAt?: number;
}

export interface BotOutput {
  lines: PrintedLine[];
  /** By key, each change. An empty value removes the property. */
  properties: Map<string, { ticks: number[]; values: string[] }>;
  room: Record<'lines' | 'properties', Allowance>;
}

/** The part of a recorded battle that these functions use. Output belongs to its newest tick. */
interface Outputs {
  ticks: number;
  bots: readonly unknown[];
  outputs: (BotOutput | undefined)[];
}

/** Of lines, and again of properties. Each bot has an even share, so none crowds out another. */
const mostCharacters = 24_000_000;
/** What an entry takes beyond its text, in characters. */
const entryCost = 24;
const longestProperty = 1000;
const mostKeys = 1000;

function outputOf({ outputs }: Outputs, bot: number): BotOutput {
  outputs[bot] ??= {
    lines: [],
    properties: new Map(),
    room: { lines: { used: 0 }, properties: { used: 0 } },
  };
  return outputs[bot];
}

function fits({ ticks, bots }: Outputs, room: Allowance, text: string): boolean {
  room.used += text.length + entryCost;
  if (room.used > mostCharacters / bots.length) room.cutAt ??= ticks - 1;
  return room.cutAt === undefined;
}

/** A piece of a string keeps the whole of it in memory, and that may be a large part of the file. */
const detached = (text: string): string => structuredClone(text);

const shortened = (text: string): string =>
  text.length > longestProperty ? `${text.slice(0, longestProperty)}…` : text;

export function addPrinted(battle: Outputs, bot: number, printed: string, isError = false): void {
  if (!printed) return;
  const { lines, room } = outputOf(battle, bot);
  if (room.lines.cutAt !== undefined) return;
  for (const text of linesOf(printed)) {
    if (!fits(battle, room.lines, text)) return;
    lines.push({ tick: battle.ticks - 1, text: detached(text), isError });
  }
}

/** As in the game, a property stays until it is set again, and an empty value removes it. */
export function setProperty(battle: Outputs, bot: number, name: string, written: string): void {
  const { properties, room } = outputOf(battle, bot);
  const [key, value, tick] = [shortened(name), shortened(written), battle.ticks - 1];
  const known = properties.get(key);
  if ((known?.values.at(-1) ?? '') === value) return;
  if (!known && properties.size >= mostKeys) room.properties.cutAt ??= tick;
  if (!fits(battle, room.properties, known ? value : key + value)) return;
  const changes = known ?? { ticks: [], values: [] };
  if (!known) properties.set(detached(key), changes);
  changes.ticks.push(tick);
  changes.values.push(detached(value));
}

/** How many of the lines had been printed by that tick. */
export const linesBy = ({ lines }: BotOutput, tick: number): number =>
  bisector((line: PrintedLine) => line.tick).right(lines, tick);

/** Each with the tick on which it got its value. There are none from where changes were left out. */
export function propertiesAt(
  { properties, room }: BotOutput,
  tick: number,
): { key: string; value: string; since: number }[] {
  if (tick >= (room.properties.cutAt ?? Infinity)) return [];
  return [...properties].flatMap(([key, { ticks, values }]) => {
    const last = bisectRight(ticks, tick) - 1;
    const [value, since = 0] = [values[last], ticks[last]];
    return value ? { key, value, since } : [];
  });
}
