import { html, nothing, type TemplateResult } from 'lit/html.js';
import { botColour } from '../../arena/palette.ts';
import { type MeleeTarget, targetsOf } from '../../state/melee-targets.ts';
import { plural } from '../../text/numbers.ts';
import { botDot } from '../bot-dot.ts';
import type { InspectorState } from '../inspector/inspector.ts';
import { percent } from './sentence.ts';
import { shotButton, stopButton } from './shot-stepper.ts';

/** The enemies that the melee gun weighed, each with its votes on the line of the shot. */
export function meleeList(state: InspectorState): TemplateResult {
  const { melee, picked } = state.shot;
  const { scene, frame } = state.battle;
  const row = ({ enemy, drives, support }: MeleeTarget): TemplateResult =>
    html`<div class=${enemy === melee?.target ? 'aimed' : ''} .style="--filled:${support};--enemy:${botColour(enemy)}">
      <dt>${botDot(enemy)}<span>${scene.bots[enemy]?.name}</span><small>${plural(drives, 'drive')}</small></dt>
      <dd>${percent(support)}</dd>
    </div>`;
  const from = picked?.fireTick ?? frame?.tick ?? 0;
  return html`<figure class="melee">
    <figcaption>Vote on this line <span>nearest enemy first</span></figcaption>
    <dl>${melee ? targetsOf(melee).map(row) : nothing}</dl>
    <div class="steps">
      ${shotButton(state, from, -1)}${shotButton(state, from, 1)}
      ${picked ? stopButton(state) : html`<span>Step to a real shot</span>`}
    </div>
  </figure>`;
}
