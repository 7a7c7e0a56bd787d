// The cloud of records, with its key and the choice of its axes.

import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { type Axis, axisLabel, axisNames } from '../../state/cloud-axes.ts';
import { perReader } from '../../state/per-reader.ts';
import { plural } from '../../text/numbers.ts';
import { inputOf, segmented } from '../../ui/widgets.ts';
import type { InspectorState } from '../inspector/inspector.ts';
import { CloudPicture } from './cloud-picture.ts';

const pictureOf = perReader((state: InspectorState) => new CloudPicture(state));

function axisPicker(
  state: InspectorState,
  axes: readonly Axis[],
  chosen: Axis,
  axis: number,
): TemplateResult {
  const choose = (event: Event): void =>
    state.view.update({ axes: axes.with(axis, inputOf(event).value as Axis) });
  const option = (name: Axis): unknown =>
    html`<option value=${name} .selected=${live(name === chosen)}>${axisLabel(name)}</option>`;
  return html`<select aria-label="Cloud axis ${axis + 1}" title=${axisLabel(chosen)} @change=${choose}>
    ${axisNames.map(option)}
  </select>`;
}

export function cloud(state: InspectorState): TemplateResult {
  const picture = pictureOf(state);
  const {
    axes,
    zoomed,
    points: { first, end, total },
  } = picture.contents;
  const zoom = (to: 'all' | 'near'): void => state.view.update({ cloudZoomed: to === 'near' });
  const records = plural(end - first, 'record');
  const caption = end - first < total ? `The newest ${records}` : records;
  const pickers = html`<div class="pickers">
    ${guard([axes.join()], () => axes.map((name, axis) => axisPicker(state, axes, name, axis)))}
  </div>`;
  return html`<figure class="cloud">
    <figcaption>${state.shot.current ? caption : 'Records'}
      ${segmented('Zoom', { all: 'All', near: 'Neighbours' }, zoomed ? 'near' : 'all', zoom)}
    </figcaption>
    ${picture.draw()}
    <ul class="key">
      <li><i class="situation"></i>Situation</li>
      <li><i class="neighbour"></i>Neighbour</li>
      <li>GF −1<i class="ramp"></i>+1</li>
    </ul>
    ${axes.length === 2 ? nothing : pickers}
  </figure>`;
}
