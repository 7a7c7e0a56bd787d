// A robot as the debugger runs it. `onPaint` may change fields, so a second copy does the painting.
// That one is told the same facts, and its orders go nowhere.
import type { PlayingRobot, RobotCommand, RobotFault, RobotOptions } from '../instance.ts';
import type { ActiveOrder, Moment, Order, OrderKind } from './moment.ts';
import { type DebuggableRobot, type TracedRobot, traceRobot } from './traced-robot.ts';

export interface DebuggedRobot extends PlayingRobot {
  /** Of the present tick, once it has had any turn that is due. */
  moment(): Moment;
  /** Whether that line of `Symbols` ran on the present tick. */
  hasRun(line: number): boolean;
}

const degrees = 180 / Math.PI;

/** Each order's place in a command, its scale, and its amount when there is nothing to do. */
const amounts: Record<OrderKind, readonly [at: number, scale: number, idle: number]> = {
  move: [0, 1, 0],
  turn: [1, degrees, 0],
  gun: [2, degrees, 0],
  radar: [3, degrees, 0],
  maxSpeed: [4, 1, 8],
  maxTurn: [5, degrees, 10],
  fire: [6, 1, 0],
  scan: [6, 0, 0],
};

function activeOrders(orders: Order[], command: RobotCommand, tick: number): ActiveOrder[] {
  return orders.flatMap((order) => {
    const [at, scale, idle] = amounts[order.kind];
    const amount = scale * (command[at] ?? 0);
    // An amount may be NaN, which is just what a reader needs to see.
    const isDone = Math.abs(amount - idle) < 1e-9;
    return order.tick < tick && isDone ? [] : { ...order, amount };
  });
}

type Painted = Pick<Moment, 'painting' | 'paintFault' | 'paintConsole' | 'paintChangesOrders'>;

const longestPaintConsole = 1000;

function createPainter(copy: TracedRobot) {
  let stop: RobotFault | undefined;
  let paintChangesOrders = false;
  copy.running.call('showPaint');
  return (facts: Float64Array, ordered: RobotCommand | undefined): Painted => {
    const { command } = copy.running.turn(facts);
    paintChangesOrders ||= String(command) !== String(ordered);
    const painted = stop || !ordered ? undefined : copy.running.runAside('paint');
    if (painted?.fault?.stopped) stop = painted.fault;
    const paintFault = stop ?? painted?.fault;
    return {
      painting: copy.takePainting(),
      paintFault,
      paintConsole: paintFault ? undefined : painted?.console.slice(0, longestPaintConsole),
      paintChangesOrders,
    };
  };
}

/** @param tick gives the battle's */
export async function debugRobot(
  built: DebuggableRobot,
  options: RobotOptions,
  tick: () => number,
): Promise<DebuggedRobot> {
  const robot = await traceRobot(built, options, tick);
  const copy = built.paints ? await traceRobot(built, options, tick) : undefined;
  const paint = copy && createPainter(copy);
  let last:
    | { tick: number; command: RobotCommand | undefined; earlier: Order[]; painted: Painted }
    | undefined;

  return {
    turn(facts) {
      const earlier = robot.orders();
      const result = robot.running.turn(facts);
      const { command } = result;
      last = { tick: tick(), command, earlier, painted: paint?.(facts, command) ?? {} };
      return result;
    },
    hasRun: (line) => last?.tick === tick() && robot.running.call('hasRun', line) === 1,
    moment() {
      const now = tick();
      const turn = last?.tick === now ? last : undefined;
      // `onPaint` may set some too.
      const properties = [...(copy?.properties() ?? []), ...robot.properties()];
      return {
        tick: now,
        hadTurn: turn !== undefined,
        orders: turn?.command ? activeOrders(robot.orders(), turn.command, now) : [],
        earlierOrders: turn?.earlier ?? [],
        waitsIn: turn ? robot.calls() : [],
        lines: turn ? robot.lines() : new Uint32Array(),
        values: robot.describe(),
        properties: [...new Map(properties.map((it) => [it[0], it])).values()],
        ...turn?.painted,
      };
    },
    stepsSpent: robot.running.stepsSpent,
    dispose() {
      robot.running.dispose();
      copy?.running.dispose();
    },
  };
}
