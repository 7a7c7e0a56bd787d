// The way from the playground to the experiments.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { ChartSpline, FlaskConical, Pin, Scale, SlidersHorizontal } from 'lucide';
import type { Experiment } from '../experiments/experiment.ts';
import type { Lab } from '../panels/lab.ts';
import { type Action, icon, menu } from '../panels/widgets.ts';
import { recall, remember } from './storage.ts';

/** A bot, as a scene file holds it. */
const key = 'tanklab.kept';
let kept = recall(key);

function go(lab: Lab, kind: Experiment['kind']): void {
  const request = { kind, scene: lab.scene, bot: lab.selected, kept: kept && JSON.parse(kept) };
  import('./experiments/from-playground.ts')
    .then(({ linkToDraft }) => linkToDraft(request))
    .then(
      (link) => location.assign(link),
      (error: unknown) => lab.refuse(error),
    );
}

/** Those that make sense now. */
export function experimentActions(lab: Lab): Action[] {
  const bot = lab.scene.bots[lab.selected];
  const keep = (): void => {
    kept = JSON.stringify(bot);
    remember(key, kept);
    lab.show();
  };
  const tunable = bot?.gun.type === 'clustering';
  return [
    { label: 'Keep this bot as A', icon: Pin, run: keep },
    { label: 'Compare with A', icon: Scale, run: () => go(lab, 'compare'), disabled: !kept },
    { label: 'Sweep a setting', icon: ChartSpline, run: () => go(lab, 'sweep') },
    {
      label: 'Tune the gun',
      icon: SlidersHorizontal,
      run: () => go(lab, 'tune'),
      disabled: !tunable,
    },
  ].filter(({ disabled }) => !disabled);
}

/** Once a bot is kept, the next step stands beside the menu. */
export function experimentMenu(lab: Lab, items: unknown): TemplateResult {
  const changed = kept !== JSON.stringify(lab.scene.bots[lab.selected]);
  const next = changed
    ? html`<button class="quiet next" @click=${() => go(lab, 'compare')}>${icon(Scale)}
        <span>Compare<span class="rest"> with A</span></span></button>`
    : html`<span class="quiet next"><span>Kept as A<span class="rest">. Now change it.</span></span></span>`;
  const face = html`${icon(FlaskConical)}<span>Experiment</span>`;
  return html`<span role="status">${kept ? next : nothing}</span>${menu('Experiment', face, items)}`;
}
