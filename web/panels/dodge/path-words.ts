// A path in words: what the tank does on the next tick, and the first change from that.
import type { Dodge, WeighedPath } from '../../engine/dodge-report.ts';
import { chiefDodge } from '../../state/dodge-choices.ts';
import { plural } from '../../text/numbers.ts';

const verbs: Readonly<Record<Dodge, { do: string; does: string; doing: string }>> = {
  'go-on': { do: 'go on', does: 'goes on', doing: 'going on' },
  brake: { do: 'brake', does: 'brakes', doing: 'braking' },
  stop: { do: 'stop', does: 'stops', doing: 'stopping' },
  wait: { do: 'wait', does: 'waits', doing: 'waiting' },
  'turn-back': { do: 'turn back', does: 'turns back', doing: 'turning back' },
  forwards: { do: 'go forwards', does: 'goes forwards', doing: 'going forwards' },
  backwards: { do: 'back up', does: 'backs up', doing: 'backing up' },
  'swing-round': { do: 'swing round', does: 'swings round', doing: 'swinging round' },
  'hit-wall': { do: 'hit a wall', does: 'hits a wall', doing: 'hitting a wall' },
};

const laterOn = (
  { dodge, ticks }: NonNullable<WeighedPath['later']>,
  form: 'do' | 'doing',
): string => `${verbs[dodge][form]} in ${plural(ticks, 'tick')}`;

/** Such as "Go on, stop in 17 ticks". */
export function pathLabel({ dodge, later }: WeighedPath): string {
  const first = verbs[dodge].do.replace(/^./, (letter) => letter.toUpperCase());
  return later ? `${first}, ${laterOn(later, 'do')}` : first;
}

/** Such as "goes on, and plans to stop in 17 ticks". Only the next tick is certain. */
export function pathTaken({ dodge, later }: WeighedPath): string {
  if (!later) return verbs[dodge].does;
  const plans = later.dodge === 'hit-wall' ? 'expects' : 'plans';
  return `${verbs[dodge].does}, and ${plans} to ${laterOn(later, 'do')}`;
}

/** What sets a rival apart from the path taken, such as "turning back in 5 ticks". */
export function rivalPath(rival: WeighedPath, taken: WeighedPath): string {
  const { dodge, later } = rival;
  const differsLater = dodge === taken.dodge || chiefDodge(rival) !== dodge;
  if (later && differsLater) return laterOn(later, 'doing');
  return `${verbs[dodge].doing}${dodge === taken.dodge ? ' all the way' : ' now'}`;
}
