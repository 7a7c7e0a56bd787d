// A robot reaches a worker as a new copy with each battle. A number lets the worker use its first
// copy again, whose code has been compiled and optimised.
import type { BuiltRobot } from '../robots/built.ts';
import { limits } from '../scene/limits.ts';

export type SentRobots = ((BuiltRobot & { number: number }) | undefined)[];

const numbers = new WeakMap<BuiltRobot, number>();
let lastNumber = 0;

export function numbered(robots: readonly (BuiltRobot | undefined)[]): SentRobots {
  return Array.from(robots, (robot) => {
    if (!robot) return undefined;
    const number = numbers.get(robot) ?? ++lastNumber;
    numbers.set(robot, number);
    return { ...robot, number };
  });
}

const received = new Map<number, BuiltRobot>();

export function firstCopies(robots: SentRobots = []): (BuiltRobot | undefined)[] {
  return robots.map((robot) => {
    if (!robot) return undefined;
    if (received.size > 2 * limits.entries) received.clear();
    if (!received.has(robot.number)) received.set(robot.number, robot);
    return received.get(robot.number);
  });
}
