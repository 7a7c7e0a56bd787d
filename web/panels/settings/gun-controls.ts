import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import {
  type FeatureName,
  type FeatureWeights,
  featureNames,
  features,
  largestWeight,
} from '../../scene/features.ts';
import { aboutGun, aimingTypes, type VirtualGun, virtualGunSchema } from '../../scene/gun.ts';
import { limits } from '../../scene/limits.ts';
import { isSame } from '../../scene/playthrough.ts';
import type { NumberSetting } from '../../scene/setting.ts';
import { inputOf } from '../../ui/widgets.ts';
import { type CustomControl, fieldOf } from './field.ts';
import { innerNumberControl } from './number-control.ts';

export function weightSetting(name: FeatureName): NumberSetting {
  const { label, help } = features[name];
  return {
    kind: 'number',
    label: `${label} weight`,
    help,
    min: 0,
    max: largestWeight,
    usualMax: 10,
    step: 0.1,
    default: 0,
  };
}

/** A slider for each feature that the gun lists. One that is slid to 0 stays, to be slid back. */
export const featuresControl: CustomControl = (field, label) => {
  const weights = (field.value ?? {}) as FeatureWeights;
  const listed = featureNames.filter((name) => weights[name] !== undefined);
  const others = featureNames.filter((name) => weights[name] === undefined);
  const slider = (name: FeatureName): unknown => {
    const setting = weightSetting(name);
    const weight = fieldOf(field.state, `${field.name}.${name}`, setting, field.bots);
    return innerNumberControl({ ...weight, effective: field.effective }, setting);
  };
  const add = (event: Event): void => field.set({ ...weights, [inputOf(event).value]: 1 });
  const option = (name: FeatureName): unknown =>
    html`<option value=${name} title=${features[name].help}>${features[name].label}</option>`;
  return html`<span class="label">${label}</span>
    <select class="adder" aria-label="Add a feature" ?disabled=${!field.effective || others.length === 0}
      @change=${add} .value=${live('')}>
      <option value="" hidden>Add…</option>${others.map(option)}
    </select>
    ${listed.map(slider)}`;
};

/** Clustering is listed by its presets. */
const plainTypes = aimingTypes.filter((type) => type !== 'clustering');

/** The guns that one click adds. A scene file may list others. */
export const usualVirtualGuns: readonly (readonly [string, VirtualGun])[] = Object.entries({
  ...Object.fromEntries(plainTypes.map((type) => [aboutGun(type)?.label ?? type, { type }])),
  Textbook: { preset: 'textbook' },
  Tuned: { preset: 'tuned' },
}).map(([name, gun]) => [name, virtualGunSchema.parse(gun)]);

export const virtualGunsControl: CustomControl = ({ value, set, effective }, label) => {
  const guns = (value ?? []) as VirtualGun[];
  const chips = usualVirtualGuns.map(([name, gun]) => {
    const rest = guns.filter((other) => !isSame(other, gun));
    const on = rest.length < guns.length;
    return html`<label class="chip">
      <input type="checkbox" .checked=${live(on)} @change=${() => set(on ? rest : [...guns, gun])}
        ?disabled=${!effective || (!on && guns.length >= limits.virtualGuns)} /><span>${name}</span>
    </label>`;
  });
  return html`<span class="label">${label}</span><span class="figure">${guns.length || nothing}</span>
    <div class="chips wide" role="group" aria-label="Virtual guns">${chips}</div>`;
};
