import type { Bot } from '../scene/schema.ts';
import type { Filling } from './template.ts';

/** What every language's Navigator asks about a bot. The downloaded robot adds to it. */
export function navigationOf({ movement, walls }: Bot): Filling {
  const { type, waypoints, arrival } = movement;
  const route = type === 'goto' && waypoints.length > 0;
  const smoothing = walls.smoothing !== 'none';
  const turns = (direction: Bot['walls']['direction']): boolean =>
    smoothing && walls.direction === direction;
  const projects = walls.avoidance === 'project';
  return {
    flags: {
      robot: false,
      orbit: false,
      rerolls: false,
      route,
      // One point is no lap, so the bot stops on it.
      flow: type === 'goto' ? arrival === 'flow' && waypoints.length !== 1 : true,
      reverse: movement.reverse,
      limited: movement.maxSpeed < 8,
      margin: smoothing || walls.avoidance !== 'none',
      clamps: walls.avoidance === 'clamp' || walls.avoidance === 'reroll',
      projects,
      settles: smoothing && walls.avoidance === 'none',
      clearance: smoothing || projects,
      smoothing,
      stepwise: walls.smoothing === 'stepwise',
      exact: walls.smoothing === 'exact',
      counterclockwise: turns('counterclockwise'),
      clockwise: turns('clockwise'),
      nearest: turns('nearest'),
      keepsOrbit: turns('orbit'),
      turnsAway: turns('away-from-enemy'),
      enemy: turns('orbit') || turns('away-from-enemy'),
    },
    values: {
      waypoints: waypoints.map(({ x, y }) => [x, y]),
      maxSpeed: movement.maxSpeed,
      margin: walls.margin,
      lookahead: walls.lookahead,
      step: walls.step,
    },
  };
}
