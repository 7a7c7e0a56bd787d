// Picks a shot, and steps it from aiming to its record.

import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { ChevronLeft, ChevronRight, X } from 'lucide';
import { shotsToPick } from '../../arena/input/shot-picking.ts';
import { icon, iconButton, segmented } from '../../ui/widgets.ts';
import type { InspectorState } from '../inspector/inspector.ts';
import { stageSentence } from './sentence.ts';
import { contextOf } from './summary.ts';

/** How far the buttons look for a shot, in ticks: nearby first, since that is cheaper. */
const reaches = [60, 3000];
const stages = { aiming: 'Aim', flying: 'Fired', broken: 'Breaks', recorded: 'Record' };

function shotBeside(state: InspectorState, from: number, way: -1 | 1): number | undefined {
  const bot = state.shot.shooter;
  for (const reach of reaches) {
    const shots = shotsToPick(state, way < 0 ? from - reach : from, way < 0 ? from : from + reach)
      .filter((shot) => shot.bot === bot && (shot.fireTick - from) * way > 0)
      .map((shot) => shot.fireTick);
    if (shots.length > 0) return shots.at(way < 0 ? -1 : 0);
  }
  return undefined;
}

export function shotButton(state: InspectorState, from: number, way: -1 | 1): TemplateResult {
  const fireTick = shotBeside(state, from, way);
  const run = async (): Promise<void> => {
    if (fireTick === undefined) return;
    await state.player.seek(fireTick + 1);
    state.shot.pick(state.shot.shooter, fireTick);
  };
  const [label, shape] = way < 0 ? ['Earlier shot', ChevronLeft] : ['Later shot', ChevronRight];
  return iconButton({ label, icon: shape, disabled: fireTick === undefined, run });
}

function followSwitch(state: InspectorState): TemplateResult {
  const flip = (): void => state.view.toggleOverlay('follow');
  return html`<label class="each">Each in turn
    <input type="checkbox" role="switch" .checked=${live(state.view.overlays.has('follow'))} @change=${flip} />
  </label>`;
}

export function stopButton({ shot }: InspectorState): TemplateResult {
  const stop = (event: Event): void => {
    // The button is about to go, and would take the focus with it.
    const figure = (event.currentTarget as Element).closest('figure');
    figure?.querySelector<HTMLElement>('.segmented button, .melee button:enabled')?.focus();
    shot.letGo();
  };
  return html`<button class="quiet" @click=${stop}>${icon(X)}Stop following</button>`;
}

export function shotStepper(state: InspectorState): TemplateResult {
  const chosen = state.shot;
  const { current: shot } = chosen;
  const from =
    shot?.report.wave.fireTick ?? state.shot.picked?.fireTick ?? state.battle.frame?.tick ?? 0;
  const stage = shot?.stage === 'lost' ? 'recorded' : (shot?.stage ?? 'aiming');
  const told = shot && (state.shot.picked || stage !== 'aiming');
  const invitation =
    'Step through this aim’s stages, or click a bullet, a wave or a shot on the timeline.';
  return html`<figure class="follower">
    <figcaption>Follow a shot ${state.shot.picked ? stopButton(state) : followSwitch(state)}</figcaption>
    <div class="steps">
      ${shotButton(state, from, -1)}
      ${segmented('Stage of the shot', stages, stage, (next) => void chosen.goToStage(next))}
      ${shotButton(state, from, 1)}
    </div>
    <p class="note" aria-live=${state.player.playing ? 'off' : 'polite'}
    >${told ? stageSentence(shot, contextOf(state, shot)) : shot ? invitation : nothing}</p>
  </figure>`;
}
