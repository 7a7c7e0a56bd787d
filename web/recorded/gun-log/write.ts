import { inOtherRules } from '../../scene/angles.ts';
import { clockAt, type Pose, poseAt, type RecordedBattle, type RecordedShot } from '../battle.ts';
import { type Pairing, shotsOf } from '../duel.ts';

const header =
  'round,tick,x,y,heading,speed,energy,enemy_x,enemy_y,enemy_heading,enemy_speed,enemy_energy,fire_power,fire_heading,outcome';

const rounded = (value: number): number => Math.round(value * 1e6) / 1e6;

/**
 * The lines of one bot's gun log, against one enemy. Its headings are classic's, whatever the game.
 * @param shots as the core completed them
 */
export function* gunLogLines(
  battle: RecordedBattle,
  shots: readonly RecordedShot[],
  pairing: Pairing,
): Generator<string> {
  const compass = (heading: number): number =>
    battle.rules === 'classic' ? heading : inOtherRules(heading);
  const posesAt = (tick: number): Pose[] =>
    [pairing.shooter, pairing.enemy].map((bot) => poseAt(battle, tick, bot));
  const bothLive = (tick: number): boolean => posesAt(tick).every(({ alive }) => alive);
  const botCells = ({ x, y, heading, speed, energy }: Pose): number[] =>
    [x, y, compass(heading), speed, energy].map(rounded);
  const shotCells = (shot: RecordedShot): unknown[] => {
    const { power = 0, heading = 0, outcome, victim, endTick = 1 } = shot;
    // A log knows only its two bots, and only while both live.
    const seen = outcome === 'hit' && victim !== pairing.enemy ? 'bullet' : outcome;
    return [rounded(power), rounded(compass(heading)), bothLive(endTick - 1) ? seen : 'open'];
  };

  const { width, height } = battle.arena;
  const arena = width === 800 && height === 600 ? [] : [width, height];
  const byTick = new Map(shotsOf(shots, pairing).map((shot) => [shot.fireTick, shot]));
  yield `${header}${arena.length > 0 ? ',arena_width,arena_height' : ''}\n`;
  for (let tick = 0; tick < battle.ticks; tick++) {
    if (!bothLive(tick)) continue;
    const { round, roundTick } = clockAt(battle, tick);
    const shot = byTick.get(tick);
    const firing = shot ? shotCells(shot) : ['', '', ''];
    yield `${[round, roundTick, ...posesAt(tick).flatMap(botCells), ...firing, ...arena]}\n`;
  }
}
