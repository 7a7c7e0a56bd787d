import type { Shot } from '../../state/shot-progress.ts';
import type { InspectorState } from '../inspector/inspector.ts';
import { type ShotContext, shotSentence } from './sentence.ts';
import { nameOf, nameOfOwn } from './virtual-gun-chart.ts';

export function contextOf({ battle }: InspectorState, { report }: Shot): ShotContext {
  const { scene, open } = battle;
  return { enemy: scene.bots[report.target]?.name ?? 'the enemy', tried: open.trial !== undefined };
}

function whichGun({ battle: { scene } }: InspectorState, { bot, report }: Shot): string {
  const gun = scene.bots[bot]?.gun;
  if (!gun?.fireBest || gun.virtualGuns.length === 0) return '';
  const best = gun.virtualGuns[report.virtualGun];
  return `Best so far: ${best ? nameOf(best) : nameOfOwn(gun)}. `;
}

/** Why the shot in focus is aimed as it is, or why there is none. */
export function sentence(state: InspectorState): string {
  const bot = state.shot.shooter;
  const type = state.battle.scene.bots[bot]?.gun.type;
  if (type === 'none') return 'It has no gun. Give it one under Gun.';
  if (type === 'script') return 'Its script aims this gun.';
  if (!state.battle.frame) return 'Loading the engine…';
  const { current: shot } = state.shot;
  if (shot) return whichGun(state, shot) + shotSentence(shot, contextOf(state, shot));
  const { alive, target = -1 } = state.battle.frame.bots[bot] ?? {};
  if (!alive) return 'It is out of this round.';
  const { trial } = state.battle.open;
  if (!trial) return 'Its radar has no enemy in sight.';
  return state.battle.frame.bots[target]?.alive && trial.busy
    ? 'This gun is still learning its way up to this tick…'
    : 'It has no enemy to aim at.';
}
