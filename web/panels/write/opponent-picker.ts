import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import { against, opponents, rosterNames } from '../../experiments/opponents.ts';
import { sampleNames } from '../../robots/samples.ts';
import { parseScene } from '../../scene/parse.ts';
import { isSame } from '../../scene/recording.ts';
import type { Scene } from '../../scene/schema.ts';
import { inputOf } from '../../ui/widgets.ts';
import type { RobotEditor, WritingState } from './robot-editor.ts';

/** The scene with that opponent in place of the other bots, and the place of the reader's bot in it. */
function matchWith(name: string, scene: Scene, bot: number): { scene: Scene; bot: number } {
  const builtIn = rosterNames.find((it) => it === name);
  if (builtIn) return against(builtIn, { scene, bot });
  const place = Math.min(bot, 1);
  const bots = [{ robot: { main: name } } as unknown].toSpliced(place, 0, scene.bots[bot]);
  return { scene: parseScene({ ...scene, mode: 'battle', bots }), bot: place };
}

/** Which of the list the other bots are, if any. */
function opponentIn(scene: Scene, bot: number): string | undefined {
  const others = scene.bots.toSpliced(bot, 1);
  const robot = others.length === 1 ? others[0]?.robot : undefined;
  if (robot) return robot.files || robot.jar ? undefined : robot.main;
  const namesIn = ({ bots }: Scene): string[] => bots.map(({ name }) => name);
  return rosterNames.find((name) =>
    isSame(namesIn(against(name, { scene, bot }).scene), namesIn(scene)),
  );
}

export function opponentPicker(state: WritingState, editor: RobotEditor): TemplateResult {
  const { doc, view, player, notices } = state;
  const chosen = opponentIn(doc.scene, editor.bot);
  const choose = (event: Event): void => {
    const { value } = inputOf(event);
    // A draft knows its bot by number, and the numbers may be about to change.
    editor.apply();
    doc.applyDrafts();
    if (doc.drafts.length > 0) return;
    const match = notices.attempt(() => matchWith(value, doc.scene, editor.bot));
    if (!match) return;
    void doc.restartWith(match.scene);
    view.openRobot(match.bot);
    player.playing = true;
  };
  const option = (value: string, label: string): TemplateResult =>
    html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`;
  const others = doc.scene.bots.toSpliced(editor.bot, 1).map(({ name }) => name);
  return html`<select aria-label="Opponent" @change=${choose}>
    <option value="" disabled ?hidden=${chosen !== undefined} .selected=${live(!chosen)}>
      ${others.join(', ') || 'Nobody'}
    </option>
    <optgroup label="Tanklab’s bots">
      ${rosterNames.map((name) => option(name, opponents[name].label))}
    </optgroup>
    <optgroup label="Robocode’s samples">
      ${sampleNames.map((name) => option(name, name.replace('sample.', '')))}
    </optgroup>
  </select>`;
}
