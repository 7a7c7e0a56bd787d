import { html, type TemplateResult } from 'lit/html.js';
import { Keyboard, Pointer } from 'lucide';
import { routeOwner } from '../arena/input/scene-edits.ts';
import { codePanel } from '../panels/code.ts';
import { inspectorPanel } from '../panels/inspectors.ts';
import { legend, overlayMenu } from '../panels/legend.ts';
import { recordedPanels } from '../panels/recorded/slot.ts';
import { settingsPanel } from '../panels/settings.ts';
import { stats } from '../panels/stats.ts';
import { timeline } from '../panels/timeline.ts';
import {
  jumpAction,
  playAction,
  resetAction,
  speedPicker,
  stepAction,
  stopPicker,
} from '../panels/transport.ts';
import type { ReaderState } from '../state/reader-state.ts';
import { icon, iconButton } from '../ui/widgets.ts';
import { arenaArea, type Showing, viewPicker } from './arena-area.ts';

/** The one line that invites a drag. */
function hint({ doc, battle, player, view, shot }: ReaderState): string {
  const { scene, recorded } = battle;
  const { session, playing } = player;
  const onShots = view.inspector === 'why-shot' && session !== undefined;
  if (onShots && playing && shot.picked)
    return 'Following one shot. Stop following to see the present aim.';
  if (onShots && !playing && (recorded || session.tick === session.latest)) {
    const ghosts = scene.bots[shot.shooter]?.gun.type === 'clustering';
    return `Click a bullet or a wave to follow it${ghosts ? ', or a ghost to see its record' : ''}.`;
  }
  if (recorded) return 'A recorded battle. Pick a bot to study it.';
  if (session?.pending && session.tick > 0) return 'Bringing the scripts up to this tick…';
  if (session && !playing) return 'Drag a bot to place it, then its knob to turn it.';
  const route = doc.scene.bots[routeOwner(doc.scene, view.selected)]?.movement.waypoints;
  if (!route) return 'Drag a bot to steer it by hand.';
  if (route.length === 0) return 'Click the floor to add a destination.';
  return 'Drag a numbered point, or click the floor to add one.';
}

/** Every panel, round the arena. */
export function workbench(showing: Showing): TemplateResult {
  const { state } = showing;
  const { recorded } = state.battle;
  const keys = { label: 'Keyboard shortcuts', icon: Keyboard, key: '?' };
  return html`<div class="workbench ${state.view.inspector}">
    <div class="deck">
      <div class="stage">
        <div class="bar top">
          <p class="hint">${icon(Pointer)}<span>${hint(state)}</span></p>
          ${viewPicker(showing)}${overlayMenu(state)}
        </div>
        <div class="scenery">${arenaArea(showing)}</div>
        ${legend(state)}
      </div>
      <div class="transport" role="group" aria-label="Time">
        <div class="buttons">
          ${[
            resetAction(state),
            jumpAction(state, -1),
            stepAction(state, -1),
            playAction(state),
            stepAction(state, 1),
            jumpAction(state, 1),
          ].map(iconButton)}
        </div>
        ${speedPicker(state)}${timeline(state)}${stopPicker(state)}
        <span class="keys">${iconButton({ ...keys, run: () => state.view.update({ shortcuts: true }) })}</span>
      </div>
    </div>
    <div class="panels">
      <section class="panel left" aria-label="Settings">
        <div class="scroll">${recorded ? recordedPanels(state)?.recordedPanel(state, recorded) : settingsPanel(state)}</div>
        <p class="tip" aria-hidden="true">Point at a setting to see what it does.</p>
      </section>
      ${codePanel(state)}
      <section class="panel right" aria-label="Inspector">
        ${inspectorPanel(state)}
        <div class="totals" role="group" aria-label="Totals" tabindex="0">${stats(state)}</div>
      </section>
    </div>
  </div>`;
}
