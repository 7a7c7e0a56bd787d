import { html, nothing, type TemplateResult } from 'lit/html.js';
import { stepThroughTabs } from '../../ui/widgets.ts';
import { botDot } from '../bot-dot.ts';
import { diagnosis } from '../diagnosis/slot.ts';
import { whyDodge } from '../dodge/why-dodge.ts';
import { whyHeading } from '../heading/why-heading.ts';
import { recordedPanels } from '../recorded/slot.ts';
import { whyShot } from '../shot/why-shot.ts';
import type { Inspector, InspectorState } from './inspector.ts';

export const inspectors: readonly [Inspector, ...Inspector[]] = [
  whyHeading,
  whyShot,
  whyDodge,
  diagnosis,
];

function openTab(state: InspectorState, { name }: Inspector): void {
  state.shot.letGo();
  state.view.openTab(name);
}

/** Where the inspector scrolls with the settings, this brings it up under its tabs. */
function reveal({ currentTarget }: Event): void {
  const tabs = currentTarget as HTMLElement;
  // Another tab unfolds other settings above it, so they must be drawn first.
  queueMicrotask(() => {
    const panels = tabs.closest('.panels');
    const top = (element: Element | null): number => element?.getBoundingClientRect().top ?? 0;
    panels?.scrollBy(0, top(tabs.nextElementSibling) - tabs.offsetHeight - top(panels));
  });
}

export function sentenceOf(state: InspectorState, inspector: Inspector): TemplateResult {
  const { player, battle } = state;
  const selected = inspector.subject?.(state) ?? state.view.selected;
  return html`<p class="sentence" aria-live=${player.playing ? 'off' : 'polite'} aria-atomic="true">
    <span class="who">${botDot(selected)}<span>${battle.scene.bots[selected]?.name}</span></span>
    ${inspector.sentence(state)}
  </p>`;
}

/** A tab may explain another bot than the studied one, whose settings are then a click away. */
function offerToStudy(state: InspectorState, { subject }: Inspector): unknown {
  const { view, battle } = state;
  const bot = subject?.(state) ?? view.selected;
  if (bot === view.selected) return nothing;
  const study = ({ currentTarget }: Event): void => {
    // The button is about to go, and would take the focus with it.
    (currentTarget as Element).closest<HTMLElement>('.inspection')?.focus({ preventScroll: true });
    view.select(bot);
  };
  return html`<button class="quiet study" @click=${study}><span>Study ${battle.scene.bots[bot]?.name}, and see its settings</span></button>`;
}

function tabsOf(state: InspectorState): Inspector[] {
  // A record holds no steering, so that tab sums up the whole battle instead.
  const summary = !state.battle.can.showDecisions && recordedPanels(state)?.botInspector(state);
  return inspectors.map((it) => (it === whyHeading && summary) || it);
}

export function openInspector(state: InspectorState, tabs = tabsOf(state)): Inspector {
  return tabs.find(({ name }) => name === state.view.inspector) ?? tabs[0] ?? whyHeading;
}

/** So that the row of tabs fits, only the open one asks its whole question. */
function shortLabel({ label }: Inspector): string {
  return label.replace(/^Why this (.)(.*)\?$/, (_, first, rest) => first.toUpperCase() + rest);
}

export function inspectorPanel(state: InspectorState): TemplateResult {
  const shown = tabsOf(state);
  const open = openInspector(state, shown);
  const tabs = shown.map(
    (
      it,
    ) => html`<button role="tab" aria-label=${it.label} id="tab-${it.name}" aria-selected=${it === open}
      tabindex=${it === open ? 0 : -1} @click=${() => it === open || openTab(state, it)}
    >${it === open ? it.label : shortLabel(it)}</button>`,
  );
  return html`<div class="tabs" role="tablist" @keydown=${stepThroughTabs} @click=${reveal}>${tabs}</div>
    <div class="inspection" role="tabpanel" tabindex="0" aria-labelledby="tab-${open.name}">
      ${sentenceOf(state, open)}${offerToStudy(state, open)}${open.details(state)}
    </div>`;
}
