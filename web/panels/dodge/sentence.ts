import { turnBetween } from '../../arena/geometry.ts';
import { signed } from '../../arena/guess-factor-scale.ts';
import type { DodgeReport, EnemyWave, WeighedPath } from '../../engine/dodge-report.ts';
import { chanceInWords, mainPaths } from '../../state/dodge-choices.ts';
import { nextWave } from '../../state/explained-dodge.ts';
import { plural } from '../../text/numbers.ts';

const dodgeWords: Readonly<Record<WeighedPath['dodge'], { does: string; doing: string }>> = {
  'go-on': { does: 'goes on', doing: 'going on' },
  stop: { does: 'stops', doing: 'stopping' },
  'turn-back': { does: 'turns back', doing: 'turning back' },
};

export const guessFactorOn = ({ bearing, onward }: EnemyWave, heading: number): number =>
  turnBetween(bearing, heading) / onward;

function arrival({ ticksAway }: EnemyWave): string {
  return ticksAway <= 0.5 ? 'is breaking now' : `is ${plural(Math.round(ticksAway), 'tick')} away`;
}

/** Why a surfer goes the way that it does, in one sentence. */
export function dodgeSentence(report: DodgeReport, enemy: string): string {
  const wave = nextWave(report);
  const [taken, other] = mainPaths(report);
  if (report.chased)
    return `${enemy} is closing in as a rammer would, so it takes the path that keeps it clear.`;
  if (!wave || !taken)
    return `No wave is in the air, so it circles ${enemy} and watches for a drop in its energy.`;
  const clue = wave.foreseen
    ? `${enemy}’s gun is about to be cool, so a wave is due`
    : `${enemy}’s energy fell by ${wave.power.toFixed(1)}, and that wave ${arrival(wave)}`;
  const choice = `${clue}: it ${dodgeWords[taken.dodge].does}, where the risk on the whole path is ${chanceInWords(taken.chance)}`;
  if (!other) return `${choice}.`;
  const otherWay =
    other.dodge === taken.dodge ? 'the next best path' : dodgeWords[other.dodge].doing;
  const rival = `${chanceInWords(other.chance)} for ${otherWay}`;
  const rivalLooksSafer =
    other.chance < taken.chance && chanceInWords(other.chance) !== chanceInWords(taken.chance);
  return `${choice}, against ${rival}${rivalLooksSafer ? ', since distance and the nearer wave count for more' : ''}.`;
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
