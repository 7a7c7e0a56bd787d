import { html, type TemplateResult } from 'lit/html.js';
import { Keyboard, Pointer } from 'lucide';
import { routeOwner } from '../arena/input/scene-edits.ts';
import { shooterOf } from '../arena/input/shot-picking.ts';
import { codePanel } from '../panels/code.ts';
import { inspectorPanel } from '../panels/inspectors.ts';
import type { Lab } from '../panels/lab.ts';
import { legend, overlayMenu } from '../panels/legend.ts';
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
import { icon, iconButton } from '../panels/widgets.ts';
import { type Showing, scenery, viewPicker } from './pieces.ts';

/** The one line that invites a drag. */
function hint(lab: Lab): string {
  const { scene, selected, study } = lab;
  const { session, playing } = lab.player;
  const onShots = lab.inspector === 'why-shot' && session !== undefined;
  if (onShots && playing && lab.shot)
    return 'Following one shot. Stop following to see the present aim.';
  if (onShots && !playing && (study || session.tick === session.latest)) {
    const ghosts = scene.bots[shooterOf(lab)]?.gun.type === 'clustering';
    return `Click a bullet or a wave to follow it${ghosts ? ', or a ghost to see its record' : ''}.`;
  }
  if (study) return 'A recorded battle. Pick a bot to study it.';
  if (session?.pending && session.tick > 0) return 'Bringing the scripts up to this tick…';
  if (session && session.tick < session.latest)
    return 'Rewound. Change anything to branch from here.';
  if (session && !playing) return 'Drag a bot to place it, then its knob to turn it.';
  const route = scene.bots[routeOwner(scene, selected)]?.movement.waypoints;
  if (!route) return 'Drag a bot to steer it by hand.';
  if (route.length === 0) return 'Click the floor to add a destination.';
  return 'Drag a numbered point, or click the floor to add one.';
}

/** Every panel, round the arena. */
export function workbench(showing: Showing): TemplateResult {
  const { lab } = showing;
  const keys = { label: 'Keyboard shortcuts', icon: Keyboard, key: '?' };
  return html`<div class="workbench ${lab.inspector}">
    <div class="deck">
      <div class="stage">
        <div class="bar top">
          <p class="hint">${icon(Pointer)}<span>${hint(lab)}</span></p>
          ${viewPicker(showing)}${overlayMenu(lab)}
        </div>
        <div class="scenery">${scenery(showing)}</div>
        ${legend(lab)}
      </div>
      <div class="transport" role="group" aria-label="Time">
        <div class="buttons">
          ${[
            resetAction(lab),
            jumpAction(lab, -1),
            stepAction(lab, -1),
            playAction(lab),
            stepAction(lab, 1),
            jumpAction(lab, 1),
          ].map(iconButton)}
        </div>
        ${speedPicker(lab)}${timeline(lab)}${stopPicker(lab)}
        <span class="keys">${iconButton({ ...keys, run: () => lab.show({ shortcuts: true }) })}</span>
      </div>
    </div>
    <div class="panels">
      <section class="panel left" aria-label="Settings">
        <div class="scroll">${lab.study?.panel() ?? settingsPanel(lab)}</div>
        <p class="tip" aria-hidden="true">Point at a setting to see what it does.</p>
      </section>
      ${codePanel(lab)}
      <section class="panel right" aria-label="Inspector">
        ${inspectorPanel(lab)}
        <div class="totals" role="group" aria-label="Totals" tabindex="0">${stats(lab)}</div>
      </section>
    </div>
  </div>`;
}
