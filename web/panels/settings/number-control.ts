import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { trackDrag } from '../../arena/input/drag.ts';
import { largestMargin } from '../../scene/parse.ts';
import type { NumberSetting } from '../../scene/setting.ts';
import { inputOf } from '../../ui/widgets.ts';
import type { Field } from './field.ts';

function holdSlider(press: PointerEvent, { id, state }: Field, max: number): void {
  if (press.button !== 0) return;
  const { open } = state.battle;
  open.hold?.();
  state.view.update({ heldSlider: { id, max } });
  trackDrag(press, {
    end: () => {
      open.release?.();
      state.view.update({ heldSlider: undefined });
    },
  });
}

/** A slider, with a box for typing an exact value. */
export function numberControl(
  field: Field,
  setting: NumberSetting,
  label: unknown,
): TemplateResult {
  const { id, effective, state, draft } = field;
  const { min, step, unit } = setting;
  const value = Number(field.value ?? setting.default);
  const most = field.name === 'walls.margin' ? largestMargin(state.doc.scene.arena) : setting.max;
  const { heldSlider } = state.view;
  const usualMax =
    heldSlider?.id === id ? heldSlider.max : Math.min(most, setting.usualMax ?? most);
  const max = Math.max(value, usualMax);
  return html`<label for=${id}>${label}</label>
    <span class="value" title=${unit ?? nothing}>
      <input type="number" aria-label="${setting.label}, exact value" min=${min} max=${most}
        step=${setting.whole ? 1 : 'any'} ?disabled=${!effective} .value=${live(draft ?? String(value))}
        @input=${(event: Event) => field.type(inputOf(event).value)}
        @change=${(event: Event) => field.set(inputOf(event).valueAsNumber)}
      />${unit === '°' ? unit : nothing}
    </span>
    <input id=${id} type="range" aria-describedby="${id}-help" min=${min} max=${max} step=${step}
      ?disabled=${!effective} .value=${live(String(value))}
      .style="--filled:${(value - min) / (max - min)}"
      @pointerdown=${(press: PointerEvent) => holdSlider(press, field, max)}
      @input=${(event: Event) => field.set(inputOf(event).valueAsNumber, true)} />`;
}

/** One of several that make up another setting's control. */
export function innerNumberControl(field: Field, setting: NumberSetting): TemplateResult {
  return html`<div class="setting number wide">
    ${numberControl(field, setting, setting.label)}
    <p class="help" id="${field.id}-help">${setting.help}</p>
  </div>`;
}
