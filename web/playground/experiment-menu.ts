// The way from the playground to the experiments.

import { html, nothing, type TemplateResult } from 'lit/html.js';
import { ChartSpline, FlaskConical, Pin, Scale, SlidersHorizontal } from 'lucide';
import type { Experiment } from '../experiments/experiment.ts';
import type { Uses } from '../state/reader-state.ts';
import { type Action, icon, menu } from '../ui/widgets.ts';
import { recall, remember } from './storage.ts';

/** A bot, as a scene file holds it. */
const key = 'tanklab.kept';
let kept = recall(key);

type MenuState = Uses<'doc' | 'view' | 'notices' | 'changes'>;

function go(state: MenuState, kind: Experiment['kind']): void {
  state.doc.applyDrafts();
  const request = {
    kind,
    scene: state.doc.scene,
    bot: state.view.selected,
    kept: kept && JSON.parse(kept),
  };
  import('./experiments/from-playground.ts')
    .then(({ linkToDraft }) => linkToDraft(request))
    .then((link) => location.assign(link), state.notices.refuse);
}

/** Those that make sense now. */
export function experimentActions(state: MenuState): Action[] {
  const bot = state.doc.scene.bots[state.view.selected];
  const keep = (): void => {
    kept = JSON.stringify(bot);
    remember(key, kept);
    state.changes.send();
  };
  const tunable = bot?.gun.type === 'clustering';
  return [
    { label: 'Keep this bot as A', icon: Pin, run: keep },
    { label: 'Compare with A', icon: Scale, run: () => go(state, 'compare'), disabled: !kept },
    { label: 'Sweep a setting', icon: ChartSpline, run: () => go(state, 'sweep') },
    {
      label: 'Tune the gun',
      icon: SlidersHorizontal,
      run: () => go(state, 'tune'),
      disabled: !tunable,
    },
  ].filter(({ disabled }) => !disabled);
}

/** Once a bot is kept, the next step stands beside the menu. */
export function experimentMenu(state: MenuState, items: unknown): TemplateResult {
  const changed = kept !== JSON.stringify(state.doc.scene.bots[state.view.selected]);
  const next = changed
    ? html`<button class="quiet next" @click=${() => go(state, 'compare')}>${icon(Scale)}
        <span>Compare<span class="rest"> with A</span></span></button>`
    : html`<span class="quiet next"><span>Kept as A<span class="rest">. Now change it.</span></span></span>`;
  const face = html`${icon(FlaskConical)}<span>Experiment</span>`;
  return html`<span role="status">${kept ? next : nothing}</span>${menu('Experiment', face, items)}`;
}
