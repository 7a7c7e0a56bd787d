// The Compare tab of "Write a bot": did my fix help?
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Bookmark, History, Trash2 } from 'lucide';
import { botColour } from '../../arena/palette.ts';
import type { Question } from '../../state/code-comparison.ts';
import type { ReaderState } from '../../state/reader-state.ts';
import { classOf, mainPath, type RobotSource } from '../../state/robot-source.ts';
import { changedFiles, isSameCode, type OldCode } from '../../state/robot-versions.ts';
import { lazyStyles } from '../../ui/lazy-styles.ts';
import { icon, iconButton, inputOf } from '../../ui/widgets.ts';
import { textDifference } from '../experiments/text-difference.ts';
import type { RobotEditor } from '../write/robot-editor.ts';
import { result } from './result.ts';
import { Versions } from './versions.ts';
import css from './view.css?inline';

const styles = lazyStyles(css);
const known = new WeakMap<RobotEditor, Versions>();

const clock = { hour: 'numeric', minute: 'numeric' } as const;
const date = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', ...clock });
const timeOfDay = new Intl.DateTimeFormat('en-GB', { ...clock, second: 'numeric' });

function labelOf(old: OldCode, present: RobotSource): string {
  const other = old.source.main === present.main ? '' : `${classOf(mainPath(old.source))}: `;
  switch (old.kind) {
    case 'kept':
      return `${other}Version ${old.number}, ${date.format(old.time)}`;
    case 'running':
      return `${other}Code before your edits`;
    case 'ran':
      return `${other}Code run until ${timeOfDay.format(old.time)}`;
    case 'scene':
      return `“${old.title}” in My scenes, ${date.format(old.time)}`;
  }
}

function controls(versions: Versions, { old, present }: Question): TemplateResult {
  const { choices } = versions;
  const isSame = isSameCode(old, present);
  const choose = (event: Event): void => versions.choose(choices[Number(inputOf(event).value)]);
  const options = choices.map(
    (it, index) =>
      html`<option value=${index} .selected=${live(it === versions.old)}>${labelOf(it, present)}</option>`,
  );
  return html`<button class="solid" ?disabled=${isSame} @click=${() => versions.compare()}>Compare</button>
    <label><span class="aside">with</span><select aria-label="Compare with" @change=${choose}>${options}</select></label>
    ${iconButton({ label: 'Go back to this code', icon: History, disabled: isSame, run: () => versions.goBack() })}
    ${iconButton({
      label: 'Remove this version',
      icon: Trash2,
      disabled: versions.old?.kind !== 'kept',
      run: () => versions.remove(),
    })}`;
}

function differences({ old, present }: Question): unknown {
  return changedFiles(old, present).map(({ path, before, after }) => {
    const fate = before === undefined ? ' (added)' : after === undefined ? ' (removed)' : '';
    return textDifference(
      `${classOf(path)}.java${fate}`,
      before ?? '',
      after ?? '',
      '− old, + new',
    );
  });
}

function guidance(question: Question | undefined): string {
  if (!question)
    return 'Did your fix help? Keep a version, change the code, and compare the two over many battles.';
  return isSameCode(question.old, question.present)
    ? 'The two are identical, so there is nothing to compare yet. Change your code first.'
    : '';
}

function body(versions: Versions, bot: number): TemplateResult {
  const { question, note } = versions;
  const putBack =
    note?.putBack && html`<button class="place" @click=${note.putBack}>Put it back</button>`;
  return html`<div class="versions" .style="--accent:${botColour(bot)}" ${styles}>
    <div class="row">
      ${question ? controls(versions, question) : nothing}
      <button class="keep ${question ? 'quiet' : 'solid'}" @click=${() => versions.keep()}>${icon(Bookmark)}<span>Keep a version</span></button>
    </div>
    <p class="aside" aria-live="polite">${note?.text} ${putBack} ${guidance(question)}</p>
    ${result(versions)}
    <div translate="no">${question && guard([question.old, question.present], () => differences(question))}</div>
  </div>`;
}

export function versions(state: ReaderState, editor: RobotEditor): unknown {
  if (!editor.source) return html`<p>Comparing needs the robot’s source code.</p>`;
  const own = known.get(editor) ?? new Versions(state, editor);
  known.set(editor, own);
  const comparison = own.comparison.value;
  // Not on every tick of the battle beside it.
  const shown = [own, own.question, own.choices, own.note, comparison, comparison?.updates.value];
  return guard(shown, () => body(own, editor.bot));
}
