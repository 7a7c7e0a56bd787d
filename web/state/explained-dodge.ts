import type { DodgeReport, EnemyWave } from '../engine/dodge-report.ts';
import type { BulletFrame, Frame } from '../engine/frame.ts';
import type { Bot } from '../scene/schema.ts';
import type { Uses } from './reader-state.ts';

export type DodgeState = Uses<'battle' | 'player' | 'view'>;

export const surfs = ({ movement }: Bot): boolean => movement.type === 'surf';

/** Whose dodges are explained: the chosen bot's, or else those of the first that surfs. */
export function dodgerOf({ battle, view }: Uses<'battle' | 'view'>): number {
  const { bots } = battle.scene;
  const first = bots.findIndex(surfs);
  return first < 0 || bots[view.selected]?.movement.type === 'surf' ? view.selected : first;
}

/** Several views and overlays ask about the same frame. */
const reports = new WeakMap<Frame, { bot: number; report: DodgeReport | undefined }>();

/** The dodge of the present tick. */
export function dodgeOf(state: DodgeState): DodgeReport | undefined {
  const { session } = state.player;
  if (!session) return undefined;
  const { frame } = session;
  const bot = dodgerOf(state);
  if (reports.get(frame)?.bot !== bot) {
    reports.set(frame, { bot, report: session.dodgeAt(frame.tick, bot) });
  }
  return reports.get(frame)?.report;
}

/** The wave that the dodge is chiefly about: the next to reach the bot's centre. */
export function nextWave({ waves }: DodgeReport): EnemyWave | undefined {
  return waves.find(({ ticksAway }) => ticksAway > 0) ?? waves[0];
}

/** The real bullet on a wave, unless another has stopped it. */
export function bulletOn(
  { fireTick }: EnemyWave,
  { enemy }: DodgeReport,
  { bullets }: Frame,
): BulletFrame | undefined {
  return bullets.find((bullet) => bullet.owner === enemy && bullet.fireTick === fireTick);
}
