import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Undo2 } from 'lucide';
import { isCrowded } from '../arena/palette.ts';
import { botDot } from '../panels/bot-dot.ts';
import { codePanel } from '../panels/editor/slot.ts';
import { probeStepper } from '../panels/heading/probe-stepper.ts';
import { inspectors, sentenceOf } from '../panels/inspector/tabs.ts';
import { legend, overlayMenu } from '../panels/legend/legend.ts';
import { control } from '../panels/settings/controls.ts';
import { fieldOf, type SettingsState, sceneSettings } from '../panels/settings/field.ts';
import { whenSettingsChange } from '../panels/settings/panel.ts';
import { gaugeStrip } from '../panels/stats/gauges.ts';
import { scoreViews } from '../panels/stats/score-slot.ts';
import { stats } from '../panels/stats/table.ts';
import { takeHome } from '../panels/take-home/slot.ts';
import { rewindNote } from '../panels/timeline/rewind-note.ts';
import { timeline } from '../panels/timeline/timeline.ts';
import { playAction, resetAction, speedPicker, stepAction } from '../panels/timeline/transport.ts';
import { labelOf } from '../scene/bot-settings.ts';
import { sliderSettings } from '../scene/sliders.ts';
import type { ReaderState, Uses } from '../state/reader-state.ts';
import { icon, iconButton } from '../ui/widgets.ts';
import { arenaArea, type Showing } from './arena-area.ts';
import { botsCalled, type Controls, type PickedSetting } from './attributes.ts';
import { frameAction, fullScreenButton, viewPicker } from './view-tools.ts';

function pickedControl(
  state: SettingsState,
  { name, setting, owner }: PickedSetting,
  subject: number | undefined,
): unknown {
  const { scene } = state.doc;
  if (sceneSettings.has(name)) return control(fieldOf(state, name, setting));
  const bots =
    owner === undefined
      ? [Math.min(subject ?? state.view.selected, scene.bots.length - 1)]
      : botsCalled(scene, owner);
  // Until its scene has arrived, the control of an unknown bot just keeps its place.
  const [bot = scene.bots.length] = bots;
  const own = scene.bots[bot];
  const slider = own && sliderSettings(own).get(name);
  const shown = slider ? { ...slider, label: labelOf(name, own) } : setting;
  const field = fieldOf(state, name, shown, bots.length > 0 ? bots : [bot]);
  if (bots.length > 1 || scene.bots.length === 1) return control(field);
  const who = html`<span class="who">${botDot(bot)}<span>${scene.bots[bot]?.name}</span></span>`;
  return control(field, html`${who} ${shown.label}`);
}

/** Once the reader has changed the figure, the way back to what its author wrote. */
function restoreButton(
  { state, arena }: Showing<Uses<'doc' | 'player' | 'view'>>,
  subject: number | undefined,
): unknown {
  const { doc, player, view } = state;
  const handled = player.playthrough.inputs.length > doc.origin.playthrough.inputs.length;
  if (!doc.modified && !handled) return nothing;
  const restore = (): void => {
    // The button is about to go, and would take the focus with it.
    arena.element.focus({ preventScroll: true });
    void doc.revert();
    view.select(subject ?? doc.origin.bot ?? 0);
  };
  return html`<button class="quiet restore" title="Back to the figure as its author wrote it"
    @click=${restore}>${icon(Undo2)}<span>Restore</span></button>`;
}

/** The arena, with just the controls that an author picked. */
export function figure(
  showing: Showing<ReaderState>,
  { controls, subject }: { controls: Controls; subject: number | undefined },
  openInPlayground: unknown,
): TemplateResult {
  const { state } = showing;
  const { parts, settings } = controls;
  const part = (name: string, draw: () => unknown): unknown => (parts.has(name) ? draw() : nothing);
  const explanations = inspectors.map((inspector) => {
    const details = parts.has(`${inspector.name}.details`);
    if (!details && !parts.has(inspector.name)) return nothing;
    return html`<div class="explanation">
      ${sentenceOf(state, inspector)}
      ${details ? html`<div class="details">${inspector.details(state)}</div>` : nothing}
    </div>`;
  });
  const views = inspectors.flatMap(({ name, views = {} }) =>
    Object.entries(views).flatMap(([view, draw]) =>
      parts.has(`${name}.${view}`) ? [draw(state)] : [],
    ),
  );
  const picked = (): unknown =>
    html`<div class="picked">${settings.map((setting) => pickedControl(state, setting, subject))}</div>`;
  return html`<div class="figure-frame">
    <div class="arena-pane">
      <div class="arena-area">${arenaArea(showing)}</div>
      ${part('overlays', () => html`<div class="bar corner floating">${overlayMenu(state)}</div>`)}
    </div>
    ${part('legend', () => legend(state))}
    <div class="transport" role="group" aria-label="Time">
      <div class="buttons">
        ${part('play', () => iconButton(playAction(state)))}
        ${part('step', () => [stepAction(state, -1), stepAction(state, 1)].map(iconButton))}
        ${part('reset', () => iconButton(resetAction(state)))}
      </div>
      ${part('speed', () => speedPicker(state))}${part('view', () => viewPicker(showing))}
      ${part('timeline', () => timeline(state))}
      <div class="figure-tools">
        ${showing.arena.viewpoint?.moved ? iconButton(frameAction(showing)) : nothing}
        ${restoreButton(showing, subject)}${openInPlayground}${fullScreenButton(state)}
      </div>
    </div>
    ${rewindNote(state)}
    ${settings.length > 0 ? whenSettingsChange(state, picked, controls, subject) : nothing}
    ${part('probe', () => probeStepper(state))}${gaugeStrip(state, parts)}
    ${codePanel(state)}${explanations}${views.length > 0 ? html`<div class="views">${views}</div>` : nothing}
    ${part('stats', () => html`<div class="totals" role="group" aria-label="Totals" tabindex=${isCrowded(state.battle.scene) ? 0 : nothing}>${stats(state)}</div>`)}
    ${Object.entries(scoreViews).map(([name, draw]) => part(name, () => html`<div class="totals">${draw(state)}</div>`))}
    ${(['code', 'robot'] as const).map((kind) => part(kind, () => takeHome(state, kind)))}
  </div>`;
}
