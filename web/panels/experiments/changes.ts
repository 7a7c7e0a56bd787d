// The bots of an experiment, and how B differs from A.

import { repeat } from 'lit/directives/repeat.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { ExternalLink, FolderOpen } from 'lucide';
import { valueIn, wordsFor } from '../../experiments/axes.ts';
import { takenFromFile } from '../../experiments/draft.ts';
import { listedChanges } from '../../experiments/form.ts';
import { differOnlyInBot } from '../../experiments/likely-choices.ts';
import { fieldOfB } from '../../experiments/number-fields.ts';
import { readEntryFile } from '../../scene/bot-file.ts';
import { affects, botSettings } from '../../scene/bot-settings.ts';
import { editScene } from '../../scene/edit.ts';
import { isSame } from '../../scene/playthrough.ts';
import type { Bot } from '../../scene/schema.ts';
import type { Setting } from '../../scene/setting.ts';
import { iconButton } from '../../ui/widgets.ts';
import { botDot } from '../bot-dot.ts';
import type { ExperimentPage } from './experiment-page.ts';
import { numberBox, picker, problemLine, toggle } from './inputs.ts';
import { textDifference } from './text-difference.ts';

/** More would push the rest of the form out of sight. */
const mostRowsUnfolded = 6;

function openSceneFile(page: ExperimentPage, side: 'a' | 'b'): void {
  const chooser = Object.assign(document.createElement('input'), { type: 'file' });
  chooser.addEventListener('change', () =>
    page.attempt(async () => {
      const [file] = chooser.files ?? [];
      if (!file) return;
      const warnings: string[] = [];
      const { scene } = await readEntryFile(file, (it) => warnings.push(it)).catch(
        (error: Error) => {
          throw new Error(`${file.name}: ${error.message}`);
        },
      );
      page.change(takenFromFile(page.draft, side, scene));
      if (warnings.length === 0) return;
      page.notice = `${file.name}: ${warnings.join(' ')}`;
      page.host.draw();
    }),
  );
  chooser.click();
}

function gistOf(bot: Bot): string {
  if (bot.robot) return `Java robot · ${bot.robot.main}`;
  const gun = bot.gun.type === 'none' ? 'No gun' : wordsFor(bot, 'gun.type');
  return `${wordsFor(bot, 'movement.type')} · ${gun}`;
}

export function botCard(page: ExperimentPage, side: 'a' | 'b'): TemplateResult {
  const { draft, host } = page;
  const scene = draft[side] ?? draft.a;
  const bot = page.botIn(scene);
  const letter = draft.kind === 'compare' ? side.toUpperCase() : undefined;
  const which = letter ?? 'the bot';
  return html`<div class="bot-card">
    ${letter ? html`<b class="letter">${letter}</b>` : nothing}
    <div>
      <span class="who">${botDot(draft.bot)}<span>${bot.name}</span></span>
      <p class="aside">${gistOf(bot)}</p>
    </div>
    ${iconButton({
      label: `Open ${which} in the playground`,
      icon: ExternalLink,
      run: () => host.openInPlayground({ scene, bot: draft.bot }),
    })}
    ${iconButton({
      label: `Take ${which} from a scene file`,
      icon: FolderOpen,
      run: () => openSceneFile(page, side),
    })}
  </div>`;
}

function pin(page: ExperimentPage, name: string): void {
  page.edit({ ...page.form, pinned: [...new Set([...page.form.pinned, name])] });
}

function changeRow(page: ExperimentPage, name: string, setting: Setting): TemplateResult {
  const { a, b = a, bot } = page.draft;
  const [before, value] = [page.botIn(a), valueIn(page.botIn(b), name)];
  const label = `${setting.label} in B`;
  const set = (next: unknown): void =>
    void page.attempt(() => {
      pin(page, name);
      page.change({ b: editScene(b, ['bots', bot, ...name.split('.')], next) });
    });
  const withControl = (control: unknown): TemplateResult =>
    html`<tr><th scope="row">${setting.label}</th><td>${wordsFor(before, name)}</td><td>${control}</td></tr>`;
  const wide = (content: unknown): unknown =>
    content === nothing ? nothing : html`<tr><td colspan="3">${content}</td></tr>`;
  switch (setting.kind) {
    case 'number': {
      const field = fieldOfB(page.form, name);
      return html`${withControl(numberBox(page, field))}${wide(problemLine(page, field))}`;
    }
    case 'choice':
      return withControl(picker(label, Object.entries(setting.options), String(value), set));
    case 'switch':
      return withControl(toggle(label, Boolean(value), set));
    case 'custom': {
      const old = affects(name, before) ? valueIn(before, name) : '';
      const title = `${botSettings.get(`${name.split('.')[0]}.type`)?.label}, ${setting.label.toLowerCase()}`;
      return html`${wide(textDifference(title, old, value))}`;
    }
  }
}

export function changes(page: ExperimentPage): TemplateResult {
  const { a, b = a } = page.draft;
  const listed = listedChanges(page.form);
  const usable = [...botSettings].filter(([name]) => affects(name, page.botIn(b)));
  const rows = usable
    .filter(([name]) => listed.includes(name))
    .map(([name, setting]) => [name, changeRow(page, name, setting)] as const);
  const others = usable
    .filter(([name, { kind }]) => !listed.includes(name) && kind !== 'custom')
    .map(([name, { label }]) => [name, label] as const);
  const table = html`<table class="changes">
    <thead><tr><th scope="col">Setting</th><th scope="col">A</th><th scope="col">B</th></tr></thead>
    <tbody>${repeat(
      rows,
      ([name]) => name,
      ([, row]) => row,
    )}</tbody>
  </table>`;
  const sameCode = isSame(page.botIn(a).robot, page.botIn(b).robot);
  const open = rows.length <= mostRowsUnfolded || page.form.pinned.length > 0;
  const folded = html`<details ?open=${open}>
    <summary ?hidden=${rows.length <= mostRowsUnfolded}>Changes to ${rows.length} settings</summary>${table}
  </details>`;
  return html`${botCard(page, 'a')}${botCard(page, 'b')}
    ${rows.length > 0 ? folded : html`<p class="aside">${sameCode ? 'A and B have the same settings.' : 'A and B differ in their Java code.'}</p>`}
    ${picker('Change a setting in B', [['', 'Change a setting in B…'], ...others], '', (name) => pin(page, name))}
    ${
      differOnlyInBot(page.draft)
        ? nothing
        : html`<p class="aside">Their scenes differ in more than this bot.</p>`
    }`;
}
