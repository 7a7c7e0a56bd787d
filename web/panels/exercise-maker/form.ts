// The teacher's form, in the order in which an exercise is thought of.
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Trash2, X } from 'lucide';
import {
  variesStart,
  withBattleCount,
  withBattles,
  withOpponents,
  withScene,
} from '../../exercises/draft.ts';
import { mostBattles } from '../../exercises/exercise.ts';
import { limits } from '../../scene/limits.ts';
import { parseScene } from '../../scene/parse.ts';
import type { Entry } from '../../state/scene-library.ts';
import { iconButton, inputOf } from '../../ui/widgets.ts';
import { loadPicker } from '../bot-picker/slot.ts';
import { codeBoxes } from './code-boxes.ts';
import { numberBox } from './fields.ts';
import { goalRows } from './goal-rows.ts';
import type { Maker } from './maker.ts';

export interface FormHost {
  /** My scenes, from the playground. */
  scenes: readonly Entry[];
  /** Shows whatever it throws. */
  attempt(action: () => unknown): void;
}

function chooser(maker: Maker): unknown {
  const stored = maker.saved.value;
  const saved = stored.some(({ key }) => key === maker.key) ? stored : [maker, ...stored];
  const choose = (event: Event): void => {
    const chosen = saved.find(({ key }) => key === inputOf(event).value);
    if (chosen) maker.open(chosen);
    else maker.begin();
  };
  const run = (): void => {
    if (confirm(`Delete “${maker.draft.title}”? Links and files that you shared still work.`))
      maker.remove();
  };
  return html`<p class="chooser"><select aria-label="My exercises" @change=${choose}>
      ${saved.map(({ key, draft }) => html`<option value=${key} .selected=${live(key === maker.key)}>${draft.title || 'No title'}</option>`)}
      <option value="" .selected=${live(false)}>A new exercise…</option>
    </select>${iconButton({ label: 'Delete this exercise', icon: Trash2, run })}</p>`;
}

function battleFields(maker: Maker, { scenes, attempt }: FormHost): TemplateResult {
  const { draft } = maker;
  const { scene, bot, battles, ticks } = draft;
  const names = scene.bots.toSpliced(bot, 1).map(({ name }) => name);
  const pick = ({ currentTarget }: Event): void =>
    attempt(async () =>
      (await loadPicker()).showBotPicker({
        title: 'Choose the opponent',
        near: currentTarget as Element,
        first: { label: 'Nobody', bots: [] },
        choose: (choices) =>
          maker.edit(
            withOpponents(
              maker.draft,
              choices.flatMap(({ bots }) => bots),
            ),
          ),
      }),
    );
  const takeScene = (event: Event): void => {
    const list = inputOf(event);
    const entry = scenes.find(({ id }) => id === list.value);
    list.value = '';
    if (entry) attempt(() => maker.edit(withScene(draft, parseScene(entry.scene), entry.bot)));
  };
  const setBattles = (count = 1): void =>
    maker.edit(withBattleCount(draft, Math.min(mostBattles, Math.max(1, Math.round(count)))));
  const vary = (event: Event): void =>
    maker.edit(withBattles(draft, Math.max(2, battles.length), inputOf(event).checked));
  const starts = scene.bots[bot]?.start
    ? html`<label class="tick"><input type="checkbox" .checked=${variesStart(draft)} @change=${vary} />
        Start the student’s tank in a new place each time</label>`
    : html`<p class="aside">The student’s tank starts in a new place each time.</p>`;
  const fromScenes =
    scenes.length > 0
      ? html`<select aria-label="Use one of My scenes" @change=${takeScene}>
          <option value="" hidden>Or use one of My scenes…</option>
          ${scenes.map(({ id, title }) => html`<option value=${id}>${title}</option>`)}
        </select>`
      : html`<p class="aside">To place the tanks yourself, make a scene in the playground. It will be offered here.</p>`;
  return html`<p>Opponent <button class="outline opponent" aria-haspopup="dialog" @click=${pick}>${names.join(', ') || 'Nobody'}</button></p>
    ${fromScenes}
    <p>Time limit ${numberBox('Time limit', ticks, (it = 1000) => maker.edit({ ticks: it }))} ticks
      <span class="aside">(30 make a second)</span></p>
    <p>Judge it on ${numberBox('Battles', battles.length, setBattles)} battles</p>${starts}`;
}

function hintFields(maker: Maker): TemplateResult {
  const { hints } = maker.draft;
  const row = (hint: string, at: number): TemplateResult => {
    const type = (event: Event): void =>
      maker.edit({ hints: hints.with(at, inputOf(event).value) });
    const run = (): void => maker.edit({ hints: hints.toSpliced(at, 1) });
    return html`<p><textarea aria-label="Hint ${at + 1}" placeholder="Hint ${at + 1}" maxlength="2000" .value=${live(hint)} @input=${type}></textarea>
      ${iconButton({ label: `Remove hint ${at + 1}`, icon: X, run })}</p>`;
  };
  return html`${hints.map(row)}
    <p><button class="outline" @click=${() => maker.edit({ hints: [...hints, ''] })}>Add a hint</button></p>`;
}

export function makerForm(maker: Maker, host: FormHost): TemplateResult {
  const { title, text, goal, starter } = maker.draft;
  const typed = (field: 'title' | 'text') => (event: Event) =>
    maker.edit({ [field]: inputOf(event).value });
  const ownSentence = html`<label>Your own sentence for it
    <input type="text" maxlength="300" placeholder="Leave it empty to have one made" .value=${live(goal ?? '')}
      @input=${(event: Event) => maker.edit({ goal: inputOf(event).value || undefined })} /></label>`;
  const code = html`${codeBoxes(maker, 'starter', 'Students begin with this.')}
    ${codeBoxes(maker, 'solution', 'You may leave it empty. Students see it only if you choose so when you share.')}`;
  const step = (name: string, fields: unknown): TemplateResult =>
    html`<fieldset><legend>${name}</legend>${fields}</fieldset>`;
  return html`<section class="maker" aria-labelledby="maker-title">
    <h2 id="maker-title">Set an exercise</h2>${chooser(maker)}
    ${step(
      '1. The task',
      html`<label>Title <input type="text" maxlength=${limits.titleLength} .value=${live(title)} @input=${typed('title')} /></label>
        <label>Instructions <textarea maxlength="10000" .value=${live(text)} @input=${typed('text')}></textarea></label>`,
    )}
    ${step('2. The goal', [goalRows(maker), ownSentence])}
    ${step('3. The battle', battleFields(maker, host))}
    ${step('4. Code and hints', [starter ? code : nothing, hintFields(maker)])}
  </section>`;
}
