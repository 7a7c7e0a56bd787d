// The ways from the playground to a robot. All that they lead to loads when it is first used.
import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { loadPart } from '../../files/own-parts.ts';
import type { BuildProgress } from '../../robots/built.ts';
import { sampleNames } from '../../robots/samples.ts';
import type { Robot } from '../../scene/robot.ts';
import { makeRobot, starterRobot } from '../../state/written-robot.ts';
import { inputOf } from '../../ui/widgets.ts';
import type { CustomControl, SettingsState } from '../settings/field.ts';

async function editAsJava(state: SettingsState, bot: number): Promise<void> {
  const { robotOfBot } = await loadPart(import('../../export/as-robot.ts'));
  state.doc.applyDrafts();
  const { robot, notes } = robotOfBot(state.doc.scene, bot);
  if (!makeRobot(state, bot, robot)) return;
  state.view.openRobot(bot);
  if (notes.length > 0) state.notices.show(new Error(notes.join('\n')));
}

/** What runs the bot, and the way to its code. */
export const robotControl: CustomControl = ({ state, id, bots: [bot = 0] = [], value }) => {
  const robot = value as Robot | undefined;
  const own = Boolean(robot?.files ?? robot?.jar);
  const chosen = own ? 'own' : (robot?.main ?? '');
  const choose = (event: Event): void => {
    const { value: main } = inputOf(event);
    if (main !== 'new') makeRobot(state, bot, main ? { main } : undefined);
    else if (makeRobot(state, bot, starterRobot)) state.view.openRobot(bot);
  };
  const option = (name: string, label: string): unknown =>
    html`<option value=${name} .selected=${live(name === chosen)}>${label}</option>`;
  const open = (): void => {
    if (robot) state.view.openRobot(bot);
    else editAsJava(state, bot).catch(state.notices.refuse);
  };
  return html`<label for=${id}>Run by</label>
    <select id=${id} aria-describedby="${id}-help" @change=${choose}>
      ${option('', 'Its settings')}${own && robot ? option('own', robot.main) : nothing}
      ${option('new', 'A new robot')}
      <optgroup label="Robocode’s samples">
        ${sampleNames.map((name) => option(name, name.replace('sample.', '')))}
      </optgroup>
    </select>
    <button class="solid wide" @click=${open}>${robot ? 'Open its Java' : 'Edit as Java'}</button>`;
};

/** Shown over the arena while the compiler is downloaded, and while a robot is built. */
export function buildingNote({ stage, message, fraction }: BuildProgress, name = ''): unknown {
  const isBuilding = stage === 'compiling' || stage === 'linking';
  return html`<div class="notice building" role="status">
    <p>${isBuilding ? `Building ${name}…` : message}</p>
    <progress aria-label="Progress" value=${fraction ?? nothing}></progress>
  </div>`;
}
