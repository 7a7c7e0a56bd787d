// The code side of an exercise. The editor and the console are those of "Write a bot".
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { ArrowUpRight, Check, Download, Ellipsis, History, Play, RotateCcw } from 'lucide';
import { battleOf } from '../../exercises/answer.ts';
import { sharedLink } from '../../state/shared-link.ts';
import { type Action, icon, menu, menuItem } from '../../ui/widgets.ts';
import { robotConsole } from '../write/console.ts';
import { fileActions, fileTabs } from '../write/file-bar.ts';
import { editorStyles, question } from '../write/pane.ts';
import { withMainFound } from '../write/robot-editor.ts';
import type { CodeAttempt } from './code-attempt.ts';
import { otherCodeDialog } from './other-code.ts';

/** The robot goes there with this battle, and is kept in My scenes. */
function openInWriter({ exercise, battle, source }: CodeAttempt, site: URL): void {
  const playthrough = battleOf(exercise, battle.value, { robot: withMainFound(source) });
  const { bot, title } = exercise;
  const { fragment } = sharedLink(playthrough, { bot, title, tab: '', overlays: ['trails'] });
  window.open(new URL(`?write#${fragment}`, site), '_blank', 'noopener');
}

function actionsOf(attempt: CodeAttempt, site: URL | undefined): Action[] {
  const { editor, state } = attempt;
  const download = (): void => {
    editor.apply();
    editor.asking.value = 'download';
  };
  const showOther = (): void => {
    attempt.showsOtherCode.value = true;
  };
  const startAgain = (): void => attempt.replace(attempt.starter, 'Before starting again');
  const write = site && {
    label: 'Open in Write a bot',
    icon: ArrowUpRight,
    run: () => state.notices.attempt(() => openInWriter(attempt, site)),
  };
  return [
    { label: 'Start again', icon: RotateCcw, run: startAgain },
    { label: 'My other code', icon: History, run: showOther },
    ...fileActions(editor, attempt.source),
    ...(write ? [write] : []),
    { label: 'Download for Robocode', icon: Download, run: download },
  ];
}

function toolbar(attempt: CodeAttempt, site: URL | undefined): TemplateResult {
  const { editor, exercise } = attempt;
  const isJudged = exercise.goals.length > 0;
  const check = html`<button class="solid check" @click=${() => attempt.checkAnswer()}>${icon(Check)}Check</button>`;
  return html`<div class="toolbar">
    ${fileTabs(editor, attempt.source)}<span class="gap"></span>
    ${menu('More', icon(Ellipsis), actionsOf(attempt, site).map(menuItem))}
    <button class="run ${isJudged ? 'outlined' : 'solid'}" title="Ctrl+Enter" @click=${() => editor.run()}
      >${icon(Play)}Run</button>${isJudged ? check : nothing}
  </div>`;
}

function note(attempt: CodeAttempt): unknown {
  if (attempt.isUnsaved) {
    return html`<p class="offer" role="alert">This browser’s storage is full or blocked, so your code is not being saved. Download it before you leave.</p>`;
  }
  const { source, title } = attempt.offered ?? {};
  if (!source) return nothing;
  const carry = (): void => {
    attempt.carry(source);
    attempt.editor.code.view.focus();
  };
  return html`<p class="offer bar"><span>You can go on from your code for “${title}”.</span>
    <button class="outlined" @click=${carry}>Use my code</button></p>`;
}

export function codePane(attempt: CodeAttempt, site: URL | undefined): TemplateResult {
  const { state, editor } = attempt;
  editor.follow();
  return html`<div class="code java" role="group" aria-label="Code" ${editorStyles}>
    ${toolbar(attempt, site)}${note(attempt)}
    ${keyed(editor, html`<div class="text" ${ref(editor.code.mountInPlace)}></div>`)}
    ${robotConsole(state, editor)}${question(state, editor)}
    ${attempt.showsOtherCode.value ? otherCodeDialog(attempt) : nothing}
  </div>`;
}
