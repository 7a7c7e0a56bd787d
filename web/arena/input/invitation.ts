import { isSame } from '../../scene/playthrough.ts';
import { presets } from '../../scene/presets.ts';
import type { Uses } from '../../state/reader-state.ts';
import type { Destination } from '../destination-preview.ts';

/** The bot reaches it a few seconds after the page opens, which leaves time to move it first. */
const first: Destination = { bot: 0, waypoint: 2 };

/** The destination that says "Drag me" on the playground's first screen, until anything is changed. */
export function invitedDestination({
  doc,
  view,
  battle,
}: Uses<'doc' | 'view' | 'battle'>): Destination | undefined {
  const [welcome] = presets;
  if (view.embedded || !battle.can.edit || doc.origin.preset !== welcome) return undefined;
  const [route, original] = [doc.scene, welcome.scene].map(
    ({ bots }) => bots[first.bot]?.movement?.waypoints,
  );
  return isSame(route, original) && !doc.canGo('undo') ? first : undefined;
}
