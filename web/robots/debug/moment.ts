// What the debugger knows of a robot on one tick.
import type { RobotFault } from '../instance.ts';
import type { Painting } from './painting.ts';

/** By the numbers in Hooks.java. */
export const orderKinds = [
  'move',
  'turn',
  'gun',
  'radar',
  'fire',
  'scan',
  'maxSpeed',
  'maxTurn',
] as const;
export type OrderKind = (typeof orderKinds)[number];

export interface CodeLine {
  /** Its package's folders and its file's name, such as `my/Ace.java` */
  file: string;
  /** From 1. It is 0 in a class that was compiled without its lines. */
  line: number;
}

export interface Call extends CodeLine {
  method: string;
}

export interface Order {
  kind: OrderKind;
  /** The line that gave it, and then those that called that one. */
  calls: readonly Call[];
  tick: number;
  /** An order of the same kind that another line gave on that tick, and that came to nothing. */
  replaced?: Call | undefined;
}

export interface ActiveOrder extends Order {
  /** What is left to do, or a shot's power, or a limit. In units, or in degrees clockwise. */
  amount: number;
}

/** A name, its value as text, and what is in it. */
export type Value = readonly [name: string, text: string, parts?: readonly Value[]];

/** `waiting` came on this tick and has not reached its handler. `late` came earlier, and has now. */
export type Delivery = 'handled' | 'waiting' | 'late';

export interface Moment {
  tick: number;
  /** It has no turns once it is dead. */
  hadTurn: boolean;
  /** Those given on this tick, and earlier ones that are still being carried out. */
  orders: readonly ActiveOrder[];
  /** The last order of each kind before this tick's turn. These led to what the tick shows. */
  earlierOrders: readonly Order[];
  /** The blocking call, and those that called it. It is empty once `run()` has ended. */
  waitsIn: readonly Call[];
  /** By their numbers in `Symbols`. */
  lines: Uint32Array;
  /** For `valuesOf`. Most are never looked at, and text takes far less room. */
  values: string;
  properties: readonly Value[];
  painting?: Painting | undefined;
  /** What went wrong in `onPaint` on this tick, or on an earlier one if that has `stopped` it. */
  paintFault?: RobotFault | undefined;
  /** What `onPaint` printed. */
  paintConsole?: string | undefined;
  /** Whether the copy that paints has, by now, given other orders than the robot. */
  paintChangesOrders?: boolean;
}

export interface Values {
  events: readonly (readonly [name: string, delivery: Delivery, parts: readonly Value[]])[];
  /** Of the robot's class and those that it extends. */
  fields: readonly Value[];
  statics: readonly Value[];
  /** A value for each other class that has static fields. */
  otherClasses: readonly Value[];
}

/** As Debugger.java writes it. */
interface Written extends Pick<Values, 'events' | 'fields'> {
  statics: readonly (readonly [name: string, whose: 'robot' | '', parts: readonly Value[]])[];
}

/** Absent if they took too long to read. */
export function valuesOf({ values }: Moment): Values | undefined {
  if (!values) return undefined;
  const { events, fields, statics }: Written = JSON.parse(values);
  return {
    events,
    fields,
    statics: statics.flatMap(([, whose, parts]) => (whose ? parts : [])),
    otherClasses: statics.filter(([, whose]) => !whose),
  };
}

/** About how much memory it takes. What it shares with other ticks is counted for each. */
export function bytesOfMoment(moment: Moment): number {
  const { lines, values, properties, painting, paintConsole = '' } = moment;
  const ofProperties = properties.reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  const characters = values.length + paintConsole.length + ofProperties;
  return 1500 + lines.byteLength + 2 * characters + 80 * properties.length + (painting?.bytes ?? 0);
}
