// A whole bot for either game, to read and to download.
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Download } from 'lucide';
import { forJar } from '../../export/as-robot.ts';
import { classicRobot, usualPackage } from '../../export/classic.ts';
import type { BotFolder } from '../../export/files.ts';
import { packageProblem } from '../../export/names.ts';
import { royaleBot } from '../../export/tank-royale.ts';
import { icon, inputOf, segmented } from '../../ui/widgets.ts';
import { jarRow } from './jar.ts';
import { saveZip } from './save-zip.ts';
import { type CodeView, fileView, noteList, owner, picker } from './view.ts';

const games = { classic: 'Classic Robocode', royale: 'Tank Royale' };
const royaleForms = {
  full: 'Java, full',
  java: 'Java, short',
  python: 'Python',
  csharp: 'C#',
  typescript: 'TypeScript',
};

function stepItem(step: string): TemplateResult {
  const parts = step.split('`').map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));
  return html`<li>${parts}</li>`;
}

function packageField({ state, choices, choose }: CodeView, isWrong: boolean): TemplateResult {
  const typed = (event: Event): void => choose({ packageName: inputOf(event).value });
  return html`<label class="package">Package
    <input type="text" spellcheck="false" autocapitalize="off" aria-invalid=${isWrong}
      placeholder=${usualPackage(state.doc.scene, state.view.selected)}
      .value=${live(choices.packageName ?? '')} @input=${typed}>
  </label>`;
}

/** A script is never replaced by a press of the usual button. */
function downloadRow(
  view: CodeView,
  bot: BotFolder,
  look: string,
  disabled = false,
): TemplateResult {
  const button = (label: string): TemplateResult =>
    html`<button class=${look} ?disabled=${disabled} @click=${() => saveZip(bot.name, bot.files)}>
      ${icon(Download)}${label}
    </button>`;
  if (bot.scriptNotes.length === 0) {
    return html`<div class="take-home-bar">
      <p>Source code, with the settings of ${owner(view.state)}</p>${button('Download robot')}
    </div>`;
  }
  return html`<div class="take-home-bar question" role="note">
    <p>${bot.scriptNotes.map(({ onPage }) => html`${onPage} `)}Download it like that?</p>
    ${button('Download anyway')}
  </div>`;
}

const steps = (bot: BotFolder): TemplateResult =>
  html`<ol class="steps" aria-label="To install it">${bot.steps.map(stepItem)}</ol>`;

/** Most readers want the jar, so it comes first, unless there is a question to read before it. */
function classicDownloads(view: CodeView, bot: BotFolder, disabled: boolean): TemplateResult {
  const jar = jarRow(view, forJar(bot), disabled);
  const source = downloadRow(view, bot, 'quiet', disabled);
  const rows = bot.scriptNotes.length > 0 ? [source, jar] : [jar, source];
  return html`${rows}${noteList(bot.notes)}
    <details class="more"><summary>How to compile the source yourself</summary>${steps(bot)}</details>`;
}

function sourceView(view: CodeView, { files }: BotFolder): TemplateResult {
  const byName = new Map(files.map((file) => [file.path.replace(/.*\//, ''), file]));
  const [main = '', ...others] = [...byName.keys()].filter((it) => /\.(java|py|cs|ts)$/.test(it));
  const [settings = '', ...rest] = others;
  const names = [main, settings, ...rest.sort()];
  const chosen = names.find((name) => name === view.choices.fileName) ?? settings;
  const options = Object.fromEntries(names.map((name) => [name, name]));
  const filePicker = picker('File', options, chosen, (fileName) => view.choose({ fileName }));
  return fileView(view, filePicker, byName.get(chosen) ?? files[0], chosen);
}

export function wholeBotView(view: CodeView): TemplateResult {
  const { state, choices, choose } = view;
  const { scene } = state.doc;
  const target = choices.target ?? (scene.rules === 'classic' ? 'classic' : 'full');
  const typed = (target === 'classic' && choices.packageName?.trim()) || undefined;
  const problem = typed && packageProblem(typed);
  const bot =
    target === 'classic'
      ? classicRobot(scene, state.view.selected, problem ? undefined : typed)
      : royaleBot(scene, state.view.selected, target);
  const game = target === 'classic' ? 'classic' : 'royale';
  const option =
    target === 'classic'
      ? packageField(view, Boolean(problem))
      : picker('Language', royaleForms, target, (it) => choose({ target: it }));
  return html`<div class="take-home-bar wraps">
      ${segmented('Game', games, game, (it) => choose({ target: it === 'classic' ? it : 'full' }))}
      ${option}
    </div>
    ${problem ? html`<p class="problem" role="alert">Package: ${problem}</p>` : nothing}
    ${target === 'classic' ? classicDownloads(view, bot, Boolean(problem)) : [downloadRow(view, bot, 'solid'), noteList(bot.notes), steps(bot)]}
    ${sourceView(view, bot)}`;
}
