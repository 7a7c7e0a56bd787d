// A control for each kind of setting that the schema declares.
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { botColour } from '../../arena/palette.ts';
import { editScene } from '../../scene/edit.ts';
import { parseScene } from '../../scene/parse.ts';
import { isSame } from '../../scene/playthrough.ts';
import type { ChoiceSetting, Setting } from '../../scene/setting.ts';
import { inputOf } from '../../ui/widgets.ts';
import { customControls } from './custom-controls.ts';
import type { Field } from './field.ts';
import { numberControl } from './number-control.ts';

/** Whether it is a preset, some of whose settings have since been changed. */
function isChangedPreset({ state, name, bots: [bot = 0] = [], value, effective }: Field): boolean {
  if (!effective || !name.endsWith('.preset')) return false;
  const { scene } = state.battle.open;
  return !isSame(scene, parseScene(editScene(scene, ['bots', bot, ...name.split('.')], value)));
}

function choiceControl(field: Field, { options }: ChoiceSetting, label: unknown): TemplateResult {
  const { id, effective } = field;
  // It is then an option of its own, so that the preset itself can be chosen again.
  const changed = isChangedPreset(field) && { '': `${options[String(field.value)]} (changed)` };
  const value = changed ? '' : field.value;
  return html`<label for=${id}>${label}</label>
    <select id=${id} aria-describedby="${id}-help" ?disabled=${!effective}
      @change=${(event: Event) => field.set(inputOf(event).value)}>
      ${Object.entries({ ...changed, ...options }).map(
        ([option, text]) =>
          html`<option value=${option} .selected=${live(option === value)}>${text}</option>`,
      )}
    </select>`;
}

function switchControl(field: Field, label: unknown): TemplateResult {
  const { id, value, effective } = field;
  return html`<label for=${id}>${label}</label>
    <input id=${id} type="checkbox" role="switch" aria-describedby="${id}-help"
      ?disabled=${!effective} .checked=${live(value === true)}
      @change=${(event: Event) => field.set(inputOf(event).checked)} />`;
}

function controlOf(field: Field, label: unknown): unknown {
  const { setting } = field;
  switch (setting.kind) {
    case 'number':
      return numberControl(field, setting, label);
    case 'choice':
      return choiceControl(field, setting, label);
    case 'switch':
      return switchControl(field, label);
    case 'custom':
      return customControls[field.name]?.(field, label);
  }
}

export function inWords(setting: Setting, value: unknown): string {
  if (setting.kind === 'number')
    return `${value ?? setting.default}${setting.unit === '°' ? '°' : ''}`;
  if (setting.kind === 'choice') return setting.options[String(value)] ?? String(value);
  return setting.kind === 'switch' ? (value ? 'on' : 'off') : 'different';
}

/** While rewound to before a change, says what the bot was really using. */
function earlierValue({ setting, earlier }: Field): unknown {
  if (!earlier) return nothing;
  return html`<p class="earlier">At this tick it was <b>${inWords(setting, earlier.value)}</b></p>`;
}

/** The control for a setting, with its label and its line of help. */
export function control(field: Field, label: unknown = field.setting.label): unknown {
  const { setting, id, bots: [bot] = [], effective } = field;
  const inner = controlOf(field, label);
  if (!inner) return nothing;
  return html`<div class="setting ${setting.kind} ${effective ? '' : 'idle'}"
    .style=${bot === undefined ? '' : `--accent:${botColour(bot)}`}>
    ${inner}${earlierValue(field)}<p class="help" id="${id}-help">${setting.help}</p>
  </div>`;
}
