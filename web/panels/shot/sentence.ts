import { turnBetween } from '../../arena/geometry.ts';
import { signed } from '../../arena/guess-factor-scale.ts';
import type { ShotReport } from '../../engine/shot-report.ts';
import { aboutGun } from '../../scene/gun.ts';
import type { Shot } from '../../state/shot-progress.ts';
import { count, plural } from '../../text/numbers.ts';

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

export interface ShotContext {
  enemy: string;
  /** The gun is on trial in a recorded battle, and never really fired. */
  tried: boolean;
}

function where({ wave, heading, guessFactor }: ShotReport, enemy: string): string {
  const degrees = Math.abs((turnBetween(wave.bearing, heading) * 180) / Math.PI);
  if (degrees < 0.5) return `straight at ${enemy}`;
  return `${Math.round(degrees)}° ${guessFactor < 0 ? 'behind' : 'ahead of'} ${enemy}`;
}

/** Why a shot is aimed where it is, in one sentence. */
export function shotSentence({ report, stage }: Shot, { enemy, tried }: ShotContext): string {
  const { method, fallback, records, examined, votes, support, guessFactor } = report;
  const now = stage === 'aiming';
  const verbs = tried ? ['would aim', 'would have aimed'] : ['aims', 'aimed'];
  const aim = `${verbs[now ? 0 : 1]} ${where(report, enemy)}`;
  const moment = now ? 'this moment' : 'that moment';
  const gun = report.antiSurfer ? 'the anti-surfer gun' : tried ? 'this gun' : 'it';
  const factor = `GuessFactor ${signed(guessFactor)}`;
  const known = records === 0 ? 'no records yet' : `only ${plural(records, 'record')}`;
  const subject = fallback ? `With ${known}, the fallback` : tried ? 'This gun' : 'It';
  switch (method) {
    case 'guess-factor':
      if (fallback) {
        return `With too few records to go on, the fallback ${aim}, at the commonest GuessFactor so far: ${signed(guessFactor)}.`;
      }
      return `Of ${plural(examined, 'wave')} in ${moment}’s segment, the largest share broke near ${factor}, so ${gun} ${aim}.`;
    case 'clustering':
      if (report.forShadows) {
        return `A shadow to hide in is worth more than the likeliest hit, so ${gun} ${aim}, with ${percent(support)} of the vote.`;
      }
      return votes.length === 1
        ? `The one record most like ${moment} points to ${factor}, so ${gun} ${aim}.`
        : `The ${count(votes.length)} records most like ${moment} put ${percent(support)} of their vote near ${factor}, so ${gun} ${aim}.`;
    default: {
      const expects = aboutGun(method)?.expects;
      return `${subject} ${aim}${expects ? `, as if that bot will ${expects}` : ''}.`;
    }
  }
}

function whyLost(ending: Shot['ending'], enemy: string): string {
  if (ending === undefined) return `the gun lost track of ${enemy} before it broke`;
  return ending === 'round-over' ? 'the round ended first' : `${enemy} was destroyed first`;
}

/** What has become of a shot so far. */
export function stageSentence(shot: Shot, { enemy, tried }: ShotContext): string {
  const { report, stage, outcome, bullet, ending, leaving } = shot;
  const fireTick = count(report.wave.fireTick);
  if (leaving) return `Its aim is set. Step on to see what leaves on tick ${fireTick}.`;
  if (ending === 'never-left')
    return `No wave left on tick ${fireTick}, so there is nothing to follow.`;
  const did = `The bullet ${tried ? 'would have ' : ''}`;
  const hit = bullet === 'hit' ? ` ${did}hit.` : '';
  if (!tried && (ending === 'won' || ending === 'killed')) {
    return `This shot destroyed ${enemy}${ending === 'won' ? ', and ended the round' : ''}.`;
  }
  const broke = `It broke with ${enemy} at ${signed(outcome?.guessFactor ?? 0)}`;
  switch (stage) {
    case 'aiming':
      return `The situation on tick ${count(report.wave.fireTick - 1)}. Go on through the stages to see where ${enemy} goes.`;
    case 'flying':
      return `${bullet ? 'A bullet and its wave' : 'A wave with no bullet'} left on tick ${fireTick}, to see where ${enemy} goes.`;
    case 'broken':
      return `${broke}.${hit}`;
    case 'recorded':
      return `${broke}, and is now record ${count((outcome?.record ?? 0) + 1)}.${bullet === 'fired' ? ` ${did}missed.` : hit}`;
    case 'lost':
      return `This wave left no record: ${whyLost(ending, enemy)}.${hit}`;
  }
}
