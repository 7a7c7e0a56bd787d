import { expect, test } from 'vitest';
import { drawRobotPaint } from '../../../web/arena/overlays/robot-paint.ts';
import { Drawing } from '../../../web/arena/render/drawing.ts';
import { matchLines } from '../../../web/panels/debugger/code-lines.ts';
import { amountInWords } from '../../../web/panels/debugger/words.ts';
import { createPaintRecorder } from '../../../web/robots/debug/painting.ts';
import { doubleAsText } from '../../../web/robots/debug/text-channel.ts';

const palette = { floor: [1, 1, 1], ink: [0, 0, 0] };

/** Each path is x and y for each corner. */
function drawn(filled, argb, ...paths) {
  const { imports, take } = createPaintRecorder(() => '');
  imports.beginShape(filled, argb, 1, 0);
  for (const path of paths) {
    for (let at = 0; at < path.length; at += 2) imports.point(path[at], path[at + 1], at === 0);
  }
  const drawing = new Drawing();
  drawRobotPaint(drawing, take(), { width: 800, height: 600 }, palette);
  return drawing.shapes;
}

const areaOf = (fans) =>
  fans
    .flatMap(({ points: [a, ...rest] }) => rest.slice(1).map((c, index) => [a, rest[index], c]))
    .reduce(
      (sum, [a, b, c]) => sum + Math.abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2,
      0,
    );

test('a filled shape covers just its own area, with a notch, a hole or a part beyond the wall', () => {
  const square = (low, high) => [low, low, high, low, high, high, low, high, low, low];
  const notched = [0, 0, 30, 0, 30, 20, 20, 20, 20, 10, 10, 10, 10, 20, 0, 20];
  expect(areaOf(drawn(1, -1, notched))).toBe(30 * 20 - 10 * 10);
  expect(areaOf(drawn(1, -1, square(10, 50), square(20, 30), square(60, 62)))).toBe(1600 - 100 + 4);
  expect(areaOf(drawn(1, -1, square(-1e6, 10)))).toBe(100);
});

test('a line ends at the wall, and a corner that is not a number is left out', () => {
  expect(drawn(0, -1, [700, 50, Number.NaN, 0, 2000, 50])[0].points).toEqual([
    { x: 700, y: 50 },
    { x: 800, y: 50 },
  ]);
});

test('paint keeps its colour, unless the floor would hide it', () => {
  expect(drawn(0, 0x33ff0000, [1, 1, 2, 2])[0]).toMatchObject({ colour: [1, 0, 0], opacity: 0.2 });
  expect(drawn(0, -1, [1, 1, 2, 2])[0].colour[0]).toBeLessThan(0.76);
});

test('a robot that paints without end is cut short', () => {
  const { imports, take } = createPaintRecorder(() => '');
  imports.beginShape(0, -1, 1, 0);
  while (imports.hasRoom()) imports.point(1, 1, 0);
  expect(take()).toMatchObject({ cut: true, points: { length: 20_000 } });
  expect([take(), imports.hasRoom()]).toEqual([undefined, true]);
});

test('a line is still found after lines are added above it, and after it is changed', () => {
  const numbers = matchLines('a\r\nb\r\nc\r\nd\r\ne', 'new\na\nB\nc\ne');
  expect(numbers.slice(1)).toEqual([2, 3, 4, undefined, 5]);
});

test('numbers and orders are told in few digits, and NaN is never hidden', () => {
  const values = [5, 0.1 + 0.2, -1 / 3, 1e-15, 1234567.891, Number.NaN, -Infinity];
  expect(values.map(doubleAsText).join(' ')).toBe(
    '5.0 0.3 -0.333333 1e-15 1234567.9 NaN -Infinity',
  );
  const orders = [
    ['move', -42.04],
    ['gun', 90],
    ['radar', -Infinity],
    ['turn', Number.NaN],
  ];
  expect(orders.map(([kind, amount]) => amountInWords({ kind, amount }))).toEqual([
    '42 back',
    '90° right',
    'left, for ever',
    'NaN',
  ]);
});
