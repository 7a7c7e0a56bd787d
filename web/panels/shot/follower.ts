// Picks a shot, and steps it from aiming to its record.
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { ChevronLeft, ChevronRight, Undo2, X } from 'lucide';
import { shooterOf, shotsToPick } from '../../arena/input/shot-picking.ts';
import { ShotFocus } from '../../arena/shot/focus.ts';
import type { Lab } from '../lab.ts';
import { count, icon, iconButton, segmented } from '../widgets.ts';
import { stageSentence } from './sentence.ts';
import { tellingOf } from './telling.ts';

/** How far the buttons look for a shot, in ticks: nearby first, since that is cheaper. */
const reaches = [60, 3000];
const stages = { aiming: 'Aim', flying: 'Fired', broken: 'Breaks', recorded: 'Record' };

function shotBeside(lab: Lab, from: number, way: -1 | 1): number | undefined {
  const bot = shooterOf(lab);
  for (const reach of reaches) {
    const shots = shotsToPick(lab, way < 0 ? from - reach : from, way < 0 ? from : from + reach)
      .filter((shot) => shot.bot === bot && (shot.fireTick - from) * way > 0)
      .map((shot) => shot.fireTick);
    if (shots.length > 0) return shots.at(way < 0 ? -1 : 0);
  }
  return undefined;
}

function shotButton(lab: Lab, from: number, way: -1 | 1): TemplateResult {
  const fireTick = shotBeside(lab, from, way);
  const run = async (): Promise<void> => {
    if (fireTick === undefined) return;
    await lab.player.seek(fireTick + 1);
    lab.pickShot(shooterOf(lab), fireTick);
  };
  const [label, shape] = way < 0 ? ['Earlier shot', ChevronLeft] : ['Later shot', ChevronRight];
  return iconButton({ label, icon: shape, disabled: fireTick === undefined, run });
}

function followSwitch(lab: Lab): TemplateResult {
  const flip = (): void => {
    const overlays = new Set(lab.overlays);
    if (!overlays.delete('follow')) overlays.add('follow');
    lab.show({ overlays });
  };
  return html`<label class="each">Each in turn
    <input type="checkbox" role="switch" .checked=${live(lab.overlays.has('follow'))} @change=${flip} />
  </label>`;
}

function leaveButton(lab: Lab, focus: ShotFocus): TemplateResult {
  const { wayBack } = focus;
  const leave = (event: Event): void => {
    // The button is about to go, and would take the focus with it.
    const figure = (event.currentTarget as Element).closest('figure');
    figure?.querySelector<HTMLElement>('.segmented button')?.focus();
    if (wayBack === undefined) lab.show({ shot: undefined });
    else void focus.goBack();
  };
  const label = wayBack === undefined ? 'Stop following' : `Back to tick ${count(wayBack)}`;
  return html`<button class="quiet" @click=${leave}>${icon(wayBack === undefined ? X : Undo2)}${label}</button>`;
}

export function follower(lab: Lab): TemplateResult {
  const focus = ShotFocus.of(lab);
  const { shot } = focus;
  const from = shot?.report.wave.fireTick ?? lab.shot?.fireTick ?? lab.frame?.tick ?? 0;
  const stage = shot?.stage === 'lost' ? 'recorded' : (shot?.stage ?? 'aiming');
  const told = shot && (lab.shot || stage !== 'aiming');
  const invitation =
    'Step through this aim’s stages, or click a bullet, a wave or a shot on the timeline.';
  return html`<figure class="follower">
    <figcaption>Follow a shot ${lab.shot ? leaveButton(lab, focus) : followSwitch(lab)}</figcaption>
    <div class="steps">
      ${shotButton(lab, from, -1)}
      ${segmented('Stage of the shot', stages, stage, (chosen) => void focus.goToStage(chosen))}
      ${shotButton(lab, from, 1)}
    </div>
    <p class="note" aria-live=${lab.player.playing ? 'off' : 'polite'}
    >${told ? stageSentence(shot, tellingOf(lab, shot)) : shot ? invitation : nothing}</p>
  </figure>`;
}
