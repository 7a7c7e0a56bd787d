// Source code with the chosen bot's settings, to copy or download.
import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import {
  type NavigatorForm,
  navigatorFile,
  navigatorForms,
  navigatorNotes,
} from '../../export/navigator.ts';
import type { Bot } from '../../scene/schema.ts';
import type { Uses } from '../../state/reader-state.ts';
import { lazyStyles } from '../../ui/lazy-styles.ts';
import { segmented } from '../../ui/widgets.ts';
import { ownRobotView } from './own-robot.ts';
import css from './panel.css?inline';
import { type Choices, type CodeView, fileView, noteList, owner, picker } from './view.ts';
import { wholeBotView } from './whole-bot.ts';

/** `code` is take-home steering and `robot` the whole robot. `both` lets the reader choose. */
export type CodeKind = 'code' | 'robot' | 'both';

const kinds = { code: 'GoTo and smoothing', robot: 'Whole robot' };
const formLabels = Object.fromEntries(
  Object.entries(navigatorForms).map(([form, { label }]) => [form, label]),
) as Record<NavigatorForm, string>;

const choicesOf = new WeakMap<HTMLElement, Choices>();
const styles = lazyStyles(css);

function navigatorView(view: CodeView, bot: Bot): TemplateResult {
  const { state, choices, choose } = view;
  const form = choices.form ?? (state.doc.scene.rules === 'classic' ? 'classic' : 'java');
  const file = navigatorFile(bot, form);
  const game = form === 'classic' ? 'classic Robocode' : 'Tank Royale';
  const heading = html`<p><code>${file.path}</code> for ${game}, with the settings of ${owner(state)}</p>`;
  return html`<div class="take-home-bar">
      ${segmented('Language', formLabels, form, (it) => choose({ form: it, target: it }))}
    </div>
    ${fileView(view, heading, file, form)}${noteList(navigatorNotes(bot))}
    <div class="take-home-bar offer">
      <p class="aside">No bot yet to put it in?</p>
      <button class="quiet" @click=${() => choose({ kind: 'robot', target: form })}>Get a whole one</button>
    </div>`;
}

function chooser({ state, choose }: CodeView, kind?: keyof typeof kinds): TemplateResult {
  const names = Object.fromEntries(state.doc.scene.bots.map(({ name }, index) => [index, name]));
  const select = (index: string): void => state.view.select(Number(index));
  return html`<div class="take-home-bar">
    ${kind ? segmented('What to take', kinds, kind, (it) => choose({ kind: it })) : html`<p>${owner(state)} is a Java robot for classic Robocode</p>`}
    ${1 in names ? picker('Bot', names, String(state.view.selected), select) : nothing}
  </div>`;
}

function codeOf(view: CodeView, bot: Bot, kind: keyof typeof kinds): TemplateResult {
  if (bot.robot) return ownRobotView(view, bot.robot);
  return kind === 'robot' ? wholeBotView(view) : navigatorView(view, bot);
}

export function showCode(
  host: HTMLElement,
  state: Uses<'doc' | 'view'>,
  kind: CodeKind,
  changes: Choices = {},
): void {
  const bot = state.doc.scene.bots[state.view.selected];
  if (!bot) return;

  const choices = { ...choicesOf.get(host), copied: undefined, jarNews: undefined, ...changes };
  choicesOf.set(host, choices);
  const choose = (next: Choices): void => showCode(host, state, kind, next);
  const view = { state, host, choices, choose };
  const shown = choices.kind ?? (kind === 'robot' ? 'robot' : 'code');
  // A reader who has left a figure's own kind of code needs the way back.
  const choosing = kind === 'both' || choices.kind !== undefined;
  render(
    html`<div class="take-home-panel" ${styles}>
      ${choosing ? chooser(view, bot.robot ? undefined : shown) : nothing}
      ${codeOf(view, bot, shown)}
    </div>`,
    host,
  );
}
