// Source code with the chosen bot's settings, to copy or download.

import { strToU8, zipSync } from 'fflate/browser';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import { Copy, Download } from 'lucide';
import { classicRobot } from '../../export/classic.ts';
import type { BotFolder, SourceFile } from '../../export/files.ts';
import { type Form, forms, takeHomeCode } from '../../export/take-home.ts';
import type { Bot } from '../../scene/schema.ts';
import type { Uses } from '../../state/reader-state.ts';
import { download } from '../../ui/download.ts';
import { icon, inputOf, segmented } from '../../ui/widgets.ts';
import { botDot } from '../bot-dot.ts';
import { listing } from './listing.ts';
import styles from './panel.css?inline';
import type { CodeKind } from './slot.ts';

const kinds = { code: 'GoTo and smoothing', robot: 'Whole robot' };

interface Choices {
  kind?: keyof typeof kinds;
  form?: Form;
  /** Which of the robot's files is on show. */
  path?: string;
  /** What the last press of Copy came to. Anything else that changes clears it. */
  copied?: string | undefined;
}

interface View {
  state: Uses<'doc' | 'view'>;
  host: HTMLElement;
  choices: Choices;
  choose(choices: Choices): void;
}

const choicesOf = new WeakMap<HTMLElement, Choices>();
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

function picker(
  label: string,
  options: readonly string[],
  chosen: number,
  pick: (index: number) => void,
): TemplateResult {
  return html`<select aria-label=${label} @change=${(event: Event) => pick(Number(inputOf(event).value))}>
    ${options.map((text, index) => html`<option value=${index} .selected=${live(index === chosen)}>${text}</option>`)}
  </select>`;
}

function copyButton({ host, choices, choose }: View, { text }: SourceFile): TemplateResult {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      choose({ copied: 'Copied' });
    } catch {
      getSelection()?.selectAllChildren(host.querySelector('pre') ?? host);
      choose({ copied: 'Press Ctrl+C' });
    }
  };
  return html`<button class="quiet copy" @click=${copy}>
    ${icon(Copy)}<span aria-live="polite">${choices.copied ?? 'Copy'}</span>
  </button>`;
}

function noteList(notes: readonly string[]): unknown {
  if (notes.length === 0) return nothing;
  const items = notes.map((note) => {
    const name = note.slice(0, note.indexOf(' '));
    return html`<li><code>${name}</code>${note.slice(name.length)}</li>`;
  });
  return html`<ul class="notes" aria-label="Settings that the code does not carry">${items}</ul>`;
}

function owner({ view: { selected } }: Uses<'view'>, { name }: Bot): TemplateResult {
  return html`<span class="who">${botDot(selected)}<span>${name}</span></span>`;
}

function takeHomeView(view: View, bot: Bot): TemplateResult {
  const { state, choices, choose } = view;
  const form = choices.form ?? (state.doc.scene.rules === 'classic' ? 'classic' : 'java');
  const { files, notes } = takeHomeCode(bot, form);
  const labels = Object.fromEntries(Object.entries(forms).map(([it, { label }]) => [it, label]));
  const game = form === 'classic' ? 'classic Robocode' : 'Tank Royale';
  return html`<div class="take-home-bar">
      ${segmented('Language', labels as Record<Form, string>, form, (it) => choose({ form: it }))}
    </div>
    <div class="take-home-bar">
      <p><code>${files[0].path}</code> for ${game}, with the settings of ${owner(state, bot)}</p>
      ${copyButton(view, files[0])}
    </div>
    ${keyed(`${state.view.selected} ${form}`, listing(files[0]))}${noteList(notes)}`;
}

function saveRobot({ name, files }: BotFolder): void {
  const zip = zipSync(Object.fromEntries(files.map(({ path, text }) => [path, strToU8(text)])));
  download(new Blob([zip], { type: 'application/zip' }), `${name}.zip`);
}

/** What follows "run: " in a step is a command. */
function stepItem(step: string): TemplateResult {
  const [words, command] = step.split(/(?<=run: )/);
  return html`<li>${words}${command ? html`<code>${command}</code>` : nothing}</li>`;
}

function robotView(view: View, bot: Bot): TemplateResult {
  const { state, choices, choose } = view;
  const robot = classicRobot(state.doc.scene, state.view.selected);
  const sources = robot.files.filter(({ path }) => path.endsWith('.java'));
  const file = sources.find(({ path }) => path === choices.path) ?? robot.files[0];
  const paths = sources.map(({ path }) => path);
  return html`<div class="take-home-bar">
      <p>A robot for classic Robocode, with the settings of ${owner(state, bot)}</p>
      <button class="solid" @click=${() => saveRobot(robot)}>${icon(Download)}Download robot</button>
    </div>
    <ol class="steps" aria-label="To install it">${robot.steps.map(stepItem)}</ol>
    <div class="take-home-bar">
      ${picker(
        'File',
        paths.map((path) => path.replace(/.*\//, '')),
        paths.indexOf(file.path),
        (at) => choose({ path: paths[at] ?? '' }),
      )}
      ${copyButton(view, file)}
    </div>
    ${keyed(file.path, listing(file))}${noteList(robot.notes)}`;
}

function chooser({ state, choices, choose }: View): TemplateResult {
  const names = state.doc.scene.bots.map(({ name }) => name);
  return html`<div class="take-home-bar">
    ${segmented('What to take', kinds, choices.kind ?? 'code', (kind) => choose({ kind }))}
    ${names.length > 1 ? picker('Bot', names, state.view.selected, (bot) => state.view.select(bot)) : nothing}
  </div>`;
}

export function showCode(
  host: HTMLElement,
  state: Uses<'doc' | 'view'>,
  kind: CodeKind,
  changes: Choices = {},
): void {
  const root = host.getRootNode();
  const bot = state.doc.scene.bots[state.view.selected];
  if (!bot || !(root instanceof Document || root instanceof ShadowRoot)) return;
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);

  const choices = { ...choicesOf.get(host), copied: undefined, ...changes };
  choicesOf.set(host, choices);
  const view = {
    state,
    host,
    choices,
    choose: (next: Choices) => showCode(host, state, kind, next),
  };
  const shown = (kind === 'both' ? choices.kind : kind) === 'robot' ? robotView : takeHomeView;
  render(html`${kind === 'both' ? chooser(view) : nothing}${shown(view, bot)}`, host);
}
