// What the debugger calls things.
import type { ActiveOrder, Moment, Order, OrderKind, Values } from '../../robots/debug/moment.ts';

export const orderNames: Readonly<Record<OrderKind, string>> = {
  move: 'Move',
  turn: 'Turn',
  gun: 'Gun',
  radar: 'Radar',
  fire: 'Fire',
  scan: 'Scan',
  maxSpeed: 'Top speed',
  maxTurn: 'Top turn',
};

const rounded = (amount: number): string => String(Number(Math.abs(amount).toFixed(1)));

/** What is left of it, such as "42 ahead" or "90° left". */
export function amountInWords({ kind, amount }: ActiveOrder): string {
  if (Number.isNaN(amount)) return 'NaN';
  if (kind === 'scan') return '';
  if (kind === 'fire') return `power ${Number(amount.toFixed(2))}`;
  if (kind === 'maxSpeed') return rounded(amount);
  if (kind === 'maxTurn') return `${rounded(amount)}°`;
  if (amount === 0) return kind === 'move' ? 'stop' : '0°';
  const [unit, plus, minus] = kind === 'move' ? ['', 'ahead', 'back'] : ['°', 'right', 'left'];
  const way = amount > 0 ? plus : minus;
  return Math.abs(amount) > 1e6 ? `${way}, for ever` : `${rounded(amount)}${unit} ${way}`;
}

/** The order that drove it into a wall, if it hit one on this tick. */
export function orderIntoWall(moment: Moment, values: Values | undefined): Order | undefined {
  const hit = values?.events.some(([name, how]) => name === 'HitWallEvent' && how !== 'late');
  return hit ? moment.earlierOrders.find(({ kind }) => kind === 'move') : undefined;
}
