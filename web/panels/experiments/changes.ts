// The bots of an experiment, and how B differs from A.
import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { ExternalLink, FolderOpen } from 'lucide';
import { affects, botSettings, differences, valueIn } from '../../experiments/axes.ts';
import { parseExperiment } from '../../experiments/experiment.ts';
import { editScene } from '../../scene/edit.ts';
import { readSceneFile } from '../../scene/file.ts';
import { isSame } from '../../scene/recording.ts';
import type { Bot, Scene } from '../../scene/schema.ts';
import type { Setting } from '../../scene/setting.ts';
import { botDot, iconButton } from '../widgets.ts';
import type { ExperimentPage } from './experiment-page.ts';
import { numberBox, picker, toggle } from './inputs.ts';

/** More would push the rest of the form out of sight. */
const mostRowsUnfolded = 6;

export const labelOf = (name: string): string => botSettings.get(name)?.label ?? name;

function wordsFor(bot: Bot, name: string): string {
  const setting = botSettings.get(name);
  const value = valueIn(bot, name);
  if (!affects(name, bot)) return '–';
  if (setting?.kind === 'choice') return setting.options[String(value)] ?? '';
  if (setting?.kind === 'switch') return value ? 'On' : 'Off';
  return setting?.kind === 'number' ? String(value) : 'As it was';
}

function openSceneFile(page: ExperimentPage, side: 'a' | 'b'): void {
  const chooser = Object.assign(document.createElement('input'), { type: 'file' });
  chooser.addEventListener('change', () =>
    page.attempt(async () => {
      const [file] = chooser.files ?? [];
      if (!file) return;
      const scene = await readSceneFile(file).catch((error: Error) => {
        throw new Error(`${file.name}: ${error.message}`);
      });
      const bot = page.draft.bot < scene.bots.length ? page.draft.bot : 0;
      page.change(parseExperiment({ ...page.draft, bot, [side]: scene }));
    }),
  );
  chooser.click();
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
      <p class="aside">${wordsFor(bot, 'movement.type')} · ${bot.gun.type === 'none' ? 'No gun' : wordsFor(bot, 'gun.type')}</p>
    </div>
    ${iconButton({
      label: `Open ${which} in the playground`,
      icon: ExternalLink,
      run: () => host.openInPlayground(scene),
    })}
    ${iconButton({
      label: `Take ${which} from a scene file`,
      icon: FolderOpen,
      run: () => openSceneFile(page, side),
    })}
  </div>`;
}

function controlForB(page: ExperimentPage, b: Scene, name: string, setting: Setting): unknown {
  const label = `${setting.label} in B`;
  const value = valueIn(page.botIn(b), name);
  const set = (next: unknown): void =>
    void page.attempt(() => {
      page.pinned.push(name);
      page.change({ b: editScene(b, ['bots', page.draft.bot, ...name.split('.')], next) });
    });
  switch (setting.kind) {
    case 'number':
      return numberBox({ ...setting, label, value: Number(value), set });
    case 'choice':
      return picker(label, Object.entries(setting.options), String(value), set);
    case 'switch':
      return toggle(label, Boolean(value), set);
    case 'custom':
      return 'Changed';
  }
}

export function changes(page: ExperimentPage): TemplateResult {
  const { a, b = a, bot } = page.draft;
  const [before, after] = [page.botIn(a), page.botIn(b)];
  const listed = new Set([...differences(before, after), ...page.pinned]);
  const usable = [...botSettings].filter(([name]) => affects(name, after));
  const rows = usable
    .filter(([name]) => listed.has(name))
    .map(([name, setting]) =>
      keyed(
        name,
        html`<tr><th scope="row">${setting.label}</th><td>${wordsFor(before, name)}</td>
        <td>${controlForB(page, b, name, setting)}</td></tr>`,
      ),
    );
  const others = usable
    .filter(([name, { kind }]) => !listed.has(name) && kind !== 'custom')
    .map(([name, { label }]) => [name, label] as const);
  const pin = (name: string): void => {
    page.pinned.push(name);
    page.host.draw();
  };
  const surroundings = ({ bots, seed: _, ...rest }: Scene): unknown => [
    rest,
    bots.toSpliced(bot, 1),
  ];
  const table = html`<table class="changes">
    <thead><tr><th scope="col">Setting</th><th scope="col">A</th><th scope="col">B</th></tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
  const open = rows.length <= mostRowsUnfolded || page.pinned.length > 0;
  const folded = html`<details ?open=${open}>
    <summary ?hidden=${rows.length <= mostRowsUnfolded}>Changes to ${rows.length} settings</summary>${table}
  </details>`;
  return html`${botCard(page, 'a')}${botCard(page, 'b')}
    ${rows.length > 0 ? folded : html`<p class="aside">A and B have the same settings.</p>`}
    ${picker('Change a setting in B', [['', 'Change a setting in B…'], ...others], '', pin)}
    ${
      isSame(surroundings(a), surroundings(b))
        ? nothing
        : html`<p class="aside">Their scenes differ in more than this bot.</p>`
    }`;
}
