// The left-hand panel of a study: the file, its bots, and the gun on trial.
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { TriangleAlert, X } from 'lucide';
import { triedKey } from '../../arena/overlays/tried-bullets.ts';
import { botColour } from '../../arena/palette.ts';
import { clockAt } from '../../recorded/battle.ts';
import { enemiesOf } from '../../recorded/duel.ts';
import type { Setting } from '../../scene/setting.ts';
import type { RecordedViewer } from '../../state/recorded-viewer.ts';
import { count, icon, iconButton, inputOf } from '../../ui/widgets.ts';
import { botGroups, fieldOf, type SettingsState } from '../field.ts';
import { swatch } from '../legend.ts';
import { botChips, section, whenSettingsChange } from '../settings.ts';
import { counted, percent } from './wording.ts';

export { botInspector } from './bot-inspector.ts';

const recordedKey = {
  label: 'Recorded gun',
  shape: 'M10.8 6a.8.8 0 1 0 0 .01M12 6a2 2 0 1 0 0 .01M13 6a3 3 0 1 0 0 .01',
};

/** A script aims from inside a live battle, so it cannot be tried. */
function withoutScript(setting: Setting): Setting {
  if (setting.kind !== 'choice') return setting;
  const options = Object.entries(setting.options).filter(([type]) => type !== 'script');
  return { ...setting, options: Object.fromEntries(options) };
}

function fileCard(viewer: RecordedViewer): TemplateResult {
  const { battle } = viewer.view;
  const { source, ticks, arena, cutShort } = battle;
  const facts = [
    source === 'record' ? 'Battle record' : 'Gun log',
    counted(clockAt(battle, ticks - 1).round - clockAt(battle, 0).round + 1, 'round'),
    `${arena.width} × ${arena.height}`,
  ];
  return html`<div class="studied">
    <div class="heading"><h2>${viewer.name}</h2>
      ${iconButton({ label: 'Close the file', icon: X, run: () => viewer.close() })}
    </div>
    <p>${facts.join(' · ')}</p>
    ${cutShort ? html`<p class="warning" role="alert">${icon(TriangleAlert)}<span>${cutShort}</span></p>` : nothing}
  </div>`;
}

function enemyPicker(state: SettingsState, { view }: RecordedViewer): unknown {
  const enemies = enemiesOf(view.battle, state.view.selected);
  if (enemies.length < 2) return nothing;
  const choose = (event: Event): void => {
    view.choose(state.view.selected, Number(inputOf(event).value));
    state.changes.send();
  };
  const option = (bot: number): TemplateResult =>
    html`<option value=${bot} .selected=${live(bot === view.aiming?.pairing.enemy)}>${state.battle.scene.bots[bot]?.name}</option>`;
  return html`<label class="against"><span>Against</span>
    <select @change=${choose}>${enemies.map(option)}</select>
  </label>`;
}

function result(label: unknown, hits: number, shots: number, colour: string): TemplateResult {
  return html`<div .style="--accent:${colour};--filled:${hits / Math.max(1, shots)}">
    <dt>${label}</dt>
    <dd><span>${count(hits)} of ${count(shots)}</span><b>${percent(hits, shots)}</b></dd>
  </div>`;
}

function verdict(state: SettingsState, { view }: RecordedViewer): TemplateResult {
  const { aiming, battle } = view;
  const nameOf = (bot: number): string => state.battle.scene.bots[bot]?.name ?? '';
  const shooter = nameOf(state.view.selected);
  if (!aiming) return html`<p>${shooter} had no enemy in this battle.</p>`;
  if (battle.source === 'log' && state.view.selected === 1) {
    return html`<p>A gun log holds only the shooter’s bullets. Choose ${nameOf(0)} to retake them.</p>`;
  }
  if (aiming.gun.type === 'none') return html`<p>Choose a type of gun below.</p>`;
  const { progress, pairing, tried } = aiming;
  const { shots, hits, recordedHits } = aiming.verdict;
  const enemy = nameOf(pairing.enemy);
  if (progress === 1 && tried.length === 0)
    return html`<p>${shooter} fired no shots at ${enemy}.</p>`;
  const colour = botColour(state.view.selected);
  const recorded = html`${swatch({ ...recordedKey, colour })}${recordedKey.label}`;
  const left = tried.length - shots;
  return html`<dl class="results" aria-live="polite" aria-atomic="true" aria-busy=${progress < 1}>
      ${result(html`${swatch(triedKey)}${triedKey.label}`, hits, shots, triedKey.colour)}
      ${recordedHits === undefined ? nothing : result(recorded, recordedHits, shots, colour)}
    </dl>
    <progress aria-label="Retaking the shots" value=${progress} class=${progress < 1 ? '' : 'done'}></progress>
    <p><b>${enemy} was not dodging this gun.</b> If it is a bot that learns, this rate is too kind.
      ${battle.bots.length > 2 ? 'Bullets here pass through the other bots.' : ''}</p>
    ${left > 0 ? html`<p>Left out: ${counted(left, 'shot')} whose wave had not passed by the end of the round.</p>` : nothing}`;
}

function gunSettings(state: SettingsState): unknown {
  return whenSettingsChange(state, () => {
    // Each shot keeps its recorded power.
    const settings = botGroups.gun.settings.filter(([key]) => key !== 'firePower');
    const fields = settings.map(([key, it]) =>
      fieldOf(state, `gun.${key}`, withoutScript(it), [state.view.selected]),
    );
    // Where the panels stack, they would push the bot's profile far down.
    return section('This gun', fields, matchMedia('(width >= 920px)').matches);
  });
}

export function recordedPanel(state: SettingsState, viewer: RecordedViewer): TemplateResult {
  const { view } = viewer;
  const bots = (): unknown => html`${botChips(state)}${enemyPicker(state, viewer)}`;
  return html`${fileCard(viewer)}
    <div class="heading"><h2>Bots</h2></div>
    ${whenSettingsChange(state, bots, view.aiming?.pairing)}
    <div class="heading"><h2>What would this gun have hit?</h2></div>
    <div class="verdict">${verdict(state, viewer)}</div>
    ${gunSettings(state)}`;
}
