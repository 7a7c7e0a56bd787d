import { shooterOf } from '../../arena/input/shot-picking.ts';
import type { Shot } from '../../arena/overlays/shot/shot-outcome.ts';
import { ShotFocus } from '../../arena/shot/focus.ts';
import type { Lab } from '../lab.ts';
import { shotSentence, type Telling } from './sentence.ts';

export function tellingOf({ scene, study }: Lab, { report }: Shot): Telling {
  return { enemy: scene.bots[report.target]?.name ?? 'the enemy', tried: study !== undefined };
}

/** Why the shot in focus is aimed as it is, or why there is none. */
export function sentence(lab: Lab): string {
  const bot = shooterOf(lab);
  const type = lab.scene.bots[bot]?.gun.type;
  if (type === 'none') return 'It has no gun. Give it one under Gun.';
  if (type === 'script') return 'Its script aims this gun.';
  if (!lab.frame) return 'Loading the engine…';
  const { shot } = ShotFocus.of(lab);
  if (shot) return shotSentence(shot, tellingOf(lab, shot));
  const { alive, target = -1 } = lab.frame.bots[bot] ?? {};
  if (!alive) return 'It is out of this round.';
  if (!lab.study) return 'Its radar has no enemy in sight.';
  return lab.frame.bots[target]?.alive && !lab.study.ready
    ? 'This gun is still learning its way up to this tick…'
    : 'It has no enemy to aim at.';
}
