// The smoothing loop of the tick on show, one probe at a time.

import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import { ChevronLeft, ChevronRight } from 'lucide';
import type { Uses } from '../../state/reader-state.ts';
import { iconButton, inputOf } from '../../ui/widgets.ts';
import { degrees } from './sentence.ts';

export function probeStepper({
  battle,
  view,
  player,
}: Uses<'battle' | 'view' | 'player'>): TemplateResult {
  const probes = battle.frame?.bots[view.selected]?.steering?.probes ?? [];
  const { length } = probes;
  const shown = Math.min(view.probesShown, length);
  const probe = probes[shown - 1];
  // At its end it stays at the end, however many probes a drag then makes.
  const show = (count: number): void =>
    view.update({ probesShown: count < length ? count : Infinity });
  const refusal = shown < length ? 'is outside. Turn again.' : 'is outside too. Give up.';
  const verdict = probe
    ? `${degrees(battle.scene.rules, probe.heading)} ${probe.legal ? 'is inside. Take it.' : refusal}`
    : 'No probe was needed.';
  return html`<div class="stepper setting">
    <p aria-live=${player.playing ? 'off' : 'polite'}>
      <b>Probe ${shown} of ${length}:</b> ${verdict}
    </p>
    ${iconButton({
      label: 'Previous probe',
      icon: ChevronLeft,
      disabled: shown <= 1,
      run: () => show(shown - 1),
    })}
    <input type="range" aria-label="Probe" min="1" max=${Math.max(1, length)}
      .value=${live(String(shown))} .style="--filled:${(shown - 1) / Math.max(1, length - 1)}"
      @input=${(event: Event) => show(inputOf(event).valueAsNumber)} />
    ${iconButton({
      label: 'Next probe',
      icon: ChevronRight,
      disabled: length <= 1,
      run: () => show(shown < length ? shown + 1 : 1),
    })}
  </div>`;
}
