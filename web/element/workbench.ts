import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Keyboard, PanelRight, Pointer, SlidersHorizontal } from 'lucide';
import { annotateButton, annotationTools } from '../panels/annotations/slot.ts';
import { codePanel } from '../panels/editor/slot.ts';
import type { InspectorState } from '../panels/inspector/inspector.ts';
import { inspectorPanel, openInspector, sentenceOf } from '../panels/inspector/tabs.ts';
import { legend, overlayMenu } from '../panels/legend/legend.ts';
import { recordedPanels } from '../panels/recorded/slot.ts';
import type { SettingsState } from '../panels/settings/field.ts';
import { presetPicker, settingsPanel, whenSettingsChange } from '../panels/settings/panel.ts';
import { gaugeStrip } from '../panels/stats/gauges.ts';
import { scoreDetails } from '../panels/stats/score-slot.ts';
import { stats } from '../panels/stats/table.ts';
import { rewindNote } from '../panels/timeline/rewind-note.ts';
import { timeline } from '../panels/timeline/timeline.ts';
import {
  jumpAction,
  playAction,
  resetAction,
  speedPicker,
  stepAction,
  stopPicker,
} from '../panels/timeline/transport.ts';
import { canFire } from '../scene/schema.ts';
import type { ReaderState, Uses } from '../state/reader-state.ts';
import { icon, iconButton } from '../ui/widgets.ts';
import { arenaArea, type Showing } from './arena-area.ts';
import { hint } from './hint.ts';
import { frameAction, fullScreenButton, viewPicker } from './view-tools.ts';

const toggles = {
  settingsOpen: { label: 'Settings', shape: SlidersHorizontal, side: 'left' },
  inspectorOpen: { label: 'Details', shape: PanelRight, side: 'right' },
} as const;

function panelToggle({ view }: Uses<'view'>, panel: keyof typeof toggles): TemplateResult {
  const { label, shape, side } = toggles[panel];
  const open = view[panel];
  return html`<button class="quiet panel-toggle floating ${side}" aria-expanded=${open}
    title="${open ? 'Hide' : 'Show'} the ${label.toLowerCase()}"
    @click=${() => view.update({ [panel]: !open })}>${icon(shape)}<span>${label}</span></button>`;
}

/** The arena, and over it the little that stands in for each panel that is folded. */
function arenaPane(showing: Showing<ReaderState>): TemplateResult {
  const { state } = showing;
  const { view, battle } = state;
  const presets = (): unknown =>
    html`<div class="quick-presets floating">${presetPicker(state)}</div>`;
  const why = (): unknown =>
    html`<div class="why floating">${sentenceOf(state, openInspector(state))}</div>`;
  const guns = battle.scene.bots.filter(canFire).length;
  return html`<div class="arena-pane">
    <div class="arena-grid">
      ${panelToggle(state, 'settingsOpen')}
      ${view.settingsOpen || !battle.can.edit ? nothing : whenSettingsChange(state, presets)}
      ${view.inspectorOpen ? nothing : why()}
      <div class="bar view-tools floating">
        ${viewPicker(showing)}<span class="frame">${iconButton(frameAction(showing))}</span>
        ${overlayMenu(state)}${annotateButton(state)}${fullScreenButton(state)}
      </div>
      ${panelToggle(state, 'inspectorOpen')}
      <div class="arena-area">${arenaArea(showing)}</div>
      <div class="footnotes">
        <p class="hint">${icon(Pointer)}<span>${hint(state)}</span></p>
        ${legend(state)}
        ${gaugeStrip(state, ['stats.wall-hits', ...(guns === 1 ? ['stats.hit-rate'] : [])])}
      </div>
    </div>
    ${annotationTools(state, showing.arena)}
  </div>`;
}

function transport(state: Uses<'battle' | 'player' | 'view' | 'shot'>): TemplateResult {
  const actions = [
    resetAction(state),
    jumpAction(state, -1),
    stepAction(state, -1),
    playAction(state),
    stepAction(state, 1),
    jumpAction(state, 1),
  ];
  const showKeys = (): void => state.view.update({ shortcuts: true });
  const keys = { label: 'Keyboard shortcuts', icon: Keyboard, key: '?', run: showKeys };
  return html`<div class="transport" role="group" aria-label="Time">
    <div class="buttons">${actions.map(iconButton)}</div>
    ${speedPicker(state)}${timeline(state)}${stopPicker(state)}
    <span class="keys">${iconButton(keys)}</span>
  </div>`;
}

function settings(state: SettingsState): TemplateResult {
  const content = state.battle.can.edit
    ? settingsPanel(state)
    : recordedPanels(state)?.recordedPanel(state);
  return html`<section class="panel left" aria-label="Settings">
    <div class="scroll">${content}</div>
    <p class="tip" aria-hidden="true">Point at a setting to see what it does.</p>
  </section>`;
}

function inspector(state: InspectorState): TemplateResult {
  return html`<section class="panel right" aria-label="Inspector">
    ${inspectorPanel(state)}
    <div class="totals" role="group" aria-label="Totals" tabindex="0">${stats(state)}${scoreDetails(state)}</div>
  </section>`;
}

/** Every panel, round the arena. */
export function workbench(showing: Showing<ReaderState>): TemplateResult {
  const { state } = showing;
  const { settingsOpen, inspectorOpen } = state.view;
  const code = codePanel(state);
  const classes = {
    'why-shot': state.view.inspector === 'why-shot',
    'with-inspector': inspectorOpen,
    folded: !settingsOpen && !inspectorOpen && code === nothing,
  };
  const panels = html`<div class="panels">
    ${settingsOpen ? settings(state) : nothing}${code}${inspectorOpen ? inspector(state) : nothing}
  </div>`;
  // Each recorded battle gets new panels, so that they open scrolled to its name.
  return html`<div class="workbench ${classMap(classes)}">
    <div class="player">${arenaPane(showing)}${transport(state)}</div>
    <div class="panel-area">${rewindNote(state)}${keyed(state.battle.open, panels)}</div>
  </div>`;
}
