import { turnBetween } from '../../arena/geometry.ts';
import { signed } from '../../arena/guess-factor-scale.ts';
import type { DodgeReport, EnemyWave, WeighedPath } from '../../engine/dodge-report.ts';
import { chanceInWords, isDodging, mainPaths } from '../../state/dodge-choices.ts';
import { nextWave } from '../../state/explained-dodge.ts';
import { plural } from '../../text/numbers.ts';
import { pathTaken, rivalPath } from './path-words.ts';

/** What really happened, which the surfer may not know. */
export interface DodgeContext {
  enemy: string;
  /** How far the enemy's energy fell on the tick that gave the next wave away. */
  fall: number | undefined;
  /** Whether any other bot has a bullet in the air that has not yet reached the surfer. */
  underFire: boolean;
}

export const guessFactorOn = ({ bearing, onward }: EnemyWave, heading: number): number =>
  turnBetween(bearing, heading) / onward;

function arrival({ ticksAway }: EnemyWave): string {
  return ticksAway < 0.5 ? 'is breaking now' : `is ${plural(ticksAway, 'tick')} away`;
}

function clue(wave: EnemyWave, { enemy, fall }: DodgeContext): string {
  if (wave.foreseen) return `It expects a wave as ${enemy}’s gun cools`;
  const power = wave.power.toFixed(1);
  // A hit on the same tick changes the energy too.
  return fall !== undefined && Math.abs(fall - wave.power) < 0.01
    ? `${enemy}’s energy fell by ${power}, and that wave ${arrival(wave)}`
    : `${enemy}’s energy showed a shot of power ${power}, and that wave ${arrival(wave)}`;
}

function whyNotTheSafer(taken: WeighedPath, rival: WeighedPath): string {
  if (rival.chance >= taken.chance || chanceInWords(rival.chance) === chanceInWords(taken.chance))
    return '';
  return rival.cost < taken.cost
    ? ', but it keeps to its plan for now'
    : ', but distance and the nearer wave count for more';
}

function riskSentence(span: string, taken: WeighedPath, rival: WeighedPath | undefined): string {
  const against = rival
    ? `, against ${chanceInWords(rival.chance)} for ${rivalPath(rival, taken)}${whyNotTheSafer(taken, rival)}`
    : '';
  return `The risk ${span} is ${chanceInWords(taken.chance)}${against}.`;
}

function meleeSentence({ waves }: DodgeReport, taken: WeighedPath, rival?: WeighedPath): string {
  if (waves.length === 0)
    return `It knows of no shot that is likely to come its way. To keep clear of the crowd, it ${pathTaken(taken)}.`;
  const shooters = new Set(waves.map(({ enemy }) => enemy)).size;
  const from = shooters === 1 ? 'one enemy' : `${shooters} enemies`;
  return `It expects ${plural(waves.length, 'shot')} from ${from}: it ${pathTaken(taken)}. ${riskSentence('in the next 20 ticks', taken, rival)}`;
}

/** Why a surfer goes the way that it does. */
export function dodgeSentence(report: DodgeReport, context: DodgeContext): string {
  const { enemy, underFire } = context;
  const wave = nextWave(report);
  const [taken, rival] = mainPaths(report);
  if (report.melee && taken) return meleeSentence(report, taken, rival);
  if (report.chased && taken) {
    const risk = `With the shots still to come, the risk on that path is ${chanceInWords(taken.chance)}`;
    return `${enemy} has been closing in as a rammer would. To keep clear, it ${pathTaken(taken)}. ${risk}.`;
  }
  if (!wave) {
    const calm = underFire ? `It knows of no wave from ${enemy}` : 'No wave is in the air';
    return `${calm}, so it circles ${enemy} and watches for a drop in its energy.`;
  }
  if (!taken || !isDodging(report))
    return `${clue(wave, context)}: it is too late to dodge, so it circles ${enemy}.`;
  return `${clue(wave, context)}: it ${pathTaken(taken)}. ${riskSentence('on the whole path', taken, rival)}`;
}

/** What a recorded bot really did about the next wave. */
export function recordedDodgeSentence(report: DodgeReport, enemy: string): string {
  const wave = nextWave(report);
  if (!wave) return `${enemy} has no shot on its way to it.`;
  const shot = `${enemy}’s shot of power ${wave.power.toFixed(1)} ${arrival(wave)}`;
  if (!wave.crossing) return `${shot}, but the record of this round ends first.`;
  const { from, to } = wave.crossing;
  const met = signed(guessFactorOn(wave, from + turnBetween(from, to) / 2));
  return `${shot}: it meets the wave at GuessFactor ${met}, and is ${wave.chance > 0 ? 'hit' : 'not hit'}.`;
}
