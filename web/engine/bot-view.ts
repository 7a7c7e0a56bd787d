import type { Scene } from '../scene/schema.ts';
import type { BotView, Enemy, ScriptEvent } from '../scripting/script.ts';
import type { Bindings } from './core.ts';

function eventsOf({ self, bulletEvents, collisions, deaths }: Bindings.Senses): ScriptEvent[] {
  return [
    ...(self.hitWall ? [{ type: 'wall' as const }] : []),
    ...bulletEvents.map(({ kind, position, ...rest }) => ({ type: kind, ...position, ...rest })),
    ...collisions.map((enemy) => ({ type: 'collision' as const, enemy })),
    ...deaths.map((enemy) => ({ type: 'death' as const, enemy })),
  ];
}

function enemyOf({ bot, motion: { position, heading, speed }, energy }: Bindings.Scan): Enemy {
  return { id: bot, x: position.x, y: position.y, heading, speed, energy };
}

/** What the core says that a bot knows, in the words of the script API. */
export function botViewOf(senses: Bindings.Senses, arena: Scene['arena']): BotView {
  const { tick, round, self, scans, target } = senses;
  const { motion, energy, gunHeading, gunHeat, radarHeading } = self;
  const { position, heading, speed } = motion;
  return {
    tick,
    round,
    arena,
    x: position.x,
    y: position.y,
    heading,
    speed,
    energy,
    gunHeading,
    gunHeat,
    radarHeading,
    scans: scans.map(enemyOf),
    locked: scans.findIndex(({ bot }) => bot === target),
    events: eventsOf(senses),
  };
}
