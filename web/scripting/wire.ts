// A tick's facts go in, and its orders and drawing come out, through one block of numbers that the
// host shares with the sandbox. See prelude.js for its side, and cpp/bindings/scripts.cpp for the facts.
import { budget } from './budget.ts';
import { type Output, orderKinds } from './script.ts';

/** Room for every scan, and for hundreds of events. */
const mostFacts = 4000;

/** Where each part begins. The facts come first. */
export const layout = {
  /** Its kind, and its two numbers. */
  order: mostFacts,
  /** NaN if the script leaves the radar alone. */
  radarTurn: mostFacts + 3,
  linesEnd: mostFacts + 4,
  /** Four numbers for each. */
  lines: mostFacts + 5,
  end: mostFacts + 5 + 4 * budget.shapes,
} as const;

const isSound = (value: number): boolean => Math.abs(value) <= budget.magnitude;

/** Nothing if they are not what the prelude would give, as when a script has tampered with it. */
export function readOrders(shared: Float64Array): Output | undefined {
  const order = orderKinds[shared[layout.order] ?? 0];
  const first = shared[layout.order + 1] ?? 0;
  const second = shared[layout.order + 2] ?? 0;
  const turn = shared[layout.radarTurn] ?? 0;
  if (!order || !isSound(first) || !isSound(second)) return undefined;
  return { order, first, second, radarTurn: isSound(turn) ? turn : undefined, notes: undefined };
}

export function readLines(shared: Float64Array): Float32Array {
  return new Float32Array(shared.subarray(layout.lines, shared[layout.linesEnd]));
}
