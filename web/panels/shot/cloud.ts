// The cloud of records, with its key and the choice of its axes.
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { shooterOf } from '../../arena/input/shot-picking.ts';
import { ShotFocus } from '../../arena/shot/focus.ts';
import { featureNames } from '../../scene/features.ts';
import { type Axis, axisLabel, axisNames } from '../axes.ts';
import type { Lab } from '../lab.ts';
import { inputOf, segmented } from '../widgets.ts';
import { CloudPicture } from './cloud-picture.ts';
import { plural } from './sentence.ts';

const pictures = new WeakMap<Lab, CloudPicture>();

/** The reader's choice, then the gun's heaviest features. An author's two make a flat map. */
function axesOf(lab: Lab): Axis[] {
  if (lab.axes.length === 2) return [...lab.axes];
  const weights = lab.scene.bots[shooterOf(lab)]?.gun.features ?? {};
  const unchosen = featureNames.filter((name) => !lab.axes.includes(name));
  const heaviest = unchosen.toSorted((a, b) => (weights[b] ?? -1) - (weights[a] ?? -1));
  // In the catalogue's order, so that the cloud does not flip as one weight passes another.
  const added = unchosen.filter((name) => heaviest.indexOf(name) < 3 - lab.axes.length);
  return [...lab.axes, ...added];
}

function axisPicker(lab: Lab, axes: Axis[], chosen: Axis, axis: number): TemplateResult {
  const choose = (event: Event): void =>
    lab.show({ axes: axes.with(axis, inputOf(event).value as Axis) });
  const option = (name: Axis): unknown =>
    html`<option value=${name} .selected=${live(name === chosen)}>${axisLabel(name)}</option>`;
  return html`<select aria-label="Cloud axis ${axis + 1}" title=${axisLabel(chosen)} @change=${choose}>
    ${axisNames.map(option)}
  </select>`;
}

export function cloud(lab: Lab): TemplateResult {
  const picture = pictures.get(lab) ?? new CloudPicture(lab);
  const axes = axesOf(lab);
  pictures.set(lab, picture);
  picture.update(axes);
  const zoom = (to: 'all' | 'near'): void => {
    picture.zoomed = to === 'near';
    lab.show();
  };
  const { first, end, total } = picture.points;
  const records = plural(end - first, 'record');
  const caption = end - first < total ? `The newest ${records}` : records;
  const pickers = html`<div class="pickers">
    ${guard([axes.join()], () => axes.map((name, axis) => axisPicker(lab, axes, name, axis)))}
  </div>`;
  return html`<figure class="cloud">
    <figcaption>${ShotFocus.of(lab).shot ? caption : 'Records'}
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
