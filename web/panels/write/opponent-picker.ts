import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import { opponentLabel, rosterNames } from '../../experiments/opponents.ts';
import { sampleNames } from '../../robots/samples.ts';
import { fight, opponentIn, opponentsNamed } from '../../state/choice-of-opponent.ts';
import { inputOf } from '../../ui/widgets.ts';
import type { RobotEditor, WritingState } from './robot-editor.ts';

export function opponentPicker(state: WritingState, editor: RobotEditor): TemplateResult {
  const { doc, notices } = state;
  const { bot } = editor;
  const chosen = opponentIn(doc.scene, bot);
  const choose = (event: Event): void => {
    editor.apply();
    notices.attempt(() => fight(state, bot, opponentsNamed(inputOf(event).value, doc.scene, bot)));
  };
  const option = (value: string, label: string): TemplateResult =>
    html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`;
  const others = doc.scene.bots.toSpliced(bot, 1).map(({ name }) => name);
  return html`<select aria-label="Opponent" @change=${choose}>
    <option value="" disabled ?hidden=${chosen !== undefined} .selected=${live(!chosen)}>
      ${others.join(', ') || 'Nobody'}
    </option>
    <optgroup label="Tanklab’s bots">
      ${rosterNames.map((name) => option(name, opponentLabel(name)))}
    </optgroup>
    <optgroup label="Robocode’s samples">
      ${sampleNames.map((name) => option(name, name.replace('sample.', '')))}
    </optgroup>
  </select>`;
}
