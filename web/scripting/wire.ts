// A tick's facts go in, and its order and drawing come out, each as one block of numbers: reading
// JSON inside QuickJS, or a call to the host, costs more than most scripts do. See prelude.js.
import { budget } from './budget.ts';
import type { BotView, Output } from './script.ts';

export function packBotView(sight: BotView): ArrayBuffer {
  const { tick, round, arena, x, y, heading, speed, energy, gunHeading, gunHeat, next } = sight;
  const numbers = [tick, round, arena.width, arena.height, x, y, heading, speed, energy];
  numbers.push(gunHeading, gunHeat, next?.x ?? 0, next?.y ?? 0, sight.locked, sight.radarHeading);
  for (const it of sight.scans) numbers.push(it.id, it.x, it.y, it.heading, it.speed, it.energy);
  return Float64Array.from(numbers).buffer;
}

export const orderKinds = ['none', 'drive', 'goTo', 'aim'] as const;

/** The kind of order and its two numbers, whether the radar turns and how far, then four a line. */
export const mostOutputNumbers = 5 + 4 * budget.shapes;

/** @throws if it is not what the prelude would give, as when a script has tampered with it */
export function unpackOutput(bytes: Uint8Array): Omit<Output, 'notes'> & { lines: Float32Array } {
  const numbers = new Float64Array(bytes.slice(0, 8 * mostOutputNumbers).buffer);
  if (!numbers.every((value) => Math.abs(value) <= budget.magnitude)) throw new RangeError();
  const [kind = 0, first = 0, second = 0, turnsRadar, turn] = numbers;
  const lines = new Float32Array(numbers.subarray(5));
  const rest = { lines, radarTurn: turnsRadar ? turn : undefined };
  switch (orderKinds[kind]) {
    case 'drive':
      return { ...rest, course: { destination: undefined, heading: first, speed: second } };
    case 'goTo':
      return { ...rest, course: { destination: { x: first, y: second }, heading: 0, speed: 0 } };
    case 'aim':
      return { ...rest, aim: { heading: first, power: second } };
    default:
      return rest;
  }
}
