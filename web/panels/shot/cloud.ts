// The cloud of records, with its key and the choice of its axes.

import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { featureNames } from '../../scene/features.ts';
import { type Axis, axisLabel, axisNames } from '../../state/cloud-axes.ts';
import { plural } from '../../text/numbers.ts';
import { inputOf, segmented } from '../../ui/widgets.ts';
import type { InspectorState } from '../inspector/inspector.ts';
import { CloudPicture } from './cloud-picture.ts';

const pictures = new WeakMap<InspectorState['shot'], CloudPicture>();

/** The reader's choice, then the gun's heaviest features. An author's two make a flat map. */
function axesOf(state: InspectorState): Axis[] {
  if (state.view.axes.length === 2) return [...state.view.axes];
  const weights = state.battle.scene.bots[state.shot.shooter]?.gun.features ?? {};
  const unchosen = featureNames.filter((name) => !state.view.axes.includes(name));
  const heaviest = unchosen.toSorted((a, b) => (weights[b] ?? -1) - (weights[a] ?? -1));
  // In the catalogue's order, so that the cloud does not flip as one weight passes another.
  const added = unchosen.filter((name) => heaviest.indexOf(name) < 3 - state.view.axes.length);
  return [...state.view.axes, ...added];
}

function axisPicker(
  state: InspectorState,
  axes: Axis[],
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
  const picture = pictures.get(state.shot) ?? new CloudPicture(state);
  const axes = axesOf(state);
  pictures.set(state.shot, picture);
  picture.update(axes);
  const zoom = (to: 'all' | 'near'): void => {
    picture.zoomed = to === 'near';
    state.changes.send();
  };
  const { first, end, total } = picture.points;
  const records = plural(end - first, 'record');
  const caption = end - first < total ? `The newest ${records}` : records;
  const pickers = html`<div class="pickers">
    ${guard([axes.join()], () => axes.map((name, axis) => axisPicker(state, axes, name, axis)))}
  </div>`;
  return html`<figure class="cloud">
    <figcaption>${state.shot.current ? caption : 'Records'}
      ${segmented('Zoom', { all: 'All', near: 'Neighbours' }, picture.zoomed ? 'near' : 'all', zoom)}
    </figcaption>
    ${picture.element}
    <ul class="key">
      <li><i class="situation"></i>Situation</li>
      <li><i class="neighbour"></i>Neighbour</li>
      <li>GF −1<i class="ramp"></i>+1</li>
    </ul>
    ${axes.length === 2 ? nothing : pickers}
  </figure>`;
}
