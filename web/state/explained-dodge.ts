import { computed } from '@preact/signals-core';
import type { DodgeReport, EnemyWave } from '../engine/dodge-report.ts';
import type { BulletFrame, Frame } from '../engine/frame.ts';
import type { ShieldReport } from '../engine/shield-report.ts';
import type { Bot, Scene } from '../scene/schema.ts';
import { perReader } from './per-reader.ts';
import type { Uses } from './reader-state.ts';

export type DodgeState = Uses<'battle' | 'player' | 'view'>;

export const surfs = ({ movement }: Bot): boolean => movement.type === 'surf';

/** Whose dodges are explained: the chosen bot's, or else those of the first that surfs. */
export function dodgerOf({ battle, view }: Uses<'battle' | 'view'>): number {
  const { bots } = battle.scene;
  const first = bots.findIndex(surfs);
  return first < 0 || bots[view.selected]?.movement.type === 'surf' ? view.selected : first;
}

const dodge = perReader((state: DodgeState) =>
  computed(() => {
    const { session } = state.player;
    return session?.dodgeAt(session.tick, dodgerOf(state));
  }),
);

/** The dodge of the present tick. */
export function dodgeOf(state: DodgeState): DodgeReport | undefined {
  return dodge(state).value;
}

/** What a bot's bullet shield is doing, while the bot stands behind one. */
export const shieldOf = ({ battle }: Uses<'battle'>, bot: number): ShieldReport | undefined =>
  battle.frame?.bots[bot]?.shield;

/** The other bot of a duel. */
export const nameOfRival = ({ bots }: Scene, bot: number): string => bots[1 - bot]?.name ?? '';

/** The wave that the dodge is chiefly about: the next to reach the bot's centre. */
export function nextWave({ waves }: DodgeReport): EnemyWave | undefined {
  return waves.find(({ ticksAway }) => ticksAway > 0) ?? waves[0];
}

/** The bot that fired it. */
export const shooterOf = (wave: EnemyWave, report: DodgeReport): number =>
  report.melee ? wave.enemy : report.enemy;

/** The real bullet on a wave, unless another has stopped it. */
export function bulletOn(
  wave: EnemyWave,
  report: DodgeReport,
  { bullets }: Frame,
): BulletFrame | undefined {
  // In a melee, a wave's tick is a guess between two scans.
  const slack = report.melee ? 4 : 0;
  return bullets.find(
    ({ owner, fireTick }) =>
      owner === shooterOf(wave, report) && Math.abs(fireTick - wave.fireTick) <= slack,
  );
}
