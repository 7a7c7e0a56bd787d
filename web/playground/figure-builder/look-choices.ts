// The figure's view, overlays and time.
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { overlays } from '../../arena/overlays/index.ts';
import { viewPicker } from '../../element/view-tools.ts';
import { swatch } from '../../panels/legend/legend.ts';
import { speedPicker } from '../../panels/timeline/transport.ts';
import { count } from '../../text/numbers.ts';
import { inputOf } from '../../ui/widgets.ts';
import { checkbox, type Editing, group } from './fields.ts';
import { latestTick } from './figure.ts';
import type { Preview } from './preview.ts';

export function viewChoices({ figure, change }: Editing, { inside }: Preview): TemplateResult {
  const { state, display } = inside;
  const { bots } = figure.scene;
  const studied = html`<label class="inline"><span>Explains</span>
    <select @change=${(event: Event) => change({ bot: Number(inputOf(event).value) })}>
      ${bots.map(({ name }, bot) => html`<option value=${bot} .selected=${bot === figure.bot}>${name}</option>`)}
    </select>
  </label>`;
  const ticks = overlays.toReversed().map(({ name, label, keys }) => {
    const others = figure.overlays.filter((it) => it !== name);
    return checkbox(html`${label}${keys.map(swatch)}`, figure.overlays.includes(name), (on) =>
      change({ overlays: on ? [...others, name] : others }),
    );
  });
  const shown = overlays.filter(({ name }) => figure.overlays.includes(name));
  return html`<div class="view-choices">
      <div class="inline"><span>View</span>${viewPicker({ state, arena: display.arena })}</div>
      ${bots.length > 1 ? studied : nothing}
    </div>
    ${group('Overlays', shown.map(({ label }) => label).join(', ') || 'None', ticks)}`;
}

/** Whether the last tick that was typed was refused. */
const refused = signal(false);

function tickField(
  label: string,
  tick: number | undefined,
  preview: Preview,
  set: (tick: number | undefined) => void,
): TemplateResult {
  const take = (box: HTMLInputElement): void => {
    refused.value = !box.validity.valid;
    if (box.validity.valid) set(box.value === '' ? undefined : box.valueAsNumber);
    else box.value = String(tick ?? '');
  };
  const takeShown = ({ currentTarget }: Event): void => {
    const box = (currentTarget as Element).parentElement?.querySelector('input');
    if (box) take(Object.assign(box, { value: preview.element.state?.tick ?? 0 }));
  };
  return html`<div class="inline">
    <label><span>${label}</span>
      <input type="number" min="0" max=${latestTick} placeholder=${tick === undefined ? 'Never' : nothing} .value=${String(tick ?? '')}
        @change=${(event: Event) => take(inputOf(event))} />
    </label>
    <button class="quiet" aria-label="${label}: now" title="The tick that the preview is on" @click=${takeShown}>Now</button>
  </div>`;
}

export function timeChoices({ figure, change }: Editing, preview: Preview): TemplateResult {
  const { tick, loop = Infinity } = figure;
  const fault = refused.value
    ? `A tick is a whole number from 0 to ${count(latestTick)}.`
    : loop <= tick && 'It will not loop, since that tick is not after the opening one.';
  const gist =
    loop > tick && loop < Infinity
      ? `Ticks ${count(tick)} to ${count(loop)}`
      : `From tick ${count(tick)}`;
  const body = html`${tickField('Opens at tick', tick, preview, (it) => change({ tick: it ?? 0 }))}
    ${tickField('Loops at tick', figure.loop, preview, (it) => change({ loop: it }))}
    ${fault ? html`<p class="fault" role="alert">${fault}</p>` : nothing}
    <div class="inline"><span>Speed</span>${speedPicker(preview.inside.state)}</div>
    ${checkbox('Plays by itself', figure.autoplay, (autoplay) => change({ autoplay }))}
    ${checkbox('Starts again when a reader changes it', figure.rerun, (rerun) => change({ rerun }))}`;
  return group('Time', gist, body, true);
}
