// One running copy of a module that was linked for the debugger.
import type { BuiltRobot } from '../built.ts';
import { type RobotOptions, type RunningRobot, startRobot } from '../instance.ts';
import { type Call, type Order, orderKinds, type Value } from './moment.ts';
import { createPaintRecorder, type Painting } from './painting.ts';
import type { Symbols } from './symbols.ts';
import { createTextChannel } from './text-channel.ts';

export interface DebuggableRobot extends BuiltRobot {
  symbols: Symbols;
  /** Whether it has an `onPaint`, or asks for `getGraphics()`. */
  paints: boolean;
}

export interface TracedRobot {
  running: RunningRobot;
  /** The last of each kind in this round. */
  orders(): Order[];
  properties(): Value[];
  /** Where it is in its own code, the innermost call first. */
  calls(): Call[];
  lines(): Uint32Array;
  /** Its events and fields as JSON, or nothing if they took too long. None of its code runs. */
  describe(): string;
  takePainting(): Painting | undefined;
}

const mostProperties = 100;

/** @param tick gives the battle's */
export async function traceRobot(
  built: DebuggableRobot,
  options: RobotOptions,
  tick: () => number,
): Promise<TracedRobot> {
  const { symbols } = built;
  const text = createTextChannel();
  const paint = createPaintRecorder(() => JSON.parse(text.take()));
  const properties = new Map<string, string>();
  let orders: (Order | undefined)[] = [];
  let calls: Call[] = [];
  let lines: number[] = [];

  function takeCalls(): Call[] {
    const taken = calls;
    calls = [];
    return taken;
  }

  // The classes of web/java/peer/tanklab/peer/debug declare these.
  const debug = {
    ...text.imports,
    lineCount: () => symbols.lines.length,
    lineRan: (line: number) => lines.push(line),
    call: (site: number) => calls.push(symbols.callAt(site)),
    beginRound() {
      orders = [];
      properties.clear();
    },
    order(number: number) {
      const order = { kind: orderKinds[number] ?? 'move', calls: takeCalls(), tick: tick() };
      const before = orders[number];
      const [by, byBefore] = [order.calls[0], before?.calls[0]];
      const isSameLine = by?.line === byBefore?.line && by?.file === byBefore?.file;
      const replaced = isSameLine ? before?.replaced : byBefore;
      orders[number] = before?.tick === order.tick ? { ...order, replaced } : order;
    },
    property() {
      const [key, value]: [string, string] = JSON.parse(`[${text.take()}]`);
      if (!value) properties.delete(key);
      else if (properties.has(key) || properties.size < mostProperties) properties.set(key, value);
    },
  };
  const running = await startRobot(built, { ...options, imports: { debug, paint: paint.imports } });

  return {
    running,
    orders: () => orders.filter((order) => order !== undefined),
    properties: () => [...properties],
    calls() {
      running.call('tellCalls');
      return takeCalls();
    },
    lines() {
      lines = [];
      running.call('tellLines');
      return Uint32Array.from(lines);
    },
    describe() {
      const { fault } = running.runAside('describe');
      const json = text.take();
      return fault ? '' : json;
    },
    takePainting: paint.take,
  };
}
