import { nameOfRival, shieldOf } from '../../state/explained-dodge.ts';
import type { Shot } from '../../state/shot-progress.ts';
import { plural } from '../../text/numbers.ts';
import { shieldGunSentence } from '../dodge/shield-sentence.ts';
import type { InspectorState } from '../inspector/inspector.ts';
import { whyOutOfPlay } from '../out-of-play.ts';
import { meleeSentence } from './melee-sentence.ts';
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

/** A gun aims at where its enemy was last seen, and fires only on a new scan. */
function oldScan({ battle: { frame } }: InspectorState, { bot, report, stage }: Shot): string {
  const seen = frame?.bots[bot]?.radar?.contacts.find((it) => it.bot === report.target);
  const age = frame && seen && stage === 'aiming' ? frame.tick - seen.tick : 0;
  return age > 0 ? ` Its last scan is ${plural(age, 'tick')} old.` : '';
}

/** Why the shot in focus is aimed as it is, or why there is none. */
export function sentence(state: InspectorState): string {
  const bot = state.shot.shooter;
  const type = state.battle.scene.bots[bot]?.gun.type;
  if (state.battle.scene.bots[bot]?.robot) return 'Its Java code aims this gun.';
  if (type === 'none') return 'It has no gun. Give it one under Gun.';
  if (type === 'script') return 'Its script aims this gun.';
  const { frame, scene, open } = state.battle;
  const { current: shot, melee, picked } = state.shot;
  // A shot that has left can be explained whatever has become of the bot.
  const hasLeft = shot
    ? shot.stage !== 'aiming'
    : Boolean(melee && picked && frame && picked.fireTick <= frame.tick);
  const outOfPlay = hasLeft ? undefined : whyOutOfPlay(state, bot);
  if (outOfPlay) return outOfPlay;
  const shield = shieldOf(state, bot);
  if (shield?.hasGun && !shot) return shieldGunSentence(shield, nameOfRival(scene, bot));
  if (melee) return meleeSentence(melee, scene, hasLeft);
  if (shot)
    return (
      whichGun(state, shot) + shotSentence(shot, contextOf(state, shot)) + oldScan(state, shot)
    );
  const target = frame?.bots[bot]?.target ?? -1;
  if (open.trial) {
    return frame?.bots[target]?.alive && open.trial.busy
      ? 'This gun is still learning its way up to this tick…'
      : 'It has no enemy to aim at.';
  }
  const enemy = scene.bots[target]?.name;
  return enemy === undefined
    ? 'Its radar has no enemy in sight.'
    : `Its gun is waiting for a new scan of ${enemy}.`;
}
