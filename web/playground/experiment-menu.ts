// The way from the playground to the experiments and tournaments.

import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import {
  ChartSpline,
  ChevronDown,
  FlaskConical,
  Pin,
  Scale,
  SlidersHorizontal,
  Trophy,
} from 'lucide';
import type { Experiment } from '../experiments/experiment.ts';
import { loadPart } from '../files/own-parts.ts';
import { isSame } from '../scene/playthrough.ts';
import { type Bot, botSchema } from '../scene/schema.ts';
import type { Uses } from '../state/reader-state.ts';
import { type Action, icon, menu, menuItem } from '../ui/widgets.ts';
import { browserStore, tabStore } from './storage.ts';

type MenuState = Uses<'doc' | 'view' | 'notices'>;

/** A bot, as a scene file holds it. Each tab has its own, and a new tab begins with the last. */
const key = 'tanklab.kept';

function storedBot(): Bot | undefined {
  try {
    return botSchema.parse(JSON.parse(tabStore.get(key) ?? browserStore.get(key) ?? ''));
  } catch {
    return undefined;
  }
}

const kept = signal(storedBot());

function keep({ doc, view }: MenuState): void {
  doc.applyDrafts();
  kept.value = doc.scene.bots[view.selected];
  // Where storage fails, the page has said so about the scene, and A lasts as long as the page.
  for (const store of [tabStore, browserStore]) store.set(key, JSON.stringify(kept.value));
}

/** The bot that A was kept from, whichever is chosen now. Failing that, the chosen one. */
function botToCompare({ doc: { scene }, view: { selected } }: MenuState): number {
  const places = [selected, ...scene.bots.keys()];
  return places.find((place) => scene.bots[place]?.name === kept.value?.name) ?? selected;
}

function go(state: MenuState, kind: Experiment['kind']): void {
  state.doc.applyDrafts();
  const bot = kind === 'compare' ? botToCompare(state) : state.view.selected;
  const request = { kind, scene: state.doc.scene, bot, kept: kept.value };
  loadPart(import('./experiments/from-playground.ts'))
    .then(({ linkToDraft }) => linkToDraft(request))
    .then((link) => location.assign(link), state.notices.refuse);
}

/** Those that make sense now. */
export function experimentActions(state: MenuState): Action[] {
  const compare = {
    label: `Compare with A (${kept.value?.name})`,
    icon: Scale,
    run: () => go(state, 'compare'),
  };
  const bot = state.doc.scene.bots[state.view.selected];
  const tune = bot?.gun.type === 'clustering' ? 'Tune the gun' : 'Tune this bot';
  const ofSettings = [
    { label: 'Sweep a setting', icon: ChartSpline, run: () => go(state, 'sweep') },
    { label: tune, icon: SlidersHorizontal, run: () => go(state, 'tune') },
  ];
  return [
    { label: 'Keep this bot as A', icon: Pin, run: () => keep(state) },
    ...(kept.value ? [compare] : []),
    ...(bot?.robot ? [] : ofSettings),
  ];
}

function nextStep(state: MenuState, a: Bot): TemplateResult {
  if (isSame(a, state.doc.scene.bots[botToCompare(state)])) {
    return html`<span class="quiet next"><span class="kept-name">${a.name}</span><span>is A<span class="rest">. Now change it.</span></span></span>`;
  }
  return html`<button class="quiet next" aria-label="Compare with A (${a.name})"
    title="A is ${a.name} as you kept it" @click=${() => go(state, 'compare')}>
    ${icon(Scale)}<span>Compare<span class="rest"> with A</span></span></button>`;
}

export const pageLinks = (): TemplateResult =>
  html`<a href="./tournament/">${icon(Trophy)}<span>Run a tournament</span></a>
    <a href="./experiments/">${icon(FlaskConical)}<span>Open the experiments</span></a>`;

/** Once a bot is kept, the next step stands beside the menu. A recorded battle has no actions. */
export function experimentMenu(state: MenuState, actions: Action[]): TemplateResult {
  const face = html`<span>Experiments<span class="and-tournaments"> & tournaments</span></span>${icon(ChevronDown)}`;
  const hasActions = actions.length > 0;
  const items = [pageLinks(), hasActions ? html`<hr />` : nothing, actions.map(menuItem)];
  const next = kept.value && hasActions ? nextStep(state, kept.value) : nothing;
  return html`<span role="status">${next}</span>${menu('Experiments & tournaments', face, items)}`;
}
