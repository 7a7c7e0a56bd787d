import { html, type TemplateResult } from 'lit/html.js';
import { ChevronDown } from 'lucide';
import { opponentLabel, rosterNames } from '../../experiments/opponents.ts';
import { fight, opponentIn } from '../../state/choice-of-opponent.ts';
import { icon } from '../../ui/widgets.ts';
import { showBotPicker } from '../bot-picker/picker.ts';
import type { RobotEditor, WritingState } from './robot-editor.ts';

export function opponentPicker(state: WritingState, editor: RobotEditor): TemplateResult {
  const { bot } = editor;
  const { scene } = state.doc;
  const chosen = opponentIn(scene, bot);
  const others = scene.bots.toSpliced(bot, 1).map(({ name }) => name);
  const label = chosen && rosterNames.includes(chosen) ? opponentLabel(chosen) : others.join(', ');
  const open = ({ currentTarget }: Event): void =>
    showBotPicker({
      title: 'Choose an opponent',
      near: currentTarget as Element,
      isChosen: ({ name }) => name !== undefined && name === chosen,
      choose(choices) {
        editor.apply();
        fight(
          state,
          bot,
          choices.flatMap(({ bots }) => bots),
        );
      },
    });
  return html`<button class="quiet opponent" aria-haspopup="dialog" aria-label="Opponent: ${label || 'Nobody'}"
    @click=${open}><span>${label || 'Nobody'}</span>${icon(ChevronDown)}</button>`;
}
