import type { Pose, RecordedBattle, RecordedShot } from '../battle.ts';
import { bothLive, duelTicks, type Pairing } from '../duel.ts';

const header =
  'round,tick,x,y,heading,speed,energy,enemy_x,enemy_y,enemy_heading,enemy_speed,enemy_energy,fire_power,fire_heading,outcome';

const rounded = (value: number): number => Math.round(value * 1e6) / 1e6;

function botCells({ x, y, heading, speed, energy }: Pose): number[] {
  return [x, y, heading, speed, energy].map(rounded);
}

/** A log knows only its two bots, and only while both live. */
function outcomeIn(battle: RecordedBattle, pairing: Pairing, shot: RecordedShot): string {
  const { outcome = '', victim, endTick = 1 } = shot;
  if (!bothLive(battle, endTick - 1, pairing)) return 'open';
  return outcome === 'hit' && victim !== pairing.enemy ? 'bullet' : outcome;
}

/** The lines of one bot's gun log, against one enemy. */
export function* gunLogLines(battle: RecordedBattle, pairing: Pairing): Generator<string> {
  const { width, height } = battle.arena;
  const arena = width === 800 && height === 600 ? [] : [width, height];
  yield `${header}${arena.length > 0 ? ',arena_width,arena_height' : ''}\n`;
  for (const { round, roundTick, self, enemy, shot } of duelTicks(battle, pairing)) {
    const firing = shot
      ? [rounded(shot.power), rounded(shot.heading ?? 0), outcomeIn(battle, pairing, shot)]
      : ['', '', ''];
    yield `${[round, roundTick, ...botCells(self), ...botCells(enemy), ...firing, ...arena]}\n`;
  }
}
