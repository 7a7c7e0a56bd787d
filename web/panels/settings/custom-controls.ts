import { live } from 'lit/directives/live.js';
import { html } from 'lit/html.js';
import { Plus, Shuffle, Trash2 } from 'lucide';
import { withDestination, withRoute } from '../../arena/input/scene-edits.ts';
import { limits } from '../../scene/limits.ts';
import type { Bot, Point } from '../../scene/schema.ts';
import { iconButton, inputOf } from '../../ui/widgets.ts';
import { sourceControl } from '../editor/slot.ts';
import { robotControl } from '../write/slot.ts';
import type { CustomControl } from './field.ts';
import { featuresControl, virtualGunsControl } from './gun-controls.ts';

const waypoints: CustomControl = ({ state: { doc }, bots: [bot = 0] = [], value }, label) => {
  const { length } = (value ?? []) as Point[];
  return html`<span class="label">${label}</span>
    <span class="row"><span class="figure">${length}</span>
      ${iconButton({
        label: 'Add a point',
        icon: Plus,
        key: 'N',
        run: () => doc.edit(withDestination(doc.scene, bot)),
      })}
      ${iconButton({
        label: 'Remove the last point',
        icon: Trash2,
        disabled: length === 0,
        run: () => doc.edit(withRoute(doc.scene, bot, (route) => route.slice(0, -1))),
      })}
    </span>`;
};

const name: CustomControl = ({ id, value, draft, set, type }, label) =>
  html`<label for=${id}>${label}</label>
    <input id=${id} type="text" maxlength=${limits.nameLength} .value=${live(draft ?? value)}
      @input=${(event: Event) => type(inputOf(event).value)}
      @change=${(event: Event) => set(inputOf(event).value.trim())} />`;

const start: CustomControl = ({ value, set }, label) => {
  const place = value as Bot['start'];
  return html`<span class="label">${label}</span>
    <span class="row">
      <span class="figure">${place ? `${place.x}, ${place.y}, ${place.heading}°` : 'By the seed'}</span>
      ${iconButton({
        label: 'Let the seed place it',
        icon: Shuffle,
        disabled: !place,
        run: () => set(undefined),
      })}
    </span>`;
};

/** For the schema's custom settings, by dotted name. One that is not listed has no control. */
export const customControls: Readonly<Record<string, CustomControl>> = {
  name,
  start,
  robot: robotControl,
  'movement.waypoints': waypoints,
  'movement.source': sourceControl,
  'gun.features': featuresControl,
  'gun.virtualGuns': virtualGunsControl,
  'gun.source': sourceControl,
};
