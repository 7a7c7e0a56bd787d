import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Link } from 'lucide';
import { type Axis, usualAxis } from '../../experiments/axes.ts';
import { ticksInPracticeRound } from '../../experiments/grid.ts';
import { axisFields, countField } from '../../experiments/number-fields.ts';
import { kindLabels } from '../../experiments/titles.ts';
import { isWeight, labelOf, numbersOf } from '../../scene/bot-settings.ts';
import { lengthWarning } from '../../scene/fragment.ts';
import { icon, segmented } from '../../ui/widgets.ts';
import { botCard, changes } from './changes.ts';
import { measureRows, opponentRows } from './choices.ts';
import type { ExperimentPage } from './experiment-page.ts';
import { experimentPicker } from './experiment-picker.ts';
import { chips, numberBox, picker, problemLine, refusal, row, toggle } from './inputs.ts';

function numberOptions(page: ExperimentPage): (readonly [name: string, label: string])[] {
  const bot = page.botIn(page.draft.a);
  return [...numbersOf(bot).keys()].map((name) => [name, labelOf(name, bot)]);
}

function axisRows(page: ExperimentPage, index: number): TemplateResult {
  const { a, axes } = page.draft;
  const axis = axes[index];
  const title = index === 0 ? 'Setting' : 'Second setting';
  const put = (next?: Axis): void =>
    page.change({ axes: next ? axes.toSpliced(index, 1, next) : axes.slice(0, index) });
  const options = numberOptions(page).filter(([name]) => name !== axes[1 - index]?.setting);
  if (index > 0) options.unshift(['', 'None']);
  const choice = picker(title, options, axis?.setting ?? '', (name) =>
    put(name ? usualAxis(name, page.botIn(a), a) : undefined),
  );
  if (!axis) return row(title, choice);
  const fields = axisFields(page.form, index);
  const boxes = fields.map(
    (field, at) => html`<label>${['From', 'To', 'Steps'][at]}${numberBox(page, field)}</label>`,
  );
  return html`${row(title, choice)}${keyed(axis.setting, html`<div class="range">${boxes}</div>`)}
    ${fields.map((field) => problemLine(page, field))}`;
}

function countRow(
  page: ExperimentPage,
  key: Parameters<typeof countField>[1],
  help?: string,
): TemplateResult {
  const field = countField(page.form, key);
  return html`${row(field.label, numberBox(page, field), help)}${problemLine(page, field)}`;
}

function flagRow(
  page: ExperimentPage,
  key: 'randomStarts' | 'weights' | 'everyFeature',
  label: string,
): TemplateResult {
  return row(
    label,
    toggle(label, page.draft[key], (on) => page.change({ [key]: on })),
  );
}

function tuningRows(page: ExperimentPage): TemplateResult {
  const { a, settings, weights } = page.draft;
  const hasWeights = page.botIn(a).gun.type === 'clustering';
  const options = numberOptions(page).filter(
    ([name]) => !isWeight(name) || settings.includes(name),
  );
  return html`${hasWeights ? flagRow(page, 'weights', 'Tune the gun’s weights') : nothing}
    ${hasWeights && weights ? flagRow(page, 'everyFeature', 'Try unused features too') : nothing}
    <details ?open=${!hasWeights || !weights || settings.length > 0}>
      <summary>Numbers to tune</summary>
      ${chips('Numbers to tune', options, settings, (chosen) => page.change({ settings: chosen }))}
    </details>
    ${countRow(page, 'generations')}${countRow(page, 'searchSeeds')}`;
}

function subject(page: ExperimentPage): unknown {
  switch (page.draft.kind) {
    case 'compare':
      return changes(page);
    case 'sweep':
      return html`${botCard(page, 'a')}${axisRows(page, 0)}${axisRows(page, 1)}`;
    case 'tune':
      return html`${botCard(page, 'a')}${tuningRows(page)}`;
  }
}

/** Runs the form, or takes the reader to what keeps it from running. */
export function runForm(page: ExperimentPage): void {
  if (page.complete) return void page.start();
  const fault = document.querySelector<HTMLElement>('.design [aria-invalid=true]');
  fault?.closest('details')?.setAttribute('open', '');
  const target = fault ?? document.querySelector<HTMLElement>('[aria-label=Opponents] input');
  target?.focus();
  target?.scrollIntoView({ block: 'center' });
}

function copyLinkButton(page: ExperimentPage): TemplateResult {
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const label = (currentTarget as Element).querySelector('span') as HTMLElement;
    const link = await page.host.linkTo(page.state);
    try {
      await navigator.clipboard.writeText(link);
      label.textContent = 'Copied';
    } catch {
      label.textContent = 'Copy it from the address bar';
    }
    setTimeout(() => Object.assign(label, { textContent: 'Copy link' }), 3000);
    const warning = lengthWarning(link);
    if (!warning) return;
    page.notice = `${warning} To be safe, send it by email or in a text file.`;
    page.host.draw();
  };
  return html`<button class="quiet" aria-live="polite" @click=${(event: Event) => page.attempt(() => copy(event))}>
    ${icon(Link)}<span>Copy link</span>
  </button>`;
}

export function formView(page: ExperimentPage): TemplateResult {
  const { draft, notice } = page;
  const practice = draft.a.mode === 'practice' && draft.opponents.includes('scene');
  const practiceRound = `In practice, a round is ${ticksInPracticeRound.toLocaleString('en')} ticks.`;
  return html`<section class="design" aria-label="Design">
    <div class="fields">
      <div class="group">
        ${experimentPicker(page)}
        ${segmented('Kind of experiment', kindLabels, draft.kind, (kind) => page.change({ kind }))}
        ${subject(page)}
      </div>
      <div class="group"><h2>Opponents</h2>${opponentRows(page)}</div>
      <div class="group">
        ${measureRows(page)}
        ${countRow(page, 'seeds')}
        ${countRow(page, 'rounds', practice ? practiceRound : undefined)}
        ${flagRow(page, 'randomStarts', 'Let each seed place the bots')}
      </div>
    </div>
    <div class="go">
      ${notice ? refusal(notice) : nothing}
      <button class="solid" @click=${() => runForm(page)}>Run</button>
      ${copyLinkButton(page)}
    </div>
  </section>`;
}
