// What the downloaded robot cannot do, and what it does in its place.
import type { Bot, Rules } from '../scene/schema.ts';

const movements: Partial<Record<Bot['movement']['type'], 'orbit' | 'random'>> = {
  'stop-and-go': 'orbit',
  surf: 'orbit',
};
const exportedMovements: string[] = ['still', 'goto', 'random', 'orbit'];

const guns: Partial<Record<Bot['gun']['type'], 'clustering'>> = { 'guess-factor': 'clustering' };
const exportedGuns: string[] = ['none', 'head-on', 'linear', 'circular', 'clustering'];

/** The nearest bot that can be exported, and a note for each setting that it does not share. */
export function exportable(rules: Rules, wanted: Bot): { bot: Bot; notes: string[] } {
  const bot = structuredClone(wanted);
  const { movement, gun } = bot;
  const notes: string[] = [];
  if (rules !== 'classic') {
    notes.push(`rules "${rules}" cannot be exported: the robot is for classic Robocode.`);
  }
  if (!exportedMovements.includes(movement.type)) {
    movement.type = movements[movement.type] ?? 'random';
    notes.push(
      `movement.type "${wanted.movement.type}" cannot be exported: the robot uses "${movement.type}".`,
    );
  }
  if (!exportedGuns.includes(gun.type)) {
    gun.type = guns[gun.type] ?? 'head-on';
    notes.push(`gun.type "${wanted.gun.type}" cannot be exported: the robot uses "${gun.type}".`);
  }
  if (gun.type === 'clustering' && gun.search === 'tree') {
    notes.push('gun.search "tree" is left out: a plain scan finds the same neighbours.');
  }
  if (gun.type !== 'none' && gun.virtualGuns.length > 0) {
    notes.push('gun.virtualGuns is left out: they never fire.');
  }
  if (bot.start) notes.push('start is left out: Robocode places its robots itself.');
  if (bot.ghost) notes.push('ghost is left out: Robocode has no ghosts.');
  return { bot, notes };
}
