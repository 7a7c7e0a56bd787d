import { invitedDestination } from '../arena/input/invitation.ts';
import { routeOwner } from '../arena/input/scene-edits.ts';
import { hasRobots } from '../engine/robots.ts';
import { presets } from '../scene/presets.ts';
import type { Uses } from '../state/reader-state.ts';

/** The one line that says what to try. */
export function hint(state: Uses<'doc' | 'battle' | 'player' | 'view' | 'shot'>): string {
  const { doc, battle, player, view, shot } = state;
  const { scene, can, open } = battle;
  const { session, playing } = player;
  const onShots = view.inspector === 'why-shot' && session !== undefined;
  if (onShots && playing && shot.picked) {
    return 'Following one shot. Stop following to see the present aim.';
  }
  if (onShots && !playing && (!can.edit || session.tick === session.latest)) {
    const guesses = scene.bots[shot.shooter]?.gun.type === 'clustering';
    return `Click a bullet or a wave to follow it${guesses ? ', or an outline to see its record' : ''}.`;
  }
  if (!can.showDecisions && view.inspector === 'why-dodge') {
    return 'Green marks the path that it really took, and where it crossed the wave.';
  }
  if (!can.edit) return `${open.description}. Pick a bot to study it.`;
  if (session?.pending && session.tick > 0)
    return `Bringing the ${hasRobots(scene) ? 'robots' : 'scripts'} up to this tick…`;
  // A preset's description is in the settings, while they are open.
  const { preset } = doc.origin;
  if (preset && preset !== presets[0] && !view.settingsOpen && !doc.modified)
    return preset.description;
  if (session && !playing && !invitedDestination(state))
    return 'Drag a bot to place it, then its knob to turn it.';
  const route = doc.scene.bots[routeOwner(doc.scene, view.selected)]?.movement.waypoints;
  if (!route && hasRobots(scene)) return 'Drag a robot to put it somewhere else.';
  if (!route) return 'Drag a bot to steer it by hand.';
  if (route.length === 0) return 'Click the floor to add a destination.';
  return 'Drag a numbered point, or click the floor to add one.';
}
