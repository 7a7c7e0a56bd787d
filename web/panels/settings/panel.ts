// The left-hand panel: presets, and every setting of the scene.

import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Plus, X } from 'lucide';
import { withoutBot } from '../../scene/edit.ts';
import { limits } from '../../scene/limits.ts';
import { isSame } from '../../scene/playthrough.ts';
import { findPreset, presets } from '../../scene/presets.ts';
import { type Bot, botSchema } from '../../scene/schema.ts';
import { settingsOf } from '../../scene/setting.ts';
import { presetOrigin, presetScene, stemOf } from '../../state/origin.ts';
import type { Uses } from '../../state/reader-state.ts';
import { icon, iconButton, inputOf } from '../../ui/widgets.ts';
import { botDot } from '../bot-dot.ts';
import { loadPicker } from '../bot-picker/slot.ts';
import { control } from './controls.ts';
import { botGroups, type Field, fieldOf, type SettingsState, sceneSettings } from './field.ts';

export function presetPicker({ doc, player }: Uses<'doc' | 'player'>): TemplateResult {
  const { scene, title } = doc;
  const { preset } = doc.origin;
  const untouched = preset?.title === title && isSame(presetScene(preset, scene.rules), scene);
  const choose = (event: Event): void => {
    void doc.open(presetOrigin(findPreset(inputOf(event).value), scene.rules));
    player.playing = true;
  };
  const topics = [...new Set(presets.map(({ topic }) => topic))].map(
    (topic) => html`<optgroup label=${topic}>
      ${presets
        .filter((it) => it.topic === topic)
        .map(
          (it) =>
            html`<option value=${it.name} .selected=${live(untouched && it === preset)}>${it.title}</option>`,
        )}
    </optgroup>`,
  );
  return html`<select aria-label="Preset" @change=${choose}>
      <option value="" disabled ?hidden=${untouched} .selected=${live(!untouched)}>
        ${preset?.title === title ? `${title} (edited)` : title}
      </option>
      ${topics}
    </select>`;
}

/** A preset's own words do not fit a scene that the reader has named. */
function aboutScene({ doc: { title, origin } }: Uses<'doc'>): string | undefined {
  const { preset } = origin;
  if (!preset || stemOf(title) === preset.title) return preset?.description;
  return `“${title}” is your own scene, made from a preset.`;
}

/** Folded, it shows the value of its first choice. The rarer settings are folded again inside. */
export function section(label: string, fields: Field[], open = false): TemplateResult {
  const shown = fields.filter(({ effective }) => effective);
  const usual = shown.filter(({ setting }) => !setting.advanced);
  const rare = shown.filter(({ setting }) => setting.advanced);
  // By name, so that a control keeps its element, and the pointer, as others come and go.
  const controls = (some: Field[]): unknown =>
    repeat(
      some,
      ({ name }) => name,
      (it) => control(it),
    );
  const choices = shown.filter(({ setting }) => setting.kind === 'choice');
  const lead = choices.find(({ name }) => name === 'walls.smoothing') ?? choices[0];
  const gist = lead?.setting.kind === 'choice' ? lead.setting.options[String(lead.value)] : '';
  return html`<details class="section" ?open=${open}>
    <summary>${label}<span class="gist">${gist}</span></summary>
    ${controls(usual)}
    ${rare.length > 0 ? html`<details class="more"><summary>More</summary>${controls(rare)}</details>` : nothing}
  </details>`;
}

/** The group of settings that what is on show is about. */
function groupInView({ doc, view }: SettingsState): keyof typeof botGroups | undefined {
  const armed = doc.scene.bots[view.selected]?.gun.type !== 'none';
  if (view.inspector === 'why-shot') return armed ? 'gun' : undefined;
  if (view.inspector === 'why-dodge') return 'movement';
  return doc.origin.preset?.settings ?? 'walls';
}

function botSections(state: SettingsState): TemplateResult {
  const bots = [state.view.selected];
  const open = groupInView(state);
  const groups = Object.entries(botGroups).map(([group, { label, settings }]) => {
    const fields = settings.map(([key, it]) => fieldOf(state, `${group}.${key}`, it, bots));
    return section(label, fields, group === open);
  });
  const own = settingsOf(botSchema).map(([key, setting]) => fieldOf(state, key, setting, bots));
  const java = own.filter(({ name }) => name === 'robot');
  const rest = own.filter((it) => !java.includes(it));
  const isRobot = Boolean(java[0]?.value);
  return html`${isRobot ? nothing : groups}${section('Java robot', java, isRobot)}${section('Name and start', rest)}`;
}

function addBot(state: SettingsState, button: Element): void {
  loadPicker().then(({ showAddBot }) => showAddBot(state, button), state.notices.refuse);
}

function removeBot({ doc, view }: Uses<'doc' | 'view'>): void {
  // A draft knows its bot by number, and the numbers are about to change.
  doc.applyDrafts();
  if (doc.drafts.length > 0) return;
  doc.edit(withoutBot(doc.scene, view.selected));
}

export function botChips({ battle: { scene }, view }: Uses<'battle' | 'view'>): TemplateResult {
  const choice = ({ name }: Bot, index: number): TemplateResult =>
    html`<label class="chip" title=${name}>
      <input type="radio" name="bot" .checked=${live(index === view.selected)}
        @change=${() => view.select(index)} />${botDot(index)}<span>${name}</span>
    </label>`;
  // Chromium never frees a removed radio button of a shadow root, nor its panel, unless a form owns it.
  return html`<form @submit=${(event: Event) => event.preventDefault()}>
    <div class="chips" role="radiogroup" aria-label="Bot">${scene.bots.map(choice)}</div>
  </form>`;
}

function botList(state: SettingsState): TemplateResult {
  const { scene } = state.doc;
  const { bots } = scene;
  return html`<div class="heading"><h2>Bots</h2>
      <button class="quiet" ?disabled=${bots.length >= limits.bots} aria-haspopup="dialog"
        @click=${({ currentTarget }: Event) => addBot(state, currentTarget as Element)}>
        ${icon(Plus)}Add bot
      </button>
      ${iconButton({
        label: 'Remove this bot',
        icon: X,
        disabled: bots.length <= (scene.mode === 'battle' ? 2 : 1),
        run: () => removeBot(state),
      })}
    </div>
    ${botChips(state)}`;
}

/** Keeps controls from being drawn again on each tick. */
export function whenSettingsChange(
  state: SettingsState,
  draw: () => unknown,
  ...others: unknown[]
): unknown {
  const { doc, battle, view, notices } = state;
  const { scene, origin, title, drafts } = doc;
  const viewing = [battle.scene, view.selected, view.embedded, view.heldSlider, notices.current];
  return guard([scene, origin, title, drafts, ...viewing, ...others], draw);
}

export function settingsPanel(state: SettingsState): unknown {
  return whenSettingsChange(
    state,
    () => {
      const fields = [...sceneSettings].map(([name, setting]) => fieldOf(state, name, setting));
      // The playground has the rules in its header.
      const battle = fields.filter(({ name }) => state.view.embedded || name !== 'rules');
      const about = aboutScene(state);
      return html`<div class="presets">${presetPicker(state)}${about ? html`<p>${about}</p>` : nothing}</div>
      ${botList(state)}${botSections(state)}
      <div class="heading"><h2>Scene</h2></div>
      ${section('Battle and arena', battle)}`;
    },
    state.view.inspector,
  );
}
