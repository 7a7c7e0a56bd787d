import { distance } from '../../arena/geometry.ts';
import type { BattleView } from '../../engine/battle-view.ts';
import type { DodgeReport } from '../../engine/dodge-report.ts';
import type { Steering } from '../../engine/frame.ts';
import {
  type DodgeState,
  dodgeOf,
  dodgerOf,
  nameOfRival,
  nextWave,
  shieldOf,
} from '../../state/explained-dodge.ts';
import { whyOutOfPlay } from '../out-of-play.ts';
import { dodgeSentence, recordedDodgeSentence } from './sentence.ts';
import { shieldSentence } from './shield-sentence.ts';

const interruptions: Partial<Record<Steering['purpose'], string>> = {
  hand: 'You are steering, so it is not dodging.',
  collision: 'It is backing off from another bot, so it is not dodging.',
  freeing: 'It was stuck, so it is driving to open floor, and not dodging.',
};

function fallBefore(session: BattleView, report: DodgeReport): number | undefined {
  const wave = nextWave(report);
  if (!wave) return undefined;
  const [before, after] = session.energies(report.enemy, wave.fireTick, wave.fireTick + 1);
  return before === undefined || after === undefined ? undefined : before - after;
}

function isUnderFire(session: BattleView, bot: number): boolean {
  const { bots, bullets } = session.frame;
  const here = bots[bot]?.motion.position;
  return bullets.some(({ owner, fireTick, position }) => {
    if (!here || owner === bot) return false;
    const [x = position.x, y = position.y] = session.path(owner, fireTick, fireTick);
    return distance({ x, y }, position) < distance({ x, y }, here);
  });
}

/** Why the bot dodges as it does, or why it does not. */
export function sentence(state: DodgeState): string {
  const { scene, can } = state.battle;
  const { session } = state.player;
  const bot = dodgerOf(state);
  if (scene.bots[bot]?.robot) return 'Its Java code decides whether it dodges, and how.';
  if (can.showDecisions && scene.bots[bot]?.movement.type !== 'surf') {
    return 'It does not dodge waves. To make it, choose “Surf waves” under Movement.';
  }
  const purpose = session?.frame.bots[bot]?.steering?.purpose;
  const notDodging = whyOutOfPlay(state, bot) ?? (purpose && interruptions[purpose]);
  if (notDodging) return notDodging;
  const shield = shieldOf(state, bot);
  if (shield && session) return shieldSentence(shield, nameOfRival(scene, bot), session.tick);
  const report = dodgeOf(state);
  if (!session || !report)
    return can.showDecisions ? 'Its radar has no enemy in sight.' : 'It has no enemy.';
  const enemy = scene.bots[report.enemy]?.name ?? 'The enemy';
  if (!can.showDecisions) return recordedDodgeSentence(report, enemy);
  const fall = fallBefore(session, report);
  return dodgeSentence(report, { enemy, fall, underFire: isUnderFire(session, bot) });
}
